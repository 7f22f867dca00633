package pots.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Runs bash scripts in {@code directory}. In them, {@code pots} runs the jar with the flags in
 * {@code $JVM}.
 */
public record BashRunner(Path directory) {
  private static final String PRELUDE =
      "set -o pipefail; pots() { \"$JAVA\" $JVM -jar \"$JAR\" \"$@\"; }\n";

  /** Returns a builder for {@code script}, with JAVA, JAR and JVM in its environment. */
  public ProcessBuilder createProcessBuilder(String script) {
    ProcessBuilder builder = new ProcessBuilder("bash", "-c", PRELUDE + script);
    builder.environment().put("JAVA", System.getProperty("java.home") + "/bin/java");
    builder.environment().put("JAR", Path.of("target/pots.jar").toAbsolutePath().toString());
    builder.environment().put("JVM", "");
    // The JVM prints a notice on stderr if these variables are set.
    builder.environment().remove("JAVA_TOOL_OPTIONS");
    builder.environment().remove("JDK_JAVA_OPTIONS");
    return builder.directory(directory.toFile());
  }

  /** Runs {@code script} to completion with an empty stdin. */
  public CommandResult runScript(String script) throws IOException, InterruptedException {
    Path stdoutFile = directory.resolve(".stdout");
    Path stderrFile = directory.resolve(".stderr");
    Process process =
        createProcessBuilder(script)
            .redirectOutput(stdoutFile.toFile())
            .redirectError(stderrFile.toFile())
            .start();
    try {
      process.getOutputStream().close();
      return new CommandResult(
          process.waitFor(), Files.readString(stdoutFile), Files.readString(stderrFile));
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }
}
