package pots.input;

import pots.core.Puzzle;
import pots.input.lexer.Tokenizer;
import pots.message.BadInputException;
import pots.message.MessageFormatter;

/**
 * A number alone on its line or in its argument: a case count, or one of A, B and K.
 *
 * @param value the number
 * @param lineNumber the one-based line number, or {@link BadInputException#NO_LINE}
 * @param text the source text, for error messages
 */
record SingleNumberLine(long value, long lineNumber, String text) {
  /** Returns the first value of {@code row}, which {@code tokenizer} has just read. */
  static SingleNumberLine of(ParsedRow.Numbers row, Tokenizer tokenizer) {
    return new SingleNumberLine(
        row.values()[0], tokenizer.getLineNumber(), tokenizer.getLineExcerpt());
  }

  /** Returns {@code value} if it is in range for {@code parameterIndex}: 0 is A, 1 is B, 2 is K. */
  long getValidatedValue(int parameterIndex) throws BadInputException {
    try {
      Puzzle.checkRange(parameterIndex, value);
      return value;
    } catch (IllegalArgumentException outOfRange) {
      throw new BadInputException(
          lineNumber,
          MessageFormatter.formatViolation(
              Puzzle.getParameterName(parameterIndex), Puzzle.formatRange(parameterIndex), text));
    }
  }

  BadInputException createException(String reason) {
    return new BadInputException(lineNumber, reason, text);
  }
}
