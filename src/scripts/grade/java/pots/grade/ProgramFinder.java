package pots.grade;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Finds the programs among the classes of a successful compilation. */
final class ProgramFinder {
  /**
   * A class that declares a {@code main} method.
   *
   * @param path the name of its source file
   * @param binaryName its name for the {@code java} command
   * @param isPublic whether it is a public top-level class
   * @param hasClassicMain whether it has {@code static void main(String[])}
   */
  record MainClass(String path, String binaryName, boolean isPublic, boolean hasClassicMain) {
    boolean isNamedMain() {
      return binaryName.equals("Main") || binaryName.endsWith(".Main");
    }

    @Override
    public String toString() {
      return path + " (" + binaryName + ")";
    }
  }

  private final Trees trees;
  private final Elements elements;
  private final List<MainClass> mainClasses = new ArrayList<>();

  /** The names of the source files that reference a class, keyed by its binary name. */
  private final Map<String, Set<String>> referencingPaths = new HashMap<>();

  private int sourceCount;

  /** Scans {@code units}, which {@code task} has analyzed and not yet generated. */
  ProgramFinder(JavacTask task, Iterable<? extends CompilationUnitTree> units) {
    trees = Trees.instance(task);
    elements = task.getElements();
    for (CompilationUnitTree unit : units) {
      new SourceScanner(unit.getSourceFile().getName()).scan(unit, null);
      sourceCount++;
    }
  }

  /** Returns the main classes that no other file references, and those named Main. */
  List<MainClass> findPrograms() {
    if (sourceCount == 1) {
      List<MainClass> candidates = preferMatches(mainClasses, MainClass::hasClassicMain);
      return preferMatches(preferMatches(candidates, MainClass::isPublic), MainClass::isNamedMain);
    }
    return mainClasses.stream().filter(this::isProgram).toList();
  }

  /** Returns the main classes that are no program because another file references them. */
  List<MainClass> findAlternatives() {
    return mainClasses.stream().filter(mainClass -> !isProgram(mainClass)).toList();
  }

  private boolean isProgram(MainClass mainClass) {
    return mainClass.isNamedMain()
        || referencingPaths.getOrDefault(mainClass.binaryName, Set.of()).stream()
            .allMatch(mainClass.path::equals);
  }

  /** Returns the {@code candidates} that match {@code predicate}, or all if none does. */
  private static List<MainClass> preferMatches(
      List<MainClass> candidates, Predicate<MainClass> predicate) {
    List<MainClass> matches = candidates.stream().filter(predicate).toList();
    return matches.isEmpty() ? candidates : matches;
  }

  /** Also matches the instance and parameterless forms, which JDK 25 launches. */
  private static boolean isMainMethod(ExecutableElement method) {
    return method.getSimpleName().contentEquals("main")
        && method.getReturnType().getKind() == TypeKind.VOID
        && !method.getModifiers().contains(Modifier.PRIVATE)
        && (method.getParameters().isEmpty() || hasStringArrayParameter(method));
  }

  private static boolean isClassicMainMethod(ExecutableElement method) {
    return method.getModifiers().contains(Modifier.STATIC) && hasStringArrayParameter(method);
  }

  private static boolean hasStringArrayParameter(ExecutableElement method) {
    return method.getParameters().size() == 1
        && method
            .getParameters()
            .get(0)
            .asType()
            .toString()
            .matches("java\\.lang\\.String(\\[]|\\.{3})");
  }

  /** Records the main classes and the class references of one source file. */
  private final class SourceScanner extends TreePathScanner<Void, Void> {
    private final String path;

    SourceScanner(String path) {
      this.path = path;
    }

    @Override
    public Void visitClass(ClassTree tree, Void unused) {
      if (trees.getElement(getCurrentPath()) instanceof TypeElement type) {
        List<ExecutableElement> mainMethods =
            ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                .filter(ProgramFinder::isMainMethod)
                .toList();
        if (!mainMethods.isEmpty()) {
          mainClasses.add(
              new MainClass(
                  path,
                  elements.getBinaryName(type).toString(),
                  type.getNestingKind() == NestingKind.TOP_LEVEL
                      && type.getModifiers().contains(Modifier.PUBLIC),
                  mainMethods.stream().anyMatch(ProgramFinder::isClassicMainMethod)));
        }
      }
      return super.visitClass(tree, unused);
    }

    @Override
    public Void visitIdentifier(IdentifierTree tree, Void unused) {
      recordReference();
      return super.visitIdentifier(tree, unused);
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree tree, Void unused) {
      recordReference();
      return super.visitMemberSelect(tree, unused);
    }

    private void recordReference() {
      if (trees.getElement(getCurrentPath()) instanceof TypeElement type) {
        referencingPaths
            .computeIfAbsent(elements.getBinaryName(type).toString(), name -> new HashSet<>())
            .add(path);
      }
    }
  }
}
