package pots.input.lexer;

import pots.message.MessageFormatter;

/**
 * A line of the input. A record with a multiline quoted field is one {@code SourceLine}.
 *
 * @param text the line without its line terminator
 * @param number the one-based number of its first physical line
 */
public record SourceLine(String text, long number) {
  /** The exclusive upper bound on the length of a title or header. */
  public static final int HEADER_LENGTH_LIMIT = 1000;

  /** Returns whether the line is too long to be a title or header. */
  public boolean exceedsHeaderLimit() {
    return text.length() >= HEADER_LENGTH_LIMIT;
  }

  /** Returns whether the line has no letter or digit, and a run of three "-", "=" or "─". */
  public boolean isBorder() {
    return (text.contains("---") || text.contains("===") || text.contains("───"))
        && text.length() < Tokenizer.MAX_LINE_LENGTH
        && isValidText()
        && text.codePoints().noneMatch(Character::isLetterOrDigit);
  }

  /** Returns whether the line has no letter, digit or quote, such as {@code ---,---}. */
  public boolean hasNoContent() {
    return text.codePoints().noneMatch(c -> Character.isLetterOrDigit(c) || c == '"');
  }

  /** Returns whether the line was valid UTF-8 without NUL bytes. */
  public boolean isValidText() {
    return Tokenizer.findEncodingError(text).isEmpty();
  }

  /** Returns the error for a line that fails {@link #isValidText}. */
  public ParseError createEncodingError() {
    return createError(
            "expected UTF-8 text, got " + Tokenizer.findEncodingError(text).orElseThrow())
        .withHint("save the file as UTF-8 text or CSV");
  }

  /** Returns an error with {@code reason} that quotes this line. */
  public ParseError createError(String reason) {
    return new ParseError(number, reason + ": " + MessageFormatter.quoteText(text));
  }
}
