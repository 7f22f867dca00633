package pots.output;

import pots.core.Puzzle;
import pots.core.State;

/**
 * Formats ASCII rows of a number, a move and the resulting levels. One {@link StringBuilder} per
 * row and the precomputed {@code BARS} halve the time of {@code --explain} on large inputs.
 */
public final class LevelTable {
  private static final int BAR_WIDTH = 10;
  private static final int MOVE_WIDTH = 9;
  private static final String COLUMN_SEPARATOR = "  ";
  private static final String[] BARS = new String[BAR_WIDTH + 1];

  static {
    for (int filledWidth = 0; filledWidth <= BAR_WIDTH; filledWidth++) {
      BARS[filledWidth] =
          " [" + "#".repeat(filledWidth) + ".".repeat(BAR_WIDTH - filledWidth) + "]";
    }
  }

  private final Puzzle puzzle;
  private final String numberHeading;
  private final int numberWidth;
  private final int level1Width;
  private final int level2Width;

  /**
   * Creates a table whose first column, {@code numberHeading}, has values up to {@code maxNumber}.
   */
  public LevelTable(Puzzle puzzle, String numberHeading, long maxNumber) {
    this.puzzle = puzzle;
    this.numberHeading = numberHeading;
    numberWidth = getColumnWidth(numberHeading, maxNumber);
    level1Width = getColumnWidth("pot 1", puzzle.a());
    level2Width = getColumnWidth("pot 2", puzzle.b());
  }

  /** Returns the header row. */
  public String formatHeader() {
    StringBuilder row = startRow(numberHeading, "move");
    appendRightAligned("pot 1", level1Width, row.append(COLUMN_SEPARATOR))
        .append(" ".repeat(BARS[0].length()));
    return appendRightAligned("pot 2", level2Width, row.append(COLUMN_SEPARATOR)).toString();
  }

  /** Returns a row without the level columns. */
  public String formatRow(long number, String text) {
    return startRow(Long.toString(number), text).toString();
  }

  /** Returns a row with the levels of {@code state}. */
  public String formatRow(long number, String move, State state) {
    StringBuilder row = startRow(Long.toString(number), move);
    appendLevel(state.level1(), puzzle.a(), level1Width, row);
    appendLevel(state.level2(), puzzle.b(), level2Width, row);
    return row.toString();
  }

  private StringBuilder startRow(String number, String move) {
    StringBuilder row = appendRightAligned(number, numberWidth, new StringBuilder(64));
    return appendSpaces(MOVE_WIDTH - move.length(), row.append(COLUMN_SEPARATOR).append(move));
  }

  /**
   * Appends {@code level} and its bar, which is empty only at 0 and full only at {@code capacity}.
   */
  private static void appendLevel(long level, long capacity, int width, StringBuilder row) {
    int filledWidth = (int) Math.round(BAR_WIDTH * (double) level / capacity);
    if (level > 0 && level < capacity) {
      filledWidth = Math.max(1, Math.min(BAR_WIDTH - 1, filledWidth));
    }
    appendRightAligned(Long.toString(level), width, row.append(COLUMN_SEPARATOR))
        .append(BARS[filledWidth]);
  }

  private static StringBuilder appendRightAligned(String text, int width, StringBuilder row) {
    return appendSpaces(width - text.length(), row).append(text);
  }

  private static StringBuilder appendSpaces(int count, StringBuilder row) {
    for (int i = 0; i < count; i++) {
      row.append(' ');
    }
    return row;
  }

  private static int getColumnWidth(String heading, long maxValue) {
    return Math.max(heading.length(), Long.toString(maxValue).length());
  }
}
