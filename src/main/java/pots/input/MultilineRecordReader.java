package pots.input;

import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import pots.input.delimited.CommentRule;
import pots.input.delimited.DelimitedRecord;
import pots.input.delimited.DelimiterDetector;
import pots.input.delimited.RecordSplitter;
import pots.input.header.Header;
import pots.input.lexer.Delimiter;
import pots.input.lexer.SourceLine;
import pots.input.lexer.Tokenizer;
import pots.message.BadInputException;

/** Appends to a consumed line the continuation lines of its multiline quoted fields. */
final class MultilineRecordReader {
  private final Tokenizer tokenizer;
  private final SourceLine firstLine;

  /** The header of a row, or {@link Header#DEFAULT} for a title or a header line. */
  private final Header header;

  private final StringBuilder text;

  private MultilineRecordReader(Tokenizer tokenizer, SourceLine firstLine, Header header) {
    this.tokenizer = tokenizer;
    this.firstLine = firstLine;
    this.header = header;
    text = new StringBuilder(firstLine.text());
  }

  /** Returns the complete title or header that starts with {@code firstLine}. */
  static SourceLine readTextLine(Tokenizer tokenizer, SourceLine firstLine)
      throws IOException, BadInputException {
    if (!DelimiterDetector.splitLine(firstLine.text()).hasOpenQuote()) {
      return firstLine;
    }
    MultilineRecordReader reader = new MultilineRecordReader(tokenizer, firstLine, Header.DEFAULT);
    reader.readRecord();
    return new SourceLine(reader.text.toString(), firstLine.number());
  }

  /** Returns the complete row of {@code header} whose {@code firstLine} ends inside quotes. */
  static DelimitedRecord readRow(Tokenizer tokenizer, SourceLine firstLine, Header header)
      throws IOException, BadInputException {
    MultilineRecordReader reader = new MultilineRecordReader(tokenizer, firstLine, header);
    DelimitedRecord record = reader.readRecord();
    Delimiter delimiter = record.delimiter().toAscii();
    if (delimiter != Delimiter.COMMA && delimiter != Delimiter.SEMICOLON) {
      reader.rejectQuotedRows();
    }
    return record;
  }

  /**
   * Throws if a continuation line is a row by itself. Outside CSV, an unbalanced quote such as a
   * ditto mark would otherwise drop that row.
   */
  private void rejectQuotedRows() throws BadInputException {
    List<String> lines = List.of(text.toString().split("\n", -1));
    // If the first line is too short for a row, one continuation line has the record's own values.
    boolean expectsOwnValues = splitWithoutQuoting(lines.get(0)).size() < header.getMinFieldCount();
    OptionalInt rowIndex =
        IntStream.range(1, lines.size())
            .filter(index -> header.parseValues(splitWithoutQuoting(lines.get(index))).isPresent())
            .skip(expectsOwnValues ? 1 : 0)
            .findFirst();
    if (rowIndex.isPresent()) {
      int quoteIndex = findOpeningQuoteLine(lines.subList(0, rowIndex.getAsInt()));
      throw new BadInputException(
          firstLine.number() + quoteIndex,
          "unbalanced quote: the quoted field would include the row on line "
              + (firstLine.number() + rowIndex.getAsInt()),
          lines.get(quoteIndex));
    }
  }

  /** Returns the index in {@code lines} at which their last, open field starts. */
  private int findOpeningQuoteLine(List<String> lines) {
    List<String> fields = header.splitRow(String.join("\n", lines)).fields();
    return lines.size() - fields.get(fields.size() - 1).split("\n", -1).length;
  }

  private List<String> splitWithoutQuoting(String line) {
    return header.splitRow(line.replace('"', '\'')).fields();
  }

  /**
   * Reads to the first closing quote, since the delimiter may occur only after it, and then to the
   * end of the record in a single pass.
   */
  private DelimitedRecord readRecord() throws IOException, BadInputException {
    String continuation = appendLine();
    while (!hasClosingQuote(continuation)) {
      continuation = appendLine();
    }
    DelimitedRecord partialRecord = splitText();
    if (!partialRecord.hasOpenQuote()) {
      return partialRecord;
    }
    RecordSplitter splitter =
        new RecordSplitter(
            partialRecord.delimiter(), header.isDefault() ? CommentRule.NO_COMMENTS : header);
    splitter.addText(text.toString());
    while (splitter.hasOpenQuote()) {
      splitter.addText(appendLine());
    }
    DelimitedRecord record = splitText();
    if (record.hasOpenQuote()) {
      throw createUnterminatedQuoteException(); // The full text has a different delimiter.
    }
    return record;
  }

  /** Returns whether {@code line} has a quote other than the escape sequence of two quotes. */
  private static boolean hasClosingQuote(String line) {
    return line.replace("\"\"", "").contains("\"");
  }

  private DelimitedRecord splitText() {
    return header.isDefault()
        ? DelimiterDetector.splitLine(text.toString())
        : header.splitRow(text.toString());
  }

  /** Appends an LF and the next line to {@code text}, and returns the appended part. */
  private String appendLine() throws IOException, BadInputException {
    SourceLine nextLine = tokenizer.peekLine();
    if (!nextLine.isValidText()) {
      throw nextLine.createEncodingError().toException();
    }
    String continuation = "\n" + nextLine.text();
    text.append(continuation);
    if (!tokenizer.hasMoreInput() || text.length() >= getLengthLimit()) {
      throw createUnterminatedQuoteException();
    }
    tokenizer.skipRestOfLine();
    return continuation;
  }

  private int getLengthLimit() {
    return header.isDefault() ? SourceLine.HEADER_LENGTH_LIMIT : Tokenizer.MAX_LINE_LENGTH;
  }

  private BadInputException createUnterminatedQuoteException() {
    return firstLine
        .createError(
            "unterminated quoted field: expected a closing quote within "
                + getLengthLimit()
                + " characters")
        .toException();
  }
}
