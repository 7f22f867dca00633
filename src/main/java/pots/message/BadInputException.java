package pots.message;

import java.util.OptionalLong;

/** Thrown for invalid input or usage. The message is one line. */
public final class BadInputException extends Exception {
  /** The line number of input that is not from a file, such as an argument. */
  public static final long NO_LINE = 0;

  private static final long serialVersionUID = 1;

  private final String reason;
  private final long lineNumber;

  /** Creates an exception without a line number. */
  public BadInputException(String reason) {
    this(NO_LINE, reason);
  }

  /** Creates an exception for the one-based {@code lineNumber}. */
  public BadInputException(long lineNumber, String reason) {
    super(lineNumber == NO_LINE ? reason : "line " + lineNumber + ": " + reason);
    this.reason = reason;
    this.lineNumber = lineNumber;
  }

  /** Creates an exception for {@code lineNumber} that quotes the invalid {@code text}. */
  public BadInputException(long lineNumber, String reason, String text) {
    this(lineNumber, reason + ": " + MessageFormatter.quoteText(text));
  }

  /** Returns the line number, or empty for {@link #NO_LINE}. */
  public OptionalLong getLineNumber() {
    return lineNumber == NO_LINE ? OptionalLong.empty() : OptionalLong.of(lineNumber);
  }

  /** Returns the message without its line number. */
  public String getReason() {
    return reason;
  }
}
