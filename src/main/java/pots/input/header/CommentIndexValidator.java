package pots.input.header;

import java.util.Arrays;
import java.util.Optional;
import pots.input.lexer.ParseError;
import pots.input.lexer.SourceLine;
import pots.message.BadInputException;

/**
 * Validates the rows below a header whose {@code #} was read as an index column. It may instead be
 * a comment prefix, and this row may be 3 5 4 or 5 4 6:
 *
 * <pre>
 * #  A  B  K  note
 * 3  5  4  6 steps
 * </pre>
 */
public final class CommentIndexValidator {
  private CommentIndexValidator() {}

  /** Returns whether the {@code #} that starts {@code header} was read as an index column. */
  public static boolean hasCommentIndex(Header header) {
    return header.style() == TableStyle.INDEXED && CommentSyntax.isComment(header.line().text());
  }

  /**
   * Returns an error if {@code row}, parsed as {@code values}, has other values without an index.
   */
  public static Optional<ParseError> findAmbiguity(Header header, SourceLine row, long[] values) {
    Header unindexedHeader = header.withColumnRange(1, header.getColumnCount());
    return unindexedHeader
        .parseValues(unindexedHeader.splitRow(row.text()).fields())
        .filter(unindexedValues -> !Arrays.equals(unindexedValues, values))
        .map(
            unindexedValues ->
                row.createError("ambiguous row, valid both with and without an index"));
  }

  /** Returns {@code exception}, with a hint if it is below a {@code header} with such an index. */
  public static BadInputException addIndexHint(BadInputException exception, Header header) {
    long lineNumber = exception.getLineNumber().orElse(BadInputException.NO_LINE);
    if (lineNumber <= header.getLineNumber() || !hasCommentIndex(header)) {
      return exception;
    }
    return new ParseError(lineNumber, exception.getReason())
        .withHint(
            "# and two spaces on line " + header.getLineNumber() + " were read as an index column")
        .toException();
  }
}
