package pots.input.header;

import java.util.Optional;
import pots.input.column.ColumnNameMatches;
import pots.input.column.ColumnOrderDetector;
import pots.input.lexer.ParseError;
import pots.input.lexer.SourceLine;

/** A comment. It is skipped unless it is the header or conflicts with the column order. */
public final class Comment {
  private final SourceLine line;
  private final ColumnNameMatches matches;
  private final Optional<Header> header;

  /** Parses {@code line}, whose text includes the comment prefix. */
  public Comment(SourceLine line) {
    this.line = line;
    matches = new ColumnNameMatches(CommentSyntax.removePrefix(line.text()));
    header = parseHeader(matches);
  }

  private Optional<Header> parseHeader(ColumnNameMatches textMatches) {
    return line.exceedsHeaderLimit()
        ? Optional.empty()
        : HeaderParser.parseNamedHeader(textMatches, line);
  }

  /** Parses the text after the last colon, as in {@code # Columns: K A B}. */
  private Optional<Header> parseLabelledHeader() {
    String text = matches.getText();
    int colonIndex = Math.max(text.lastIndexOf(':'), text.lastIndexOf('：'));
    if (colonIndex < 0 || !matches.containsAllRoles()) {
      return Optional.empty();
    }
    return parseHeader(new ColumnNameMatches(text.substring(colonIndex + 1)));
  }

  public SourceLine getLine() {
    return line;
  }

  /** Returns the header that this comment defines, as in NumPy's {@code # K A B}. */
  Optional<Header> getHeader() {
    return header;
  }

  /**
   * Returns an error if this comment, or its text after a label, conflicts with {@code
   * activeHeader}.
   */
  public Optional<ParseError> findOrderConflict(Header activeHeader) {
    return ColumnOrderValidator.findConflict(line, header, activeHeader)
        .or(() -> ColumnOrderValidator.findConflict(line, parseLabelledHeader(), activeHeader));
  }

  /** Returns an error if this comment lists a non-default order: {@code # Columns: K A B}. */
  Optional<ParseError> findDefaultOrderConflict() {
    if (!ColumnOrderDetector.hasNonDefaultOrder(matches)) {
      return Optional.empty();
    }
    return Optional.of(
        line.createError("column order conflict: this comment lists an order other than A B K")
            .withHint("add a header line below it that names the columns in order"));
  }
}
