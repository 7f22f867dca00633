package pots.input.header;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import pots.input.column.ColumnRole;
import pots.input.lexer.Delimiter;
import pots.input.lexer.ParseError;
import pots.input.lexer.SourceLine;

/**
 * A row whose field count differs from the column count of its header.
 *
 * @param header the header
 * @param row the row
 * @param fields the fields of {@code row}
 * @param rowDelimiter the delimiter that split {@code row}
 */
public record FieldCountMismatch(
    Header header, SourceLine row, List<String> fields, Delimiter rowDelimiter) {
  /** Returns the error, with the counts that a reader sees and only the hints that apply. */
  public ParseError toError() {
    int expectedCount = header.getColumnCount();
    int actualCount = fields.size();
    String headerText = "the header on line " + header.getLineNumber();
    if (header.style() == TableStyle.OUTER_PIPES) {
      expectedCount -= 2;
      actualCount -= countEmptyOuterFields();
      if (actualCount == expectedCount) {
        return row.createError("expected a pipe at both ends of the row, as in " + headerText);
      }
    }
    String source =
        header.style() == TableStyle.INDEXED ? "an index and the columns of " : "as in ";
    ParseError error =
        row.createError(
            "expected "
                + expectedCount
                + " fields ("
                + source
                + headerText
                + "), got "
                + actualCount);
    if (hasUnnamedIndex()) {
      error = error.withHint("if the first column is an index, name it in the header");
    }
    return findWhitespaceHint().map(error::withHint).orElse(error);
  }

  private int countEmptyOuterFields() {
    if (fields.size() < 2) {
      return 0;
    }
    return (fields.get(0).isEmpty() ? 1 : 0) + (fields.get(fields.size() - 1).isEmpty() ? 1 : 0);
  }

  /** Returns whether the row matches the header after its first field, as from R's write.table. */
  private boolean hasUnnamedIndex() {
    return header.style() != TableStyle.INDEXED
        && fields.size() == header.getColumnCount() + 1
        && DataRowDetector.hasNumbersInParameterColumns(fields.subList(1, fields.size()), header);
  }

  /**
   * Returns the hint for whitespace delimiters, which split a field that contains a space. That
   * explains the mismatch only beside ignored columns, and if the row has all three values.
   */
  private Optional<String> findWhitespaceHint() {
    if (!header.delimiter().isWhitespace()
        || !rowDelimiter.isWhitespace()
        || header.getIgnoredNames().isEmpty()
        || NumericTokenPatterns.countNumericTokens(row.text()) < 3) {
      return Optional.empty();
    }
    if (header.style() == TableStyle.INDEXED) {
      return Optional.of("if a field is empty or contains spaces, save the table as CSV");
    }
    boolean rowHasMultiSpace = Delimiter.MULTI_SPACE.occursIn(row.text().strip());
    if (fields.size() > header.getColumnCount()) {
      return rowHasMultiSpace || fields.stream().noneMatch(NumericTokenPatterns::isTextField)
          ? Optional.empty()
          : Optional.of("separate the fields with two spaces");
    }
    if (mayHaveSplitName()) {
      return Optional.of(
          "separate the " + (rowHasMultiSpace ? "header fields" : "fields") + " with two spaces");
    }
    return Optional.of("a space-delimited field cannot be empty");
  }

  /** Returns whether two ignored columns may be the words of one name, as in {@code Test case}. */
  private boolean mayHaveSplitName() {
    return header.delimiter() == Delimiter.SPACE
        && Collections.indexOfSubList(
                header.columns(), List.of(ColumnRole.IGNORED, ColumnRole.IGNORED))
            >= 0;
  }
}
