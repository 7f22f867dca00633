package pots.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import pots.input.delimited.MarkdownSplitter;
import pots.input.header.Comment;
import pots.input.header.CommentIndexValidator;
import pots.input.header.CommentSyntax;
import pots.input.header.DataRowDetector;
import pots.input.header.Header;
import pots.input.header.HeaderDetector;
import pots.input.header.HeaderParser;
import pots.input.header.SplitHeaderValidator;
import pots.input.header.TitleLine;
import pots.input.lexer.SourceLine;
import pots.input.lexer.Tokenizer;
import pots.message.BadInputException;

/**
 * Parses the lines above the first row: titles, comments, a header and one single-number line.
 * {@link HeaderDetector} selects the header, and the other lines are then validated as skippable.
 */
final class PreambleParser {
  /**
   * The parsed start of an input.
   *
   * @param rowReader the reader for the remaining rows
   * @param singleNumber a case count, or the first value of a case on three lines
   * @param firstRow the first row, which may be invalid; empty at the end of the input
   */
  record Preamble(
      RowReader rowReader, Optional<SingleNumberLine> singleNumber, Optional<ParsedRow> firstRow) {}

  private static final int MAX_TITLE_COUNT = 10;

  private final Tokenizer tokenizer;
  private final Supplier<Boolean> isInteractive;
  private final HeaderDetector headerDetector = new HeaderDetector();
  private final List<TitleLine> titles = new ArrayList<>();
  private Optional<SingleNumberLine> singleNumber = Optional.empty();

  private PreambleParser(Tokenizer tokenizer, Supplier<Boolean> isInteractive) {
    this.tokenizer = tokenizer;
    this.isInteractive = isInteractive;
  }

  /**
   * Parses from {@code firstLine}, which {@code tokenizer} has just read, through the first row.
   *
   * @param isInteractive whether the input is a terminal, where errors are reported immediately
   */
  static Preamble parsePreamble(
      ParsedRow firstLine, Tokenizer tokenizer, Supplier<Boolean> isInteractive)
      throws IOException, BadInputException {
    PreambleParser parser = new PreambleParser(tokenizer, isInteractive);
    try {
      return parser.readPreamble(firstLine);
    } catch (BadInputException e) {
      throw CommentIndexValidator.addIndexHint(e, parser.headerDetector.getActiveHeader());
    }
  }

  private Preamble readPreamble(ParsedRow firstLine) throws IOException, BadInputException {
    Optional<ParsedRow> firstRow = readUntilFirstRow(firstLine);
    validateTitles();
    boolean mayHaveCaseCount = firstRow.isPresent() && !firstRow.get().hasNumberCount(1);
    if (!mayHaveCaseCount) {
      rejectTitleAfterSingleNumber();
    }
    headerDetector.validateComments();
    return new Preamble(createRowReader(), singleNumber, firstRow);
  }

  /**
   * Parses each line as a row of the active header, and returns the first one past the preamble.
   */
  private Optional<ParsedRow> readUntilFirstRow(ParsedRow firstLine)
      throws IOException, BadInputException {
    ParsedRow row = firstLine;
    while (isPreambleLine(row)) {
      addLine(row);
      if (!tokenizer.hasMoreInput()) {
        return Optional.empty();
      }
      if (headerDetector.needsNextLine()) {
        headerDetector.inspectNextLine(tokenizer.peekLine());
      }
      row = createRowReader().readRow();
    }
    return Optional.of(row);
  }

  private RowReader createRowReader() {
    Header header = headerDetector.getActiveHeader();
    return header.isDefault()
        ? new PlainRowReader(tokenizer)
        : new TableRowReader(tokenizer, header);
  }

  private boolean isPreambleLine(ParsedRow row) {
    if (row instanceof ParsedRow.Invalid invalid) {
      return isTitleOrHeader(invalid.line());
    }
    return row instanceof ParsedRow.Empty || (row.hasNumberCount(1) && singleNumber.isEmpty());
  }

  private void addLine(ParsedRow row) throws IOException, BadInputException {
    if (row instanceof ParsedRow.Invalid invalid) {
      addTitle(invalid);
    } else if (row instanceof ParsedRow.Numbers numbers) {
      singleNumber = Optional.of(SingleNumberLine.of(numbers, tokenizer));
      row.comment().ifPresent(headerDetector::recordConflicts);
    } else if (row.comment().isPresent()) {
      addComment(row.comment().get());
    }
  }

  /** Returns whether {@code line}, which failed to parse as a row, is a title or a header. */
  private boolean isTitleOrHeader(SourceLine line) {
    if (line.exceedsHeaderLimit() || !line.isValidText()) {
      return false;
    }
    Header header = headerDetector.getActiveHeader();
    if (header.isDefault() || !DataRowDetector.isIntendedAsRow(line, header)) {
      return true;
    }
    return HeaderParser.parseNamedHeader(line).isPresent()
        || HeaderParser.parseMarkdownHeader(line, false).isPresent();
  }

  private void addTitle(ParsedRow.Invalid row) throws IOException, BadInputException {
    if (titles.size() == MAX_TITLE_COUNT) {
      validateTitles();
      String reason =
          "expected at most " + MAX_TITLE_COUNT + " text lines before the first case, got more";
      throw row.line().createError(reason).withHint(TitleLine.COMMENT_HINT).toException();
    }
    tokenizer.skipRestOfLine();
    if (selectMarkdownHeader(row.line())) {
      return;
    }
    SourceLine line = MultilineRecordReader.readTextLine(tokenizer, row.line());
    titles.add(new TitleLine(line, row.error()));
    headerDetector.addTextLine(line);
    if (!headerDetector.hasCandidate() && isInteractive.get()) {
      validateTitles();
    }
  }

  /**
   * Adds {@code comment}. In {@code #,A,B,K} the prefix is a field, and others may be multiline.
   */
  private void addComment(Comment comment) throws IOException, BadInputException {
    SourceLine line = comment.getLine();
    if (selectMarkdownHeader(line)) {
      return;
    }
    boolean mayBeMultiline =
        headerDetector.getActiveHeader().isDefault()
            && !line.exceedsHeaderLimit()
            && CommentSyntax.isPrefixFirstField(line.text());
    headerDetector.addComment(
        mayBeMultiline
            ? new Comment(MultilineRecordReader.readTextLine(tokenizer, line))
            : comment);
  }

  /**
   * Selects {@code line}, which was just consumed, if it is a header and the next line is a
   * Markdown delimiter row. Then consumes that row too, and returns true.
   */
  private boolean selectMarkdownHeader(SourceLine line) throws IOException {
    Optional<Header> header =
        HeaderParser.parseMarkdownHeader(line, headerDetector.getActiveHeader().isDefault());
    if (header.isEmpty()
        || !MarkdownSplitter.isDelimiterRow(
            tokenizer.peekLine().text(), header.get().getColumnCount())) {
      return false;
    }
    tokenizer.skipRestOfLine();
    headerDetector.addMarkdownHeader(header.get());
    return true;
  }

  /** Validates each line in {@code titles} against the first header below it, or alone if none. */
  private void validateTitles() throws BadInputException {
    for (int i = 0; i < titles.size(); i++) {
      TitleLine title = titles.get(i);
      Optional<Header> header = headerDetector.findHeaderFrom(title.line());
      if (header.isEmpty()) {
        title.validateWithoutHeader();
        if (i > 0 && !headerDetector.hasHeaderAbove(titles.get(i - 1).line())) {
          SplitHeaderValidator.validateTitles(titles.get(i - 1).line(), title.line());
        }
      } else if (header.get().getLineNumber() != title.line().number()) {
        title.validateAboveHeader(header.get());
      }
    }
  }

  /** Rejects a title between the lines of a three-line case. One may follow a case count. */
  private void rejectTitleAfterSingleNumber() throws BadInputException {
    for (TitleLine title : titles) {
      if (singleNumber.isPresent() && title.line().number() > singleNumber.get().lineNumber()) {
        throw title.rowError().toException();
      }
    }
  }
}
