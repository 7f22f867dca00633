package pots.process;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import pots.message.BadInputException;

/** A command to execute, with the processes and temporary files of its current run. */
public final class Program implements AutoCloseable {
  /** A symbol that only the sanitizer runtime defines, and that instrumented code never imports. */
  private static final String STATIC_SANITIZER_SYMBOL = "__sanitizer_malloc_hook";

  private final List<String> command;
  private final LaunchDiagnostics diagnostics;
  private final TempInputFiles inputFiles = new TempInputFiles(File::delete);
  private final ProcessLauncher launcher = new ProcessLauncher();
  private Optional<ProcessTree> runningTree = Optional.empty();
  private boolean isClosed;

  /**
   * Prepares to execute {@code command} directly, without a shell.
   *
   * @throws BadInputException if the executable is a source file
   */
  public Program(List<String> command) throws BadInputException {
    this.command = command;
    diagnostics = new LaunchDiagnostics(command.get(0), Platform.CURRENT);
    diagnostics.rejectSourceFile();
  }

  /** Starts a run with {@code stdin} as input. The caller must then call {@link #endRun}. */
  synchronized ProcessTree startRun(String stdin, OutputCapture stdout, OutputCapture stderr)
      throws BadInputException, InterruptedException {
    if (isClosed) {
      throw new InterruptedException();
    }
    File stdinFile = inputFiles.createFile(stdin);
    try {
      runningTree =
          Optional.of(new ProcessTree(launcher.startProcess(command, stdinFile, stdout, stderr)));
      return runningTree.get();
    } catch (IOException e) {
      throw diagnostics.createLaunchException(e);
    }
  }

  synchronized void endRun() {
    runningTree.ifPresent(ProcessTree::killAll);
    runningTree = Optional.empty();
    inputFiles.deleteFiles();
  }

  /**
   * Returns whether the file named by the last argument has {@code symbol} outside debug data.
   * Returns false for a statically linked sanitizer runtime, which names every libc function that
   * it intercepts.
   */
  public boolean referencesSymbol(String symbol) {
    String content =
        ExecutableFile.of(command.get(command.size() - 1), Platform.CURRENT).readHead(4 << 20);
    if (content.contains(STATIC_SANITIZER_SYMBOL)) {
      return false;
    }
    // In an ELF file, debug data follows the compiler signature and names every declared function.
    int signatureIndex = content.startsWith("\177ELF") ? content.indexOf("GCC: (") : -1;
    return content.lastIndexOf(symbol, signatureIndex < 0 ? content.length() : signatureIndex) >= 0;
  }

  /** Kills the current run, deletes all temporary files and prevents further runs. Thread-safe. */
  @Override
  public synchronized void close() {
    isClosed = true;
    endRun();
    launcher.deletePipes();
    inputFiles.deleteFilesWithRetry();
  }
}
