package pots.input.header;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pots.input.column.ColumnRole;
import pots.input.lexer.IntegerParser;
import pots.input.lexer.ParseError;
import pots.input.lexer.SourceLine;

/**
 * Rejects a space-aligned row that has other values below the column names than its fields give. An
 * empty field and a field of two words cancel out in the field count, so this row splits as 5 4 6:
 *
 * <pre>
 * name  A  B  K  steps  note
 *       3  5  4  6      hard one
 * </pre>
 */
public final class ColumnAlignmentValidator {
  /** Matches a CJK character, which R pads as two columns and pandas as one. */
  private static final Pattern WIDE_CHARACTER =
      Pattern.compile("[\\p{IsHan}\\p{IsHangul}\\p{IsHiragana}\\p{IsKatakana}、-〿！-｠]");

  /**
   * Matches a quoted field, such as {@code "3 5 4"}, but not the inch marks in {@code 3" or 5"}.
   */
  private static final Pattern QUOTED_FIELD = Pattern.compile("(?<![^ ])\"[^\"]*+\"");

  /** A range of positions in a line. {@code end} is exclusive. */
  private record Span(int start, int end) {}

  /** The position of a column's name, and the {@code bounds} that the adjacent names leave. */
  private record ColumnPosition(Span name, Span bounds) {}

  /** The columns A, B and K in column order, by character index. */
  private final List<ColumnPosition> columns;

  /** The same columns by display width. */
  private final List<ColumnPosition> displayedColumns;

  private final long headerLineNumber;

  /** Creates a validator for the rows of {@code header}, which {@link #isApplicable} accepts. */
  public ColumnAlignmentValidator(Header header) {
    headerLineNumber = header.getLineNumber();
    columns = locateColumns(header, UnaryOperator.identity());
    displayedColumns = locateColumns(header, ColumnAlignmentValidator::expandWideCharacters);
  }

  /** Returns the positions of A, B and K in the header line, after {@code layout} is applied. */
  private static List<ColumnPosition> locateColumns(Header header, UnaryOperator<String> layout) {
    // A byte order mark precedes only the first line, and would shift its names.
    String text =
        layout.apply(HeaderParser.normalizeSpaces(header.line().text()).replace("\ufeff", ""));
    List<Span> names = new ArrayList<>();
    int end = 0;
    for (String name : header.names()) {
      // A name has the words of the line, but not its quotes or its exact whitespace.
      String[] words = layout.apply(name.replace("\ufeff", "")).split(" ");
      int start = text.indexOf(words[0], end);
      for (String word : words) {
        end = text.indexOf(word, end) + word.length();
      }
      names.add(new Span(start, end));
    }
    List<ColumnPosition> positions = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      if (header.columns().get(i) != ColumnRole.IGNORED) {
        int minStart = i == 0 ? 0 : names.get(i - 1).end;
        int maxEnd = i == names.size() - 1 ? Integer.MAX_VALUE : names.get(i + 1).start;
        positions.add(new ColumnPosition(names.get(i), new Span(minStart, maxEnd)));
      }
    }
    return positions;
  }

  /** Returns whether rows may be aligned with {@code header}. NumPy's prefix shifts the names. */
  public static boolean isApplicable(Header header) {
    String text = header.line().text();
    boolean hasNumpyPrefix =
        CommentSyntax.isComment(text) && IndexColumnDetector.getIndentation(header) == 0;
    return header.delimiter().isWhitespace()
        && header.hasIgnoredColumns()
        && !text.contains("\t")
        && !hasNumpyPrefix;
  }

  /**
   * Returns an error if {@code row}, parsed as {@code values}, has other integers below the names.
   */
  public Optional<ParseError> findAmbiguity(SourceLine row, long[] values) {
    String text = maskQuotedSpaces(row.text());
    if (!isPadded(text)) {
      return Optional.empty();
    }
    Optional<long[]> byIndex = findAlignedValues(text, columns);
    if (byIndex.isPresent() && Arrays.equals(byIndex.get(), values)) {
      return Optional.empty();
    }
    return findAlignedValues(expandWideCharacters(text), displayedColumns)
        .or(() -> byIndex)
        .filter(alignedValues -> !Arrays.equals(alignedValues, values))
        .map(alignedValues -> createError(row, values, alignedValues));
  }

  private ParseError createError(SourceLine row, long[] values, long[] alignedValues) {
    return row.createError(
            "ambiguous row: its fields give "
                + formatValues(values)
                + ", but "
                + formatValues(alignedValues)
                + " are below the names on line "
                + headerLineNumber)
        .withHint("save the table as CSV");
  }

  /** Returns the integers of {@code text} at {@code positions}, or empty unless each has one. */
  private static Optional<long[]> findAlignedValues(String text, List<ColumnPosition> positions) {
    long[] alignedValues = new long[positions.size()];
    for (int i = 0; i < alignedValues.length; i++) {
      OptionalLong value = findOnlyInteger(text, positions.get(i));
      if (value.isEmpty()) {
        return Optional.empty();
      }
      alignedValues[i] = value.getAsLong();
    }
    return Optional.of(alignedValues);
  }

  /**
   * Returns whether {@code text} has more than three words, and runs of spaces that differ in
   * length. Equal runs are delimiters, and a tab has no fixed width, so neither shows a position.
   */
  private static boolean isPadded(String text) {
    int wordCount = 0;
    int runLength = 0;
    int previousRunLength = 0;
    boolean hasUnequalRuns = false;
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) == ' ') {
        runLength++;
      } else if (runLength > 0 || i == 0) {
        wordCount++;
        hasUnequalRuns |= previousRunLength > 0 && runLength != previousRunLength;
        previousRunLength = runLength;
        runLength = 0;
      }
    }
    hasUnequalRuns |= runLength > previousRunLength; // The last field may be empty.
    return wordCount > 3 && hasUnequalRuns && !text.contains("\t");
  }

  /**
   * Returns the integer in {@code text} that overlaps the name of {@code column}. Returns empty for
   * none or several, or if it also overlaps another name, which shows that the row is not aligned.
   */
  private static OptionalLong findOnlyInteger(String text, ColumnPosition column) {
    OptionalLong onlyValue = OptionalLong.empty();
    int start = text.lastIndexOf(' ', column.name.start) + 1;
    while (start < Math.min(column.name.end, text.length())) {
      int spaceIndex = text.indexOf(' ', start);
      int end = spaceIndex < 0 ? text.length() : spaceIndex;
      OptionalLong value =
          end > Math.max(start, column.name.start)
              ? IntegerParser.parseInteger(text.substring(start, end))
              : OptionalLong.empty();
      if (value.isPresent()) {
        if (onlyValue.isPresent() || start < column.bounds.start || end > column.bounds.end) {
          return OptionalLong.empty();
        }
        onlyValue = value;
      }
      start = end + 1;
    }
    return onlyValue;
  }

  /** Returns {@code text} with each quoted field as one word, whose numbers are text. */
  private static String maskQuotedSpaces(String text) {
    if (!text.contains("\"")) {
      return text;
    }
    return QUOTED_FIELD
        .matcher(text)
        .replaceAll(field -> Matcher.quoteReplacement(field.group().replace(' ', '_')));
  }

  /** Returns {@code text} with one character per display column. */
  private static String expandWideCharacters(String text) {
    return WIDE_CHARACTER.matcher(text).replaceAll("??");
  }

  private static String formatValues(long[] values) {
    return values[0] + " " + values[1] + " " + values[2];
  }
}
