package pots.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A {@code command}, its stdin file {@code input}, and the {@code verifier} of its output. */
record TimedCommand(List<String> command, Path input, OutputVerifier verifier) {
  /** An input below this size is piped, as by {@code echo}. A larger one is redirected. */
  private static final int PIPE_THRESHOLD_BYTES = 100;

  /** Runs the command once, and throws unless it exits with 0 and its output is correct. */
  void verifyOutput() throws IOException, InterruptedException {
    Process process = startProcess(Redirect.PIPE);
    try (BufferedReader output = process.inputReader()) {
      if (!verifier.isCorrect(output) || output.readLine() != null) {
        process.destroyForcibly();
        throw new IllegalStateException("wrong output from " + command + " < " + input);
      }
      awaitSuccess(process);
    }
  }

  /** Returns the wall-clock milliseconds of the whole process, with stdout discarded. */
  double measureMillis() throws IOException, InterruptedException {
    long startNanos = System.nanoTime();
    awaitSuccess(startProcess(Redirect.DISCARD));
    return (System.nanoTime() - startNanos) / 1e6;
  }

  private Process startProcess(Redirect output) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectOutput(output).redirectErrorStream(true);
    if (Files.size(input) >= PIPE_THRESHOLD_BYTES) {
      return builder.redirectInput(input.toFile()).start();
    }
    Process process = builder.start();
    try (OutputStream stdin = process.getOutputStream()) {
      Files.copy(input, stdin);
    }
    return process;
  }

  private void awaitSuccess(Process process) throws InterruptedException {
    if (process.waitFor() != 0) {
      throw new IllegalStateException(command + " exited with " + process.exitValue());
    }
  }
}
