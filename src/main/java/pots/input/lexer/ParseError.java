package pots.input.lexer;

import pots.message.BadInputException;

/**
 * An error in a line that is not yet final: a later line may show that it is a title or a header.
 *
 * @param lineNumber the one-based number of the line
 * @param reason the error message, without the line number
 */
public record ParseError(long lineNumber, String reason) {
  /** Returns a copy with {@code hint} appended to the reason, after a semicolon. */
  public ParseError withHint(String hint) {
    return new ParseError(lineNumber, reason + "; " + hint);
  }

  /** Returns the exception to throw once the error is final. */
  public BadInputException toException() {
    return new BadInputException(lineNumber, reason);
  }
}
