package pots.svg;

import java.util.ArrayList;
import java.util.List;
import pots.core.Puzzle;
import pots.core.State;
import pots.svg.SvgBuilder.Point;

/** The (a, b) grid of a diagram: maps states to pixel coordinates and draws the labelled axes. */
final class Grid {
  /** The side of the square grid in pixels. Each axis has its own scale. */
  static final int SIDE_LENGTH = 480;

  /** The width in pixels of one character of the monospaced font. */
  static final int CHAR_WIDTH = 8;

  /** The height in pixels of the x axis and its labels. */
  static final int X_AXIS_HEIGHT = 56;

  private static final int LABEL_OFFSET = 18;

  private final Puzzle puzzle;
  private final int left;
  private final int top;

  Grid(Puzzle puzzle, int top) {
    this.puzzle = puzzle;
    this.left = getLeftOffset(puzzle);
    this.top = top;
  }

  /** Returns the width in pixels of the grid and its labels. */
  static int getWidth(Puzzle puzzle) {
    return getLeftOffset(puzzle) + SIDE_LENGTH + getLabelWidth(puzzle.a()) / 2 + 28;
  }

  private static int getLeftOffset(Puzzle puzzle) {
    return 44 + getLabelWidth(puzzle.b()) + LABEL_OFFSET;
  }

  Point toPoint(State state) {
    return toPoint(state.level1(), state.level2());
  }

  Point toPoint(long level1, long level2) {
    return new Point(
        left + SIDE_LENGTH * (double) level1 / puzzle.a(),
        top + SIDE_LENGTH - SIDE_LENGTH * (double) level2 / puzzle.b());
  }

  Point getCenter() {
    return new Point(left + SIDE_LENGTH / 2, top + SIDE_LENGTH / 2);
  }

  void drawAxes(SvgBuilder svg) {
    String gridLineStyle = "stroke='#dde1e6'";
    String centeredStyle = "text-anchor='middle'";
    for (long a : computeTicks(puzzle.a(), getLabelWidth(puzzle.a()) + 20)) {
      svg.addPolyline(gridLineStyle, toPoint(a, 0), toPoint(a, puzzle.b()));
      svg.addText(toPoint(a, 0).translate(0, LABEL_OFFSET + 4), centeredStyle, Long.toString(a));
    }
    for (long b : computeTicks(puzzle.b(), 32)) {
      svg.addPolyline(gridLineStyle, toPoint(0, b), toPoint(puzzle.a(), b));
      svg.addText(toPoint(0, b).translate(-LABEL_OFFSET, 0), "text-anchor='end'", Long.toString(b));
    }
    String bounds =
        "x='" + left + "' y='" + top + "' width='" + SIDE_LENGTH + "' height='" + SIDE_LENGTH + "'";
    svg.addElement("rect", "class='grid' " + bounds + " fill='none' stroke='#8c959f'", "");
    svg.addText(
        toPoint(0, 0).translate(SIDE_LENGTH / 2, X_AXIS_HEIGHT - 10),
        centeredStyle,
        "a: litres in pot 1");
    Point verticalLabelPosition = new Point(24, top + SIDE_LENGTH / 2);
    svg.addText(
        verticalLabelPosition,
        centeredStyle + " transform='rotate(-90 " + verticalLabelPosition + ")'",
        "b: litres in pot 2");
  }

  /**
   * Returns round values from 0, then {@code capacity}, at least {@code minSpacing} pixels apart.
   */
  private static List<Long> computeTicks(long capacity, int minSpacing) {
    double minInterval = (double) capacity * minSpacing / SIDE_LENGTH;
    long interval = 1;
    for (int i = 0; interval < minInterval; i++) {
      interval = i % 3 == 1 ? interval / 2 * 5 : interval * 2; // 1, 2, 5, 10, 20, 50, ...
    }
    List<Long> ticks = new ArrayList<>();
    for (long value = 0; capacity - value >= minInterval; value += interval) {
      ticks.add(value);
    }
    ticks.add(capacity);
    return ticks;
  }

  private static int getLabelWidth(long value) {
    return CHAR_WIDTH * Long.toString(value).length();
  }
}
