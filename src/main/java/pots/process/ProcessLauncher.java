package pots.process;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.List;

/**
 * Starts processes with stdout and stderr redirected to named pipes, where available. The JDK
 * closes its anonymous pipes when a process exits, so a child that forwards the output would get
 * SIGPIPE. A named pipe stays open until its last writer closes it.
 */
final class ProcessLauncher {
  private List<File> namedPipes = List.of();
  private List<OutputCapture> previousCaptures = List.of();

  /** Starts {@code command} with {@code stdinFile} as stdin, and starts both captures. */
  Process startProcess(
      List<String> command, File stdinFile, OutputCapture stdout, OutputCapture stderr)
      throws IOException {
    if (previousCaptures.isEmpty() || (!namedPipes.isEmpty() && !canReusePipes())) {
      createPipes(stdinFile);
    }
    previousCaptures = List.of(stdout, stderr);
    ProcessBuilder builder = new ProcessBuilder(command).redirectInput(stdinFile);
    if (namedPipes.isEmpty()) {
      Process process = builder.start();
      stdout.startReading(process.getInputStream());
      stderr.startReading(process.getErrorStream());
      return process;
    }
    builder.redirectOutput(namedPipes.get(0)).redirectError(namedPipes.get(1));
    // Opening one end of a FIFO blocks until the other is open. Mode "rw" opens both ends.
    RandomAccessFile stdoutPipe = new RandomAccessFile(namedPipes.get(0), "rw");
    try (stdoutPipe) {
      RandomAccessFile stderrPipe = new RandomAccessFile(namedPipes.get(1), "rw");
      try (stderrPipe) {
        stdout.startReading(new FileInputStream(namedPipes.get(0)));
        stderr.startReading(new FileInputStream(namedPipes.get(1)));
        return builder.start();
      }
    }
  }

  /** Returns whether the pipes have no writer left, and none was deleted, replaced or chmod-ed. */
  private boolean canReusePipes() {
    return previousCaptures.stream().allMatch(OutputCapture::hasReachedEndOfStream)
        && namedPipes.stream()
            .allMatch(pipe -> pipe.canRead() && pipe.canWrite() && !pipe.isFile());
  }

  /** Creates named pipes beside {@code stdinFile}, if supported. This starts one mkfifo process. */
  private void createPipes(File stdinFile) {
    deletePipes();
    List<String> paths = List.of(stdinFile + ".out", stdinFile + ".err");
    namedPipes = paths.stream().map(File::new).toList();
    if (!ShellRunner.runScript("exec mkfifo -m 600 -- \"$@\"", paths)) {
      deletePipes();
    }
  }

  void deletePipes() {
    namedPipes.forEach(File::delete);
    namedPipes = List.of();
  }
}
