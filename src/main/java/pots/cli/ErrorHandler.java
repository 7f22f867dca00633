package pots.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import pots.message.BadInputException;
import pots.message.MessageFormatter;
import pots.output.WriteException;

/** Converts any exception to one line on stderr and an exit code. */
final class ErrorHandler {
  /** Bounds the messages of picocli and the JDK, which repeat arguments of any length. */
  private static final int MAX_MESSAGE_LENGTH = 400;

  private ErrorHandler() {}

  static int reportError(Throwable error, StandardStreams streams) {
    if (error instanceof WriteException && streams.isStdoutPipe()) {
      return ExitCode.BROKEN_PIPE;
    }
    if (error instanceof InterruptedException) {
      return ExitCode.INTERRUPTED;
    }
    streams.printError("pots: " + formatError(error));
    boolean isBadInput = error instanceof BadInputException || error instanceof IOException;
    return isBadInput ? ExitCode.BAD_INPUT : ExitCode.INTERNAL_ERROR;
  }

  static String formatError(Throwable error) {
    String message;
    if (error instanceof BadInputException
        || error instanceof WriteException
        || error instanceof UncheckedIOException) {
      message = error.getMessage();
    } else if (error instanceof IOException) {
      message = "cannot read input: " + error.getMessage();
    } else if (error instanceof OutOfMemoryError) {
      // The JVM also throws OutOfMemoryError at a process limit, where a larger heap does not help.
      message =
          String.valueOf(error.getMessage()).contains("native thread")
              ? error.getMessage()
              : "out of memory; increase the heap size, as in: java -Xmx256m -jar pots.jar";
    } else {
      message = "internal error: " + error;
    }
    return MessageFormatter.truncateText(message, MAX_MESSAGE_LENGTH);
  }
}
