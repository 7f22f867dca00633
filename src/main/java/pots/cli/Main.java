package pots.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import pots.output.AnswerPrinter;

/**
 * The entry point.
 *
 * <p>One piped case should cost little more than JVM startup, so that code path avoids picocli,
 * lambdas, regular expressions and {@code String.format}.
 */
public final class Main {
  private Main() {}

  /** Runs Pots with the standard streams of this process. */
  public static void main(String[] args) {
    int exitCode =
        runCommandLine(
            args,
            new FileInputStream(FileDescriptor.in),
            new FileOutputStream(FileDescriptor.out),
            System.err);
    // After a signal, the JVM is already exiting with that signal's exit code.
    if (exitCode != ExitCode.OK && exitCode != ExitCode.INTERRUPTED) {
      System.exit(exitCode);
    }
  }

  /** Runs the command line {@code args} with the given streams, and returns its exit code. */
  public static int runCommandLine(
      String[] args, InputStream stdin, OutputStream stdout, PrintStream stderr) {
    StandardStreams streams = new StandardStreams(stdin, stdout, stderr);
    try {
      try {
        if (args.length > 0) {
          return CommandDispatcher.dispatchCommand(args, streams);
        }
        SolveRunner.solveAllCases(
            streams.openCaseReader(StandardStreams.STDIN_NAME),
            new AnswerPrinter(streams.getOutput()));
        return ExitCode.OK;
      } finally {
        streams.flushAndCloseFiles(); // Also flushes the answers that precede an error.
      }
    } catch (Throwable error) {
      return CommandDispatcher.findCommand(args).handleError(error, streams);
    }
  }
}
