package pots.input.header;

import java.util.Optional;
import pots.input.column.ColumnRole;
import pots.input.delimited.DelimitedRecord;
import pots.input.lexer.ParseError;
import pots.input.lexer.SourceLine;
import pots.message.BadInputException;

/**
 * A comment or whitespace-delimited line that names A, B and K among other words. The next row
 * resolves it: {@code id A B K} is a header, and {@code Input A B K} is a title.
 *
 * @param header the header that the line defines if it is confirmed
 */
record HeaderCandidate(Header header) {
  /** Returns whether {@code line} is the next row, and not a blank line, border or comment. */
  boolean isResolvedBy(SourceLine line) {
    if (CommentSyntax.isComment(line.text())) {
      return CommentSyntax.isAmbiguousWithRow(line.text(), header);
    }
    return !line.hasNoContent();
  }

  /**
   * Returns whether {@code row} confirms the header by having the same field count.
   *
   * @throws BadInputException if {@code row} is a table row with a different field count
   */
  boolean isConfirmedBy(SourceLine row) throws BadInputException {
    DelimitedRecord record = header.splitRow(row.text());
    boolean hasSameFieldCount =
        record.getFieldCount() == header.getColumnCount() && DataRowDetector.isDataRow(row, header);
    if (!header.delimiter().isWhitespace() && (hasSameFieldCount || record.hasOpenQuote())) {
      return true;
    }
    if (DataRowDetector.isPlainCase(row.text())) {
      return false; // Whitespace may have split "3 , 5 , 4" into more than three fields.
    }
    if (hasSameFieldCount) {
      return true;
    }
    if (record.getSignificantFields().size() > 3
        && NumericTokenPatterns.hasThreeAdjacentNumbers(row.text())) {
      ParseError error =
          new FieldCountMismatch(header, row, record.fields(), record.delimiter()).toError();
      throw CommentIndexValidator.addIndexHint(error.toException(), header);
    }
    return false;
  }

  /** Returns a header of the first three fields if they are names: {@code # K A B then steps}. */
  Optional<Header> findLeadingHeader() {
    boolean isPrefixOwnField =
        !header.delimiter().isWhitespace() && header.columns().get(0) == ColumnRole.IGNORED;
    Header leadingHeader =
        isPrefixOwnField ? header.withColumnRange(1, 4) : header.withColumnRange(0, 3);
    return leadingHeader.columns().contains(ColumnRole.IGNORED)
        ? Optional.empty()
        : Optional.of(leadingHeader);
  }
}
