package pots.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Builds the baselines and writes the input files, under {@code target/bench}. */
final class BenchmarkFiles {
  private static final Path OUTPUT_DIRECTORY = Path.of("target/bench");

  private BenchmarkFiles() {}

  /** Returns the command that runs {@code jar} on this JDK with the JVM {@code flags}. */
  static List<String> createJavaCommand(String jar, String... flags) {
    List<String> command = new ArrayList<>(List.of(getJdkToolPath("java")));
    command.addAll(List.of(flags));
    command.addAll(List.of("-jar", jar));
    return command;
  }

  /** Packages the class {@code name} as an uncompressed jar, like Pots, and returns its command. */
  static List<String> buildJavaBaseline(String name) throws IOException, InterruptedException {
    String jar = resolvePath(name + ".jar").toString();
    List<String> command = new ArrayList<>(List.of(getJdkToolPath("jar"), "cfe0", jar, name));
    for (String file : Path.of("target/test-classes").toFile().list()) {
      if (file.startsWith(name)) {
        command.addAll(List.of("-C", "target/test-classes", file));
      }
    }
    runCommand(new ProcessBuilder(command));
    return createJavaCommand(jar);
  }

  /** Compiles a C baseline and returns its command, or empty if there is no C compiler. */
  static Optional<List<String>> buildNativeBaseline(String name)
      throws IOException, InterruptedException {
    String program = resolvePath(name).toString();
    try {
      runCommand(new ProcessBuilder("cc", "-O2", "-o", program, "src/bench/c/" + name + ".c"));
      return Optional.of(List.of(program));
    } catch (IOException noCompiler) {
      return Optional.empty();
    }
  }

  static Path writeInputFile(String name, List<String> lines) throws IOException {
    return Files.write(resolvePath(name), lines);
  }

  /** Writes the stdout of {@code command} for {@code input} to the file {@code name}. */
  static Path writeOutputFile(String name, List<String> command, Path input)
      throws IOException, InterruptedException {
    runCommand(
        new ProcessBuilder(command)
            .redirectInput(input.toFile())
            .redirectOutput(resolvePath(name).toFile()));
    return resolvePath(name);
  }

  private static Path resolvePath(String name) throws IOException {
    return Files.createDirectories(OUTPUT_DIRECTORY).resolve(name);
  }

  private static String getJdkToolPath(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }

  private static void runCommand(ProcessBuilder builder) throws IOException, InterruptedException {
    if (builder.redirectError(Redirect.INHERIT).start().waitFor() != 0) {
      throw new IllegalStateException(builder.command() + " failed");
    }
  }
}
