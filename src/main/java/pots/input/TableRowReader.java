package pots.input;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import pots.input.column.ColumnRole;
import pots.input.delimited.DelimitedRecord;
import pots.input.delimited.MarkdownSplitter;
import pots.input.header.ColumnAlignmentValidator;
import pots.input.header.Comment;
import pots.input.header.CommentIndexValidator;
import pots.input.header.CommentSyntax;
import pots.input.header.FieldCountMismatch;
import pots.input.header.Header;
import pots.input.header.TableStyle;
import pots.input.lexer.DecimalParser;
import pots.input.lexer.Delimiter;
import pots.input.lexer.IntegerParser;
import pots.input.lexer.ParseError;
import pots.input.lexer.SourceLine;
import pots.input.lexer.Tokenizer;
import pots.input.lexer.Whitespace;
import pots.message.BadInputException;

/** Parses the rows below a header. The values of a row are its fields in columns A, B and K. */
final class TableRowReader implements RowReader {
  private static final Set<String> TOTAL_LABELS = Set.of("total", "totals", "grand total", "sum");

  private final Tokenizer tokenizer;
  private final Header header;
  private final PlainRowReader plainRowReader;
  private final Optional<ColumnAlignmentValidator> alignmentValidator;
  private final boolean hasCommentIndex;

  TableRowReader(Tokenizer tokenizer, Header header) {
    this.tokenizer = tokenizer;
    this.header = header;
    plainRowReader =
        new PlainRowReader(
            tokenizer, header.getParameterOrder().stream().map(ColumnRole::name).toList());
    alignmentValidator =
        ColumnAlignmentValidator.isApplicable(header)
            ? Optional.of(new ColumnAlignmentValidator(header))
            : Optional.empty();
    hasCommentIndex = CommentIndexValidator.hasCommentIndex(header);
  }

  @Override
  public Header getHeader() {
    return header;
  }

  @Override
  public ParsedRow readRow() throws IOException, BadInputException {
    boolean needsFields =
        header.hasIgnoredColumns()
            || (header.style() == TableStyle.MARKDOWN
                && header.isMarkdownRow(tokenizer.peekLine().text()));
    return needsFields ? readRecord() : readPlainRow();
  }

  /** Reads a row of a header that has only the columns A, B and K. */
  private ParsedRow readPlainRow() throws IOException, BadInputException {
    ParsedRow row = plainRowReader.readRow();
    if (row.hasNumberCount(3) || row instanceof ParsedRow.Empty) {
      return row;
    }
    SourceLine line = tokenizer.readWholeLine();
    rejectHtmlComment(line);
    if (isBorder(line)) {
      return skipBorder();
    }
    if (row.hasNumberCount(1) && !containsHeaderDelimiter(line)) {
      return row; // A single number may be the case count, but "1,," is a row with empty fields.
    }
    return diagnosePlainRow(row, line);
  }

  private boolean containsHeaderDelimiter(SourceLine line) {
    return !header.delimiter().isWhitespace() && header.delimiter().occursIn(line.text());
  }

  /** Returns the invalid row for {@code line}, preferring a field error to a token error. */
  private ParsedRow diagnosePlainRow(ParsedRow row, SourceLine line) {
    DelimitedRecord record = header.splitRow(line.text());
    List<String> fields =
        record.getFieldCount() == 3 ? record.fields() : record.getSignificantFields();
    ParsedRow fieldResult = parseFields(fields, record.delimiter(), line, row.comment());
    if (fieldResult instanceof ParsedRow.Invalid) {
      return fieldResult;
    }
    return row instanceof ParsedRow.Numbers numbers
        ? new ParsedRow.Invalid(line, ParsedRow.EXPECTED_THREE_INTEGERS + numbers.count())
        : row;
  }

  /** Reads a row by splitting it into fields. */
  private ParsedRow readRecord() throws IOException, BadInputException {
    SourceLine line = tokenizer.peekLine();
    if (CommentSyntax.isComment(line.text())) {
      return readComment(line);
    }
    rejectHtmlComment(line);
    if (isBorder(line)) {
      return skipBorder();
    }
    if (!line.isValidText()) {
      return new ParsedRow.Invalid(line, line.createEncodingError());
    }
    if (line.text().length() >= Tokenizer.MAX_LINE_LENGTH) {
      return new ParsedRow.Invalid(
          line, "a row must be shorter than " + Tokenizer.MAX_LINE_LENGTH + " characters");
    }
    tokenizer.skipRestOfLine();
    DelimitedRecord record = header.splitRow(line.text());
    Delimiter rowDelimiter = record.delimiter();
    if (record.hasOpenQuote()) {
      record = MultilineRecordReader.readRow(tokenizer, line, header);
    }
    Optional<Comment> comment =
        record.comment().map(text -> new Comment(new SourceLine(text, tokenizer.getLineNumber())));
    if (record.getSignificantFields().isEmpty()) {
      return new ParsedRow.Empty(comment);
    }
    ParsedRow row = parseFields(record.fields(), rowDelimiter, line, comment);
    if (row instanceof ParsedRow.Numbers numbers && rowDelimiter.isWhitespace()) {
      Optional<ParseError> ambiguity = findAmbiguity(line, numbers.values());
      if (ambiguity.isPresent()) {
        return new ParsedRow.Invalid(line, ambiguity.get());
      }
    }
    return row;
  }

  /**
   * Returns an error if the space-delimited {@code line} has a reading other than {@code values}.
   */
  private Optional<ParseError> findAmbiguity(SourceLine line, long[] values) {
    return alignmentValidator
        .flatMap(validator -> validator.findAmbiguity(line, values))
        .or(
            () ->
                hasCommentIndex
                    ? CommentIndexValidator.findAmbiguity(header, line, values)
                    : Optional.empty());
  }

  /**
   * Throws even above the first row, where the line would be a title and its rows would be read.
   */
  private void rejectHtmlComment(SourceLine line) throws BadInputException {
    if (isPipeDelimited()
        && Whitespace.stripPadding(line.text()).startsWith(MarkdownSplitter.HTML_COMMENT_START)) {
      throw line.createError("expected a row, got an HTML comment")
          .withHint("delete it, or start each of its lines with # and a space")
          .toException();
    }
  }

  /** The end of an HTML comment that starts above the header or inside a row is no border. */
  private boolean isBorder(SourceLine line) {
    return isPipeDelimited()
        && line.isBorder()
        && !line.text().contains(MarkdownSplitter.HTML_COMMENT_END);
  }

  private boolean isPipeDelimited() {
    return header.delimiter().toAscii() == Delimiter.PIPE;
  }

  private ParsedRow skipBorder() throws IOException {
    tokenizer.skipRestOfLine();
    return new ParsedRow.Empty(Optional.empty());
  }

  private ParsedRow readComment(SourceLine line) throws IOException {
    if (CommentSyntax.isAmbiguousWithRow(line.text(), header)) {
      return new ParsedRow.Invalid(
          line,
          line.createError("ambiguous line, either a row or a comment")
              .withHint(
                  "quote the first field to make it a row, or add a space after # to make it a"
                      + " comment"));
    }
    tokenizer.skipRestOfLine();
    return new ParsedRow.Empty(Optional.of(new Comment(line)));
  }

  private ParsedRow parseFields(
      List<String> fields, Delimiter rowDelimiter, SourceLine line, Optional<Comment> comment) {
    if (fields.size() > header.getColumnCount() || fields.size() < header.getMinFieldCount()) {
      return new ParsedRow.Invalid(
          line, new FieldCountMismatch(header, line, fields, rowDelimiter).toError());
    }
    long[] values = new long[3];
    int count = 0;
    for (int i = 0; i < fields.size(); i++) {
      ColumnRole role = header.columns().get(i);
      String field = fields.get(i);
      if (role == ColumnRole.IGNORED) {
        if (isTotalLabel(field)) {
          return new ParsedRow.Invalid(
              line,
              line.createError("expected a case, got a totals row").withHint("delete the row"));
        }
        continue;
      }
      if (field.isEmpty()) {
        return new ParsedRow.Invalid(line, role + " must be an integer, got an empty field");
      }
      OptionalLong value = IntegerParser.parseInteger(field);
      if (value.isEmpty()) {
        return ParsedRow.Invalid.ofValue(
            line, role.name(), DecimalParser.getViolatedRequirement(field), field);
      }
      values[count++] = value.getAsLong();
    }
    return new ParsedRow.Numbers(count, values, comment);
  }

  private static boolean isTotalLabel(String field) {
    return TOTAL_LABELS.contains(field.replace(":", "").toLowerCase(Locale.ROOT));
  }
}
