package pots.input.header;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import pots.input.column.ColumnRole;
import pots.input.delimited.CommentRule;
import pots.input.delimited.DelimitedRecord;
import pots.input.delimited.DelimiterDetector;
import pots.input.delimited.MarkdownSplitter;
import pots.input.delimited.RecordSplitter;
import pots.input.lexer.Delimiter;
import pots.message.BadInputException;

/**
 * The column layout of a table, in which A, B and K each occur once.
 *
 * @param columns the role of each header field
 * @param ignoredNames the text of the non-empty fields of ignored columns
 * @param delimiter the delimiter of the header line
 * @param lineNumber the one-based number of the header line
 * @param indentation the number of spaces before the first column
 * @param style the syntax of the rows
 */
public record Header(
    List<ColumnRole> columns,
    Set<String> ignoredNames,
    Delimiter delimiter,
    long lineNumber,
    int indentation,
    TableStyle style)
    implements CommentRule {
  /** The layout of an input that has no header line. */
  public static final Header DEFAULT =
      new Header(
          ColumnRole.DEFAULT_ORDER,
          Set.of(),
          Delimiter.SPACE,
          BadInputException.NO_LINE,
          0,
          TableStyle.PLAIN);

  /** Matches a word and a number separated by one space, such as {@code Case 1}. */
  private static final Pattern NUMBERED_LABEL = Pattern.compile("\\p{L} \\d");

  /** Returns whether this is {@link #DEFAULT}, and not a line of the input. */
  public boolean isDefault() {
    return lineNumber == BadInputException.NO_LINE;
  }

  /** Returns a copy with an ignored first column in place of the indentation. */
  Header withIndexColumn() {
    List<ColumnRole> indexedColumns = new ArrayList<>(columns);
    indexedColumns.add(0, ColumnRole.IGNORED);
    return new Header(indexedColumns, ignoredNames, delimiter, lineNumber, 0, TableStyle.INDEXED);
  }

  /** Returns a copy whose rows follow the syntax of a Markdown table. */
  Header withMarkdownSyntax() {
    return new Header(columns, ignoredNames, delimiter, lineNumber, 0, TableStyle.MARKDOWN);
  }

  public int getColumnCount() {
    return columns.size();
  }

  /** Returns whether there are columns other than A, B and K. */
  public boolean hasIgnoredColumns() {
    return getColumnCount() > 3;
  }

  /**
   * Returns the minimum field count of a row: 3 if A, B and K come first, else the column count.
   */
  public int getMinFieldCount() {
    return columns.subList(0, 3).contains(ColumnRole.IGNORED) ? getColumnCount() : 3;
  }

  /** Returns the roles A, B and K in column order. */
  public List<ColumnRole> getParameterOrder() {
    return columns.stream().filter(column -> column != ColumnRole.IGNORED).toList();
  }

  /**
   * Returns the indices of A, B and K in {@link #getParameterOrder}: 1, 2, 0 for {@code id,K,A,B}.
   */
  public int[] getParameterIndices() {
    return ColumnRole.DEFAULT_ORDER.stream().mapToInt(getParameterOrder()::indexOf).toArray();
  }

  /**
   * A {@code #} starts a comment once the row has {@link #getMinFieldCount} fields. In an ignored
   * column other than the last it is field text, unless the delimiter is whitespace.
   */
  @Override
  public boolean isCommentStart(Delimiter rowDelimiter, int fieldIndex, boolean isAfterText) {
    int startedFieldCount = isAfterText ? fieldIndex + 1 : fieldIndex;
    if (startedFieldCount < getMinFieldCount()) {
      return false;
    }
    if (rowDelimiter.isWhitespace() || fieldIndex >= getColumnCount() - 1) {
      return true;
    }
    return columns.get(fieldIndex) != ColumnRole.IGNORED;
  }

  /** Returns whether this is a Markdown table and {@code row} has a pipe. */
  public boolean isMarkdownRow(String row) {
    return style == TableStyle.MARKDOWN && row.contains("|");
  }

  /**
   * Splits {@code row} at the header's delimiter, or at a detected one if that yields one field.
   */
  public DelimitedRecord splitRow(String row) {
    if (isMarkdownRow(row)) {
      return MarkdownSplitter.splitRow(row, getColumnCount(), this);
    }
    DelimitedRecord record =
        delimiter.isWhitespace() ? splitAtWhitespace(row) : splitRow(row, delimiter);
    if (record.getFieldCount() > 1) {
      return record;
    }
    return splitRow(row, DelimiterDetector.splitLine(row).delimiter());
  }

  private DelimitedRecord splitRow(String row, Delimiter rowDelimiter) {
    return RecordSplitter.splitRecord(row, rowDelimiter, this);
  }

  /**
   * Splits at multi-space delimiters, or at single spaces if that yields too few fields, because a
   * wide number may have only one space beside it. A label such as "Case 1" is not split, since it
   * could mask a missing field.
   */
  private DelimitedRecord splitAtWhitespace(String row) {
    if (!Delimiter.MULTI_SPACE.occursIn(row)) {
      return splitRow(row, Delimiter.SPACE);
    }
    DelimitedRecord byMultiSpace = splitRow(row, Delimiter.MULTI_SPACE);
    if (byMultiSpace.getFieldCount() >= getColumnCount()) {
      return byMultiSpace;
    }
    boolean maySplitLabel = byMultiSpace.getFieldCount() >= 3 && NUMBERED_LABEL.matcher(row).find();
    return maySplitLabel ? byMultiSpace : splitRow(row, Delimiter.SPACE);
  }
}
