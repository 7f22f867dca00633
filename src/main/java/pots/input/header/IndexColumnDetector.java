package pots.input.header;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pots.input.delimited.DelimitedRecord;
import pots.input.delimited.RecordSplitter;
import pots.input.lexer.Delimiter;
import pots.input.lexer.ParseError;
import pots.input.lexer.SourceLine;
import pots.message.BadInputException;

/**
 * Detects the unnamed index column that R and pandas print to the left of a space-aligned header.
 *
 * <pre>
 *    A  B  K
 * 0  3  5  4
 * </pre>
 */
final class IndexColumnDetector {
  /** Matches the indentation of a header: spaces, or a comment prefix and two or more spaces. */
  private static final Pattern INDENTATION =
      Pattern.compile("\\p{Cf}*+(\\p{Zs}*+(?:#++\\p{Zs}{2,}+|(?!#)))");

  private IndexColumnDetector() {}

  /** Returns the indentation of {@code header}. NumPy's prefix {@code "# "} is not one. */
  static int getIndentation(Header header) {
    Matcher matcher = INDENTATION.matcher(header.line().text());
    return matcher.lookingAt() ? matcher.group(1).length() : 0;
  }

  /** Returns whether {@code header} is space-aligned and indented, and has no index column yet. */
  static boolean mayHaveIndexColumn(Header header) {
    return header.delimiter().isWhitespace()
        && header.style() == TableStyle.PLAIN
        && getIndentation(header) > 0;
  }

  /**
   * Returns {@code header} with an index column if {@code line} is a row of more than three fields,
   * whose first field ends at least one space to the left of the header. Otherwise returns {@code
   * header}.
   *
   * @throws BadInputException if the fields of {@code line} cannot be assigned to the columns
   */
  static Header resolveIndexColumn(Header header, SourceLine line) throws BadInputException {
    String text = line.text();
    if (!mayHaveIndexColumn(header)
        || text.contains("\t")
        || CommentSyntax.isComment(text)
        || DataRowDetector.isPlainCase(text)) {
      return header;
    }
    Header indexedHeader = header.withIndexColumn();
    DelimitedRecord record = indexedHeader.splitRow(text);
    if (!record.delimiter().isWhitespace() || record.getFieldCount() <= 3) {
      return header;
    }
    String firstField = getFirstField(header, text);
    int startIndex = text.indexOf(firstField); // Negative for a field with embedded quotes.
    boolean isLeftOfHeader =
        startIndex >= 0 && startIndex + firstField.length() < getIndentation(header);
    if (!isLeftOfHeader || !DataRowDetector.isDataRow(line, indexedHeader)) {
      return header;
    }
    // In "id steps", the space may separate two names. A blank field would hide the wrong choice.
    boolean mayJoinNames =
        record.delimiter() == Delimiter.SPACE
            && header.getIgnoredNames().stream().anyMatch(name -> name.contains(" "));
    if (mayJoinNames || !record.fields().get(0).equals(firstField)) {
      ParseError error =
          line.createError("ambiguous columns: single spaces occur both between and inside fields")
              .withHint("save the table as CSV");
      throw CommentIndexValidator.addIndexHint(error.toException(), indexedHeader);
    }
    return indexedHeader;
  }

  /** Returns a leading integer, which R separates by one space, or else the whole first field. */
  private static String getFirstField(Header header, String row) {
    String firstToken = RecordSplitter.splitRecord(row, Delimiter.SPACE).fields().get(0);
    return firstToken.chars().allMatch(Character::isDigit)
        ? firstToken
        : header.splitRow(row).fields().get(0);
  }
}
