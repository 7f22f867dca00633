package pots.input.header;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import pots.core.Move;
import pots.input.column.ColumnNameJoiner;
import pots.input.column.ColumnNameMatches;
import pots.input.column.ColumnOrderDetector;
import pots.input.delimited.DelimitedRecord;
import pots.input.delimited.DelimiterDetector;
import pots.input.lexer.Delimiter;
import pots.input.lexer.ParseError;
import pots.input.lexer.SourceLine;
import pots.message.BadInputException;

/**
 * A text line above the first row. It is skipped only if that cannot drop or reorder a case.
 *
 * @param line the line
 * @param rowError the error from parsing {@code line} as a row
 */
public record TitleLine(SourceLine line, ParseError rowError) {
  /** The hint to convert a title to a comment. */
  public static final String COMMENT_HINT =
      "prefix the line with # to make it a comment, provided that the column order is A B K";

  /** Matches the separators of a three-word header, as in {@code "target/small/large",,}. */
  private static final Pattern WORD_SEPARATOR =
      Pattern.compile("[\\h:/\"" + Delimiter.ASCII_PUNCTUATION + "]+");

  /** Throws if this line is a row of {@code header}, which is below it. */
  public void validateAboveHeader(Header header) throws BadInputException {
    if (DataRowDetector.isDataRow(line, header)) {
      throw line.createError("data row above the header on line " + header.getLineNumber())
          .withHint("move it below the header, or prefix it with # if it is a title")
          .toException();
    }
  }

  /** Throws if this line, which has no header below it, may be a header or a case. */
  public void validateWithoutHeader() throws BadInputException {
    String text = line.text();
    if (mayBeHeader() && !NumericTokenPatterns.hasThreeAdjacentNumbers(text)) {
      throw line.createError(
              "ambiguous header: expected the column names A, B and K (or C, target, goal) once"
                  + " each")
          .withHint(getSkipHint())
          .toException();
    }
    if (DataRowDetector.mayBeCase(text)) {
      throw getRowErrorWithHint().toException();
    }
  }

  /** Returns the hint for skipping {@code line}. As a comment, it must not list another order. */
  private String getSkipHint() {
    if (ColumnOrderDetector.hasNonDefaultOrder(new ColumnNameMatches(line.text()))) {
      return "keep the line and add a header line below it";
    }
    return COMMENT_HINT;
  }

  private ParseError getRowErrorWithHint() {
    if (!DataRowDetector.hasNaturalWord(line.text())
        || NumericTokenPatterns.startsWithThreeNumbers(line.text())) {
      return rowError;
    }
    if (Arrays.stream(Move.values())
        .anyMatch(move -> move.toString().equals(line.text().strip()))) {
      return rowError.withHint("this is a move, so the input may be an answer file");
    }
    ParseError error =
        NumericTokenPatterns.hasThreeAdjacentNumbers(line.text())
            ? rowError.withHint("a row with a label requires a header")
            : rowError;
    return error.withHint("for a title, " + getSkipHint());
  }

  private boolean mayBeHeader() {
    return hasMultipleTextFields()
        || isThreeWordsOutOfOrder()
        || new ColumnNameMatches(line.text()).isOutOfOrder();
  }

  /** Returns true for {@code x,y,z} and {@code ,small,large}. */
  private boolean hasMultipleTextFields() {
    DelimitedRecord record = DelimiterDetector.splitLine(line.text());
    long textFieldCount =
        record.fields().stream().filter(NumericTokenPatterns::isTextField).count();
    return record.delimiter() != Delimiter.SPACE && textFieldCount > 1;
  }

  /**
   * Returns true for {@code target small large}, but not for a single letter: {@code Test set A}.
   */
  private boolean isThreeWordsOutOfOrder() {
    String text =
        WORD_SEPARATOR.matcher(CommentSyntax.removeTrailingComment(line.text())).replaceAll(" ");
    List<String> words = ColumnNameJoiner.joinNames(DelimiterDetector.splitLine(text));
    if (words.size() != 3) {
      return false;
    }
    boolean hasPotLetter = words.stream().anyMatch(TitleLine::isPotLetter);
    boolean isLetterOnlyMatch = hasPotLetter && new ColumnNameMatches(text).getMatchCount() == 1;
    return !isLetterOnlyMatch && HeaderParser.hasNameAtWrongIndex(words);
  }

  private static boolean isPotLetter(String word) {
    return word.equalsIgnoreCase("A") || word.equalsIgnoreCase("B");
  }
}
