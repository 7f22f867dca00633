package pots.input.header;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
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

  /** A range of positions in a line. {@code end} is exclusive. */
  private record Span(int start, int end) {}

  /** An integer that starts at the position {@code start} of a row. */
  private record IntegerWord(int start, long value) {}

  /** The names of A, B and K in column order, by character index. */
  private final List<Span> nameSpans = new ArrayList<>();

  /** The same names by display column. */
  private final List<Span> displayedNameSpans = new ArrayList<>();

  private final long headerLineNumber;

  /** Creates a validator for the rows of {@code header}, which {@link #isApplicable} accepts. */
  public ColumnAlignmentValidator(Header header) {
    headerLineNumber = header.getLineNumber();
    // A byte order mark precedes only the first line, and would shift its names.
    String text = HeaderParser.normalizeSpaces(header.line().text()).replace("\ufeff", "");
    int end = 0;
    for (int i = 0; i < header.getColumnCount(); i++) {
      // A name has the words of the line, but not its quotes or its exact whitespace.
      String[] words = header.names().get(i).split("[ \ufeff]+");
      int start = text.indexOf(words[0], end);
      for (String word : words) {
        end = text.indexOf(word, end) + word.length();
      }
      if (header.columns().get(i) != ColumnRole.IGNORED) {
        nameSpans.add(new Span(start, end));
        displayedNameSpans.add(
            new Span(getDisplayColumn(text, start), getDisplayColumn(text, end)));
      }
    }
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
    if (!isPadded(row.text())) {
      return Optional.empty();
    }
    Optional<long[]> byIndex = findAlignedValues(row.text(), nameSpans);
    if (byIndex.isPresent() && Arrays.equals(byIndex.get(), values)) {
      return Optional.empty();
    }
    return findAlignedValues(expandWideCharacters(row.text()), displayedNameSpans)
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

  /** Returns the integers in {@code text} that overlap {@code spans}, if each has its own. */
  private static Optional<long[]> findAlignedValues(String text, List<Span> spans) {
    long[] alignedValues = new long[spans.size()];
    int previousStart = -1;
    for (int i = 0; i < alignedValues.length; i++) {
      Optional<IntegerWord> word = findOnlyInteger(text, spans.get(i));
      if (word.isEmpty() || word.get().start == previousStart) {
        return Optional.empty();
      }
      previousStart = word.get().start;
      alignedValues[i] = word.get().value;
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
   * Returns the integer in {@code text} that overlaps {@code span}, unless there are none or
   * several.
   */
  private static Optional<IntegerWord> findOnlyInteger(String text, Span span) {
    Optional<IntegerWord> onlyWord = Optional.empty();
    int start = text.lastIndexOf(' ', span.start) + 1;
    while (start < Math.min(span.end, text.length())) {
      int spaceIndex = text.indexOf(' ', start);
      int end = spaceIndex < 0 ? text.length() : spaceIndex;
      OptionalLong value =
          end > Math.max(start, span.start)
              ? IntegerParser.parseInteger(text.substring(start, end))
              : OptionalLong.empty();
      if (value.isPresent()) {
        if (onlyWord.isPresent()) {
          return Optional.empty();
        }
        onlyWord = Optional.of(new IntegerWord(start, value.getAsLong()));
      }
      start = end + 1;
    }
    return onlyWord;
  }

  private static int getDisplayColumn(String text, int index) {
    return expandWideCharacters(text.substring(0, index)).length();
  }

  /** Returns {@code text} with one character per display column. */
  private static String expandWideCharacters(String text) {
    return WIDE_CHARACTER.matcher(text).replaceAll("??");
  }

  private static String formatValues(long[] values) {
    return values[0] + " " + values[1] + " " + values[2];
  }
}
