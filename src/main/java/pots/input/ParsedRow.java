package pots.input;

import java.util.Optional;
import pots.input.header.Comment;
import pots.input.lexer.ParseError;
import pots.input.lexer.SourceLine;
import pots.message.MessageFormatter;

/** The result of parsing one line as a row. */
sealed interface ParsedRow {
  /** The start of the message for a line that is not a case, followed by what was found. */
  String EXPECTED_THREE_INTEGERS = "expected 3 integers (A B K), got ";

  /**
   * A line with at least one number.
   *
   * @param count the number of values, excluding ignored columns
   * @param values the first three values in column order, valid until the next row is read
   * @param comment the trailing comment
   */
  record Numbers(int count, long[] values, Optional<Comment> comment) implements ParsedRow {}

  /** A blank line, a line of empty fields, or a {@code comment} alone. */
  record Empty(Optional<Comment> comment) implements ParsedRow {}

  /** A {@code line} that is not a row. Above the first row, it may be a title or a header. */
  record Invalid(SourceLine line, ParseError error) implements ParsedRow {
    /** Creates a row whose error has {@code reason} and quotes all of {@code line}. */
    Invalid(SourceLine line, String reason) {
      this(line, line.createError(reason));
    }

    /**
     * Returns a row whose {@code parameter} has a {@code value} that violates {@code requirement}.
     */
    static Invalid ofValue(SourceLine line, String parameter, String requirement, String value) {
      return new Invalid(
          line,
          new ParseError(
              line.number(),
              MessageFormatter.formatInvalidCaseValue(parameter, requirement, value)));
    }

    @Override
    public Optional<Comment> comment() {
      return Optional.empty();
    }
  }

  /** Returns the comment on the line. */
  Optional<Comment> comment();

  /** Returns whether this is a row of exactly {@code expectedCount} numbers. */
  default boolean hasNumberCount(int expectedCount) {
    return this instanceof Numbers numbers && numbers.count() == expectedCount;
  }
}
