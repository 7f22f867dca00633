package pots.input.header;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import pots.input.column.ColumnRole;
import pots.input.delimited.CommentRule;
import pots.input.delimited.DelimitedRecord;
import pots.input.delimited.DelimiterDetector;
import pots.input.delimited.MarkdownSplitter;
import pots.input.delimited.RecordSplitter;
import pots.input.lexer.Delimiter;
import pots.input.lexer.IntegerParser;
import pots.input.lexer.SourceLine;
import pots.message.BadInputException;

/**
 * The column layout of a table, in which A, B and K each occur once.
 *
 * @param columns the role of each header field
 * @param names the text of each header field
 * @param delimiter the delimiter of the header line
 * @param line the header line
 * @param style the syntax of the rows
 */
public record Header(
    List<ColumnRole> columns,
    List<String> names,
    Delimiter delimiter,
    SourceLine line,
    TableStyle style)
    implements CommentRule {
  /** The layout of an input that has no header line. */
  public static final Header DEFAULT =
      new Header(
          ColumnRole.DEFAULT_ORDER,
          List.of("A", "B", "K"),
          Delimiter.SPACE,
          new SourceLine("", BadInputException.NO_LINE),
          TableStyle.PLAIN);

  /** Matches a word and a number separated by one space, such as {@code Case 1}. */
  private static final Pattern NUMBERED_LABEL = Pattern.compile("\\p{L} \\d");

  /** Returns whether this is {@link #DEFAULT}, and not a line of the input. */
  public boolean isDefault() {
    return getLineNumber() == BadInputException.NO_LINE;
  }

  public long getLineNumber() {
    return line.number();
  }

  /** Returns a copy with an unnamed, ignored first column. */
  Header withIndexColumn() {
    List<ColumnRole> indexedColumns = new ArrayList<>(columns);
    indexedColumns.add(0, ColumnRole.IGNORED);
    List<String> indexedNames = new ArrayList<>(names);
    indexedNames.add(0, "");
    return new Header(indexedColumns, indexedNames, delimiter, line, TableStyle.INDEXED);
  }

  /**
   * Returns a copy with only the columns from {@code startIndex} to {@code endIndex}, exclusive.
   * Its line has no text, and so no indentation or name positions.
   */
  Header withColumnRange(int startIndex, int endIndex) {
    return new Header(
        columns.subList(startIndex, endIndex),
        names.subList(startIndex, endIndex),
        delimiter,
        new SourceLine("", getLineNumber()),
        TableStyle.PLAIN);
  }

  /** Returns a copy whose rows follow the syntax of a Markdown table. */
  Header withMarkdownSyntax() {
    return new Header(columns, names, delimiter, line, TableStyle.MARKDOWN);
  }

  /** Returns the non-empty names of the ignored columns. */
  Set<String> getIgnoredNames() {
    Set<String> ignoredNames = new HashSet<>();
    for (int i = 0; i < names.size(); i++) {
      if (columns.get(i) == ColumnRole.IGNORED && !names.get(i).isEmpty()) {
        ignoredNames.add(names.get(i));
      }
    }
    return ignoredNames;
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

  /** Returns the values of A, B and K in column order, or empty unless {@code fields} are a row. */
  public Optional<long[]> parseValues(List<String> fields) {
    if (fields.size() < getMinFieldCount() || fields.size() > getColumnCount()) {
      return Optional.empty();
    }
    long[] values =
        IntStream.range(0, fields.size())
            .filter(
                index -> columns.get(index) != ColumnRole.IGNORED && !fields.get(index).isEmpty())
            .mapToObj(index -> IntegerParser.parseInteger(fields.get(index)))
            .flatMapToLong(OptionalLong::stream)
            .toArray();
    return values.length == 3 ? Optional.of(values) : Optional.empty();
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
