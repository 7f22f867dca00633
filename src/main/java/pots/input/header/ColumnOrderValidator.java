package pots.input.header;

import java.util.List;
import java.util.Optional;
import pots.input.column.ColumnRole;
import pots.input.lexer.ParseError;
import pots.input.lexer.SourceLine;

/** Enforces one column order per input: that of its header, or else A, B, K. */
public final class ColumnOrderValidator {
  private ColumnOrderValidator() {}

  /**
   * Returns an error if {@code line} is a header that conflicts with {@code activeHeader}.
   *
   * @param line a line below the header or below a case, or a trailing comment
   * @param lineHeader the result of parsing {@code line} as a header
   * @param activeHeader the header of the input
   */
  public static Optional<ParseError> findConflict(
      SourceLine line, Optional<Header> lineHeader, Header activeHeader) {
    if (lineHeader.isEmpty() || !conflictsWith(lineHeader.get(), activeHeader.columns())) {
      return Optional.empty();
    }
    String expectedOrder =
        activeHeader.isDefault()
            ? "A B K, the order without a header"
            : "the columns of the header on line " + activeHeader.getLineNumber();
    return Optional.of(
        line.createError("column order conflict: expected " + expectedOrder)
            .withHint("use one column order per file, with its header above the first case"));
  }

  /** A header with ignored names may be free text, so it conflicts only at equal column counts. */
  private static boolean conflictsWith(Header header, List<ColumnRole> activeColumns) {
    if (header.getColumnCount() == activeColumns.size()) {
      return !header.columns().equals(activeColumns);
    }
    return header.getIgnoredNames().isEmpty()
        && !header.getParameterOrder().equals(activeColumns.subList(0, 3));
  }
}
