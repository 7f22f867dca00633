package pots.input;

import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import java.util.function.Supplier;
import pots.core.Puzzle;
import pots.input.PreambleParser.Preamble;
import pots.input.header.CommentIndexValidator;
import pots.input.lexer.Tokenizer;
import pots.message.BadInputException;
import pots.message.MessageFormatter;

/**
 * Streams the cases of an input. The first lines determine the layout: one case per line with an
 * optional case count, a table with a header, or a single case on three lines.
 */
public final class CaseReader {
  private final Tokenizer tokenizer;
  private final Supplier<Boolean> isInteractive;

  // The default layout, which a preamble may replace.
  private RowReader rowReader;
  private int[] parameterIndices = {0, 1, 2};
  private Optional<SingleNumberLine> declaredCount = Optional.empty();

  private long caseCount;
  private long lineNumber;

  /** Creates a reader of the UTF-8 text in {@code in}. */
  public CaseReader(InputStream in) {
    this(in, OutputStream.nullOutputStream(), () -> false);
  }

  /**
   * Creates a reader for a terminal or a coprocess.
   *
   * @param pendingOutput flushed before each read, because the writer of {@code in} may await it
   * @param isInteractive whether the input is a terminal, where errors are reported immediately
   */
  public CaseReader(InputStream in, Flushable pendingOutput, Supplier<Boolean> isInteractive) {
    tokenizer = Tokenizer.ofCases(in, pendingOutput);
    this.isInteractive = isInteractive;
    rowReader = new PlainRowReader(tokenizer);
  }

  /** Returns the next case, or empty after the last. Throws if the input has no case. */
  public Optional<Puzzle> nextCase() throws IOException, BadInputException {
    try {
      return readCase();
    } catch (BadInputException e) {
      throw CommentIndexValidator.addIndexHint(e, rowReader.getHeader());
    }
  }

  private Optional<Puzzle> readCase() throws IOException, BadInputException {
    if (caseCount == 0) {
      return Optional.of(readFirstCase());
    }
    Optional<ParsedRow.Numbers> row = readNumbers();
    if (row.isEmpty()) {
      validateCaseCount();
      return Optional.empty();
    }
    return Optional.of(createCase(row.get()));
  }

  /** Returns the last case's line: the first of three lines, or the last of a multiline record. */
  public long getLineNumber() {
    return lineNumber;
  }

  private Puzzle readFirstCase() throws IOException, BadInputException {
    ParsedRow firstLine = rowReader.readRow();
    if (firstLine.hasNumberCount(3)) {
      return createCase(validateRow(firstLine).orElseThrow());
    }
    Preamble preamble = PreambleParser.parsePreamble(firstLine, tokenizer, isInteractive);
    rowReader = preamble.rowReader();
    parameterIndices = rowReader.getHeader().getParameterIndices();
    Optional<SingleNumberLine> singleNumber = preamble.singleNumber();
    if (preamble.firstRow().isEmpty()) {
      throw singleNumber.isPresent()
          ? singleNumber.get().createException(ParsedRow.EXPECTED_THREE_INTEGERS + 1)
          : new BadInputException(
              "no case in the input; expected a line of 3 integers (A B K), such as 3 5 4");
    }
    ParsedRow.Numbers row = validateRow(preamble.firstRow().get()).orElseThrow();
    if (singleNumber.isPresent() && row.count() == 1) {
      return readThreeLineCase(singleNumber.get(), SingleNumberLine.of(row, tokenizer));
    }
    declaredCount = singleNumber;
    return createCase(row);
  }

  /** Returns the next row that has numbers, or empty at the end of the input. */
  private Optional<ParsedRow.Numbers> readNumbers() throws IOException, BadInputException {
    while (tokenizer.hasMoreInput()) {
      Optional<ParsedRow.Numbers> row = validateRow(rowReader.readRow());
      if (row.isPresent()) {
        return row;
      }
    }
    return Optional.empty();
  }

  /** Throws if {@code row} has an error. Otherwise returns it, or empty if it has no numbers. */
  private Optional<ParsedRow.Numbers> validateRow(ParsedRow row) throws BadInputException {
    // Numbers alone need no validation, so a plain input loads none of the header classes.
    if (!(row instanceof ParsedRow.Numbers) || row.comment().isPresent()) {
      RowValidator.validateRow(row, rowReader.getHeader());
    }
    return row instanceof ParsedRow.Numbers numbers ? Optional.of(numbers) : Optional.empty();
  }

  private Puzzle createCase(ParsedRow.Numbers row) throws BadInputException {
    if (row.count() != 3) {
      throw createRowException(ParsedRow.EXPECTED_THREE_INTEGERS + row.count());
    }
    if (declaredCount.isPresent() && caseCount >= declaredCount.get().value()) {
      SingleNumberLine count = declaredCount.get();
      throw createRowException(
          "case count on line "
              + count.lineNumber()
              + " is "
              + count.value()
              + ", but more cases follow");
    }
    caseCount++;
    lineNumber = tokenizer.getLineNumber();
    long[] values = row.values();
    try {
      return new Puzzle(
          values[parameterIndices[0]], values[parameterIndices[1]], values[parameterIndices[2]]);
    } catch (IllegalArgumentException outOfRange) {
      throw createRowException(outOfRange.getMessage());
    }
  }

  private Puzzle readThreeLineCase(SingleNumberLine first, SingleNumberLine second)
      throws IOException, BadInputException {

    Optional<ParsedRow.Numbers> thirdRow = readNumbers();
    if (thirdRow.isEmpty()) {
      throw second.createException(
          ParsedRow.EXPECTED_THREE_INTEGERS + "2 before the end of the input");
    }
    final SingleNumberLine[] lines = {
      first, second, SingleNumberLine.of(thirdRow.get(), tokenizer)
    };
    if (thirdRow.get().count() != 1 || readNumbers().isPresent()) {
      throw createRowException(
          "expected one case per line; only a single case may be split over 3 lines");
    }
    caseCount = 1;
    lineNumber = first.lineNumber();
    return new Puzzle(
        lines[parameterIndices[0]].getValidatedValue(0),
        lines[parameterIndices[1]].getValidatedValue(1),
        lines[parameterIndices[2]].getValidatedValue(2));
  }

  private void validateCaseCount() throws BadInputException {
    if (declaredCount.isPresent() && caseCount < declaredCount.get().value()) {
      SingleNumberLine count = declaredCount.get();
      String countText = count.value() > Puzzle.MAX ? "above 10^18" : Long.toString(count.value());
      throw new BadInputException(
          count.lineNumber(),
          "case count is "
              + countText
              + ", but the input has "
              + MessageFormatter.formatCount(caseCount, "case"));
    }
  }

  /** Returns an exception with {@code reason} that quotes the last row read. */
  private BadInputException createRowException(String reason) {
    return new BadInputException(tokenizer.getLineNumber(), reason, tokenizer.getLineExcerpt());
  }
}
