package pots.input.header;

import java.util.List;
import java.util.regex.Pattern;
import pots.input.column.ColumnRole;
import pots.input.delimited.DelimitedRecord;
import pots.input.delimited.RecordSplitter;
import pots.input.lexer.Delimiter;
import pots.input.lexer.SourceLine;
import pots.input.lexer.Whitespace;

/**
 * Classifies a line that failed to parse as a row, so that a mistyped case is never skipped as a
 * title. The tests on a line alone come first, then those that need a header.
 */
public final class DataRowDetector {
  /** Matches three consecutive letters, such as "set", or one caseless letter, such as 例. */
  private static final Pattern NATURAL_WORD = Pattern.compile("[\\p{L}\\p{M}]{3}|\\p{Lo}");

  /** Matches {@code 3 cases}, but not {@code 3rd set}. */
  private static final Pattern LEADING_NUMBER =
      Pattern.compile("[+-]?\\p{Nd}+([\\h" + Delimiter.ASCII_PUNCTUATION + "].*)?");

  /** Matches three numbers and an optional comment, such as {@code 3, 5, 4 # the sample}. */
  private static final Pattern PLAIN_CASE =
      Pattern.compile("([\\W&&[^#]]*+\\d[\\d.eE+]*+){3}\\W*?(#.*)?");

  private DataRowDetector() {}

  /** Returns whether {@code text} has a word besides its numeric tokens, unlike {@code l0 5 4}. */
  static boolean hasNaturalWord(String text) {
    return NATURAL_WORD.matcher(NumericTokenPatterns.maskNumericTokens(text)).find();
  }

  /**
   * Returns whether {@code text} has two numeric tokens, or one that is first or has no word beside
   * it.
   */
  public static boolean mayBeCase(String text) {
    String remainingText =
        Whitespace.stripPadding(NumericTokenPatterns.removeNonValueDigits(text.replace("\"", "")));
    long valueCount = NumericTokenPatterns.countNumericTokens(remainingText);
    if (valueCount != 1) {
      return valueCount > 1;
    }
    return LEADING_NUMBER.matcher(remainingText).matches()
        || !NATURAL_WORD.matcher(remainingText).find();
  }

  /** Returns whether {@code text} is a case with no other fields. */
  static boolean isPlainCase(String text) {
    return PLAIN_CASE.matcher(text).matches();
  }

  /**
   * Returns whether {@code fields} start with a digit in the columns A, B and K of {@code header}.
   */
  static boolean hasNumbersInParameterColumns(List<String> fields, Header header) {
    for (ColumnRole role : ColumnRole.DEFAULT_ORDER) {
      int index = header.columns().indexOf(role);
      if (index >= fields.size() || !startsWithDigit(fields.get(index))) {
        return false;
      }
    }
    return true;
  }

  private static boolean startsWithDigit(String field) {
    String unsigned = field.startsWith("+") ? field.substring(1) : field;
    return !unsigned.isEmpty() && Character.isDigit(unsigned.codePointAt(0));
  }

  /** Returns whether {@code line} is a row of {@code header}, regardless of its position. */
  static boolean isDataRow(SourceLine line, Header header) {
    List<String> fields = header.splitRow(line.text()).fields();
    return hasNumbersInParameterColumns(fields, header)
        || NumericTokenPatterns.hasThreeAdjacentNumbers(line.text());
  }

  /** Returns whether {@code text} is a row whose first field is a label: {@code #2,2,4,3}. */
  static boolean isLabelledRow(String text, Header header) {
    DelimitedRecord record = header.splitRow(text);
    return hasNumbersInParameterColumns(record.fields(), header)
        || endsInOpenIgnoredField(record, header);
  }

  /** Returns true for {@code #2,"a note}, whose numbers may follow the multiline field. */
  private static boolean endsInOpenIgnoredField(DelimitedRecord record, Header header) {
    if (!record.hasOpenQuote() || record.getFieldCount() > header.getColumnCount()) {
      return false;
    }
    List<ColumnRole> columns = header.columns();
    return columns.get(0) == ColumnRole.IGNORED
        && columns.get(record.getFieldCount() - 1) == ColumnRole.IGNORED;
  }

  /** Returns whether {@code line}, below {@code header}, is a valid or malformed row. */
  public static boolean isIntendedAsRow(SourceLine line, Header header) {
    if (line.hasNoContent()) {
      return false;
    }
    return header.hasIgnoredColumns()
        || hasTextAfterFirstField(line, header)
        || mayBeCase(line.text());
  }

  /**
   * Returns false for a title that a spreadsheet padded with empty fields: {@code Easy cases,,}.
   */
  private static boolean hasTextAfterFirstField(SourceLine line, Header header) {
    Delimiter delimiter = header.delimiter();
    return !delimiter.isWhitespace()
        && RecordSplitter.splitRecord(line.text(), delimiter).getSignificantFields().size() > 1;
  }
}
