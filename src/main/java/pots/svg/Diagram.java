package pots.svg;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import pots.core.Move;
import pots.core.MoveSequence;
import pots.core.Puzzle;
import pots.core.State;
import pots.message.SolutionMessages;
import pots.svg.SvgBuilder.Point;

/**
 * Renders one case as an SVG document: a heading, the grid and a legend. The background is opaque
 * white, because the background color of the embedding page is unknown.
 */
final class Diagram {
  private static final int MARGIN = 20;
  private static final int LINE_HEIGHT = 22;

  private static final int MIN_LAST_LINE_LENGTH = 14;
  private static final int LEGEND_ROW_HEIGHT = 28;
  private static final int LEGEND_COLUMN_WIDTH = 180;
  private static final int ARROW_SPACING = 30;
  private static final int MAX_LABELLED_STEPS = 20;

  private static final String TARGET_POINT_STYLE = "r='15' fill='#f9dc8e'";
  private static final String TARGET_EDGE_STYLE =
      "stroke='#f9dc8e' stroke-width='28' stroke-linecap='round'";
  private static final String START_STYLE =
      "r='10' fill='none' stroke='" + Palette.FOREGROUND + "' stroke-width='2'";
  private static final String END_STYLE = "r='6' fill='" + Palette.FOREGROUND + "'";

  /** The line style of each move type. The dash pattern distinguishes them in monochrome. */
  private enum MoveStroke {
    FILL("fill", "#0969da", "9 5"),
    DROP("drop", "#c2410c", "2 4"),
    POUR("pour", "#1a7f37", "none");

    private final String label;
    private final String color;
    private final String dashArray;

    MoveStroke(String label, String color, String dashArray) {
      this.label = label;
      this.color = color;
      this.dashArray = dashArray;
    }

    static MoveStroke of(Move move) {
      return switch (move) {
        case FILL_1, FILL_2 -> FILL;
        case DROP_1, DROP_2 -> DROP;
        case POUR_1_2, POUR_2_1 -> POUR;
      };
    }

    String formatStyle(double width, boolean hasArrow) {
      return ("stroke='" + color + "' stroke-width='" + SvgBuilder.formatNumber(width) + "'")
          + (" stroke-dasharray='" + dashArray + "'")
          + (hasArrow ? " marker-mid='url(#pots-" + label + ")'" : "");
    }
  }

  private final SvgBuilder svg = new SvgBuilder();
  private final int width;
  private final Grid grid;
  private final int legendTop;

  /** Draws the common elements: {@code heading}, {@code summary}, the grid and the goal states. */
  private Diagram(Puzzle puzzle, String heading, String summary) {
    width = Grid.getWidth(puzzle);
    svg.addElement("title", "", heading);
    svg.addElement("desc", "", summary);
    svg.addElement(
        "rect", "width='100%' height='100%' rx='8' fill='" + Palette.BACKGROUND + "'", "");
    int top =
        drawWrappedText(summary, "", drawWrappedText(heading, "font-weight='bold'", MARGIN + 4))
            + 14;
    grid = new Grid(puzzle, top);
    legendTop = top + Grid.SIDE_LENGTH + Grid.X_AXIS_HEIGHT + LINE_HEIGHT;
    grid.drawAxes(svg);
    long k = puzzle.k();
    if (k <= puzzle.a()) {
      drawTarget(grid.toPoint(k, 0), grid.toPoint(k, puzzle.b()), k == 0 || k == puzzle.a());
    }
    if (k <= puzzle.b()) {
      drawTarget(grid.toPoint(0, k), grid.toPoint(puzzle.a(), k), k == 0 || k == puzzle.b());
    }
    if (k <= puzzle.getMaxCapacity()) {
      svg.addCircle(addLegendEntry(0, 2, "a pot holds K"), TARGET_POINT_STYLE);
    }
  }

  /**
   * Marks the reachable points of a grid line with level K: all of it if {@code isBorder}, else its
   * two ends. Moves end only on the border, so an interior crossing is not a goal state.
   */
  private void drawTarget(Point firstEnd, Point secondEnd, boolean isBorder) {
    if (isBorder) {
      svg.addPolyline("class='target' " + TARGET_EDGE_STYLE, firstEnd, secondEnd);
    } else {
      svg.addCircle(firstEnd, "class='target' " + TARGET_POINT_STYLE);
      svg.addCircle(secondEnd, "class='target' " + TARGET_POINT_STYLE);
    }
  }

  /** Returns the SVG document for the path of {@code moves}. */
  static String renderAnswer(Puzzle puzzle, MoveSequence moves) {
    List<State> states = new ArrayList<>(List.of(State.START));
    for (Iterator<State> replay = moves.replayMoves(puzzle); replay.hasNext(); ) {
      states.add(replay.next());
    }
    State finalState = states.get(moves.length());
    String heading = SolutionMessages.formatHeading(puzzle, Optional.of(moves));
    Diagram diagram =
        new Diagram(puzzle, heading, SolutionMessages.formatFinalState(finalState, puzzle.k()));
    List<Point> vertices = new ArrayList<>();
    for (State state : states) {
      vertices.add(diagram.grid.toPoint(state));
    }
    boolean isDense = moves.length() > 8 && puzzle.getMaxCapacity() > 40;
    diagram.drawPath(moves, vertices, isDense ? Math.min(1, 200.0 / moves.length()) : 2.5);
    boolean hasStepLabels = moves.length() > 0 && moves.length() <= MAX_LABELLED_STEPS;
    if (hasStepLabels) {
      diagram.drawStepLabels(vertices);
    }
    return diagram.finishDocument(hasStepLabels ? 3 : 2);
  }

  /** Returns the SVG document for the reachable {@code states} of an impossible {@code puzzle}. */
  static String renderImpossible(Puzzle puzzle, List<State> states) {
    String reason = SolutionMessages.formatImpossibleSentence(puzzle);
    Diagram diagram =
        new Diagram(puzzle, SolutionMessages.formatHeading(puzzle, Optional.empty()), reason);
    String stateStyle =
        "r='" + (states.size() > 100 ? 2 : 5) + "' fill='" + MoveStroke.FILL.color + "'";
    for (State state : states) {
      diagram.svg.addCircle(diagram.grid.toPoint(state), "class='state' " + stateStyle);
    }
    diagram.svg.addCircle(diagram.addLegendEntry(0, 1, "reachable"), stateStyle);
    return diagram.finishDocument(1);
  }

  private void drawPath(MoveSequence moves, List<Point> vertices, double strokeWidth) {
    for (MoveStroke stroke : MoveStroke.values()) {
      svg.addElement(
          "marker",
          ("id='pots-" + stroke.label + "' markerUnits='userSpaceOnUse' orient='auto'")
              + " markerWidth='12' markerHeight='12' refX='6' refY='6'",
          "<path d=\"M0 1L12 6L0 11z\" fill=\"" + stroke.color + "\"/>");
      addLegendLine(1, stroke.ordinal(), stroke.label, stroke.formatStyle(2.5, true));
    }
    List<Point> arrowPositions = new ArrayList<>();
    for (int i = 0; i < moves.length(); i++) {
      Point from = vertices.get(i);
      Point to = vertices.get(i + 1);
      Point midpoint = from.getMidpoint(to);
      boolean hasArrow =
          from.getDistance(to) >= ARROW_SPACING
              && midpoint.isSeparatedFrom(arrowPositions, ARROW_SPACING);
      if (hasArrow) {
        arrowPositions.add(midpoint);
      }
      svg.addPolyline(
          "class='step' " + MoveStroke.of(moves.getMove(i)).formatStyle(strokeWidth, hasArrow),
          from,
          midpoint,
          to);
    }
    svg.addCircle(vertices.get(moves.length()), "class='end' " + END_STYLE);
    svg.addCircle(addLegendEntry(0, 1, "end"), END_STYLE);
  }

  private void drawStepLabels(List<Point> vertices) {
    StepLabelRenderer.drawLabels(vertices, grid.getCenter(), svg);
    StepLabelRenderer.drawLabel(addLegendEntry(2, 0, "where step 1 ends"), 1, false, "", svg);
  }

  /** Draws {@code text} with word wrap, starting at {@code y}. Returns the y of the next line. */
  private int drawWrappedText(String text, String style, int y) {
    int maxLineLength = (width - 2 * MARGIN) / Grid.CHAR_WIDTH;
    if (text.length() <= maxLineLength) {
      svg.addText(new Point(MARGIN, y), style, text);
      return y + LINE_HEIGHT;
    }
    int breakIndex = Math.min(maxLineLength, text.length() - MIN_LAST_LINE_LENGTH);
    while (text.charAt(breakIndex) != ' ' || !Character.isLetter(text.charAt(breakIndex + 1))) {
      breakIndex--; // Break only before a letter, so that no formula is split.
    }
    return drawWrappedText(
        text.substring(breakIndex + 1),
        style,
        drawWrappedText(text.substring(0, breakIndex), style, y));
  }

  /** Draws {@code label} in the legend, and returns the center point for its symbol. */
  private Point addLegendEntry(int row, int column, String label) {
    Point symbolCenter =
        new Point(MARGIN + 24 + column * LEGEND_COLUMN_WIDTH, legendTop + row * LEGEND_ROW_HEIGHT);
    svg.addText(symbolCenter.translate(34, 0), "", label);
    return symbolCenter;
  }

  private void addLegendLine(int row, int column, String label, String style) {
    Point symbolCenter = addLegendEntry(row, column, label);
    svg.addPolyline(
        style, symbolCenter.translate(-24, 0), symbolCenter, symbolCenter.translate(24, 0));
  }

  /** Draws the start marker as the top layer, and returns the complete document. */
  private String finishDocument(int legendRowCount) {
    svg.addCircle(grid.toPoint(0, 0), "class='start' " + START_STYLE);
    svg.addCircle(addLegendEntry(0, 0, "start"), START_STYLE);

    int height = legendTop + legendRowCount * LEGEND_ROW_HEIGHT;
    SvgBuilder document = new SvgBuilder();
    document.addElement(
        "svg",
        ("xmlns='http://www.w3.org/2000/svg' role='img' viewBox='0 0 " + width + " " + height + "'")
            + (" width='" + width + "' height='" + height + "'")
            + (" font-family='monospace' font-size='13' fill='" + Palette.FOREGROUND + "'"),
        "\n" + svg);
    return document.toString().strip();
  }
}
