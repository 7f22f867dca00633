package pots.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a Java submission, and finds its programs. No decision depends on the text of a compiler
 * message, which is localized.
 *
 * <p>The argument is a build directory. Its file {@code source-names} lists the sources, and {@code
 * source-0}, {@code source-1} and so on have their text. The directory {@code classes} receives the
 * classes, and the file {@code results} these lines:
 *
 * <pre>
 * program PATH (CLASS)       a program
 * alternative PATH (CLASS)   any other class with a main method
 * failed COUNT               a compile error, with the number of sources that may have caused it
 * missing-import NAME        after a compile error, an import from outside the JDK
 * </pre>
 */
public final class JavaBuilder {
  private final Path classDirectory;
  private final List<ParsedSource> sources = new ArrayList<>();
  private final List<ParsedSource> tests = new ArrayList<>();

  private JavaBuilder(Path classDirectory) {
    this.classDirectory = classDirectory;
  }

  /** Builds in the directory {@code args[0]}. An exception is never the submission's error. */
  public static void main(String[] args) throws IOException {
    Path buildDirectory = Path.of(args[0]);
    JavaBuilder builder = new JavaBuilder(Files.createDirectory(buildDirectory.resolve("classes")));
    builder.parseSources(readSources(buildDirectory));
    Files.write(buildDirectory.resolve("results"), builder.compileSources());
  }

  private static List<SourceFile> readSources(Path buildDirectory) throws IOException {
    // Unlike Files.readString, this accepts a name that is invalid UTF-8.
    String names = new String(Files.readAllBytes(buildDirectory.resolve("source-names")), UTF_8);
    List<SourceFile> files = new ArrayList<>();
    for (String name : names.split("\n")) {
      files.add(new SourceFile(buildDirectory.resolve("source-" + files.size()), name));
    }
    return files;
  }

  /** Partitions {@code files} into {@code sources} and {@code tests}, which are not compiled. */
  private void parseSources(List<SourceFile> files) throws IOException {
    for (CompilationUnitTree unit : createTask(files, new DiagnosticCollector<>()).parse()) {
      ParsedSource source = new ParsedSource(unit);
      (source.isTest() ? tests : sources).add(source);
    }
    if (sources.isEmpty()) {
      sources.addAll(tests);
      tests.clear();
    }
  }

  /** Compiles {@code sources}, prints the diagnostics, and returns the result lines. */
  private List<String> compileSources() throws IOException {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    JavacTask task = createTask(sources.stream().map(ParsedSource::getFile).toList(), diagnostics);
    Iterable<? extends CompilationUnitTree> units = task.parse();
    if (!hasErrors(diagnostics)) {
      task.analyze();
    }
    List<String> lines = new ArrayList<>();
    if (!hasErrors(diagnostics)) {
      ProgramFinder finder = new ProgramFinder(task, units);
      finder.findPrograms().forEach(program -> lines.add("program " + program));
      finder.findAlternatives().forEach(mainClass -> lines.add("alternative " + mainClass));
      task.generate();
    }
    for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics.getDiagnostics()) {
      System.err.println(diagnostic);
      if ("compiler.err.class.cant.write".equals(diagnostic.getCode())) {
        throw new IOException("cannot write to " + classDirectory);
      }
    }
    return hasErrors(diagnostics) ? describeFailure() : lines;
  }

  private static boolean hasErrors(DiagnosticCollector<JavaFileObject> diagnostics) {
    return diagnostics.getDiagnostics().stream()
        .anyMatch(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR);
  }

  /** Counts a test too if a source names it, since omitting it may have caused the error. */
  private List<String> describeFailure() {
    List<String> lines = new ArrayList<>();
    int sourceCount = sources.size();
    for (ParsedSource test : tests) {
      sourceCount += sources.stream().anyMatch(test::isNamedBy) ? 1 : 0;
    }
    lines.add("failed " + sourceCount);
    if (sourceCount == 1) {
      sources.get(0).findExternalImport().ifPresent(name -> lines.add("missing-import " + name));
    }
    return lines;
  }

  private JavacTask createTask(
      List<? extends JavaFileObject> files, DiagnosticCollector<JavaFileObject> diagnostics) {
    String directory = classDirectory.toString();
    List<String> options = List.of("-proc:none", "-cp", directory, "-d", directory);
    return (JavacTask)
        ToolProvider.getSystemJavaCompiler().getTask(null, null, diagnostics, options, null, files);
  }
}
