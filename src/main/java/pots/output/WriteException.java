package pots.output;

import java.io.IOException;

/**
 * Thrown if a write to a {@link BufferedOutput} fails. The type distinguishes it from read errors.
 */
public final class WriteException extends RuntimeException {
  private static final long serialVersionUID = 1;

  WriteException(IOException cause) {
    super("cannot write to stdout: " + cause.getMessage(), cause);
  }
}
