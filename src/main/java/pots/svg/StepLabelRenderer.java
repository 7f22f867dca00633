package pots.svg;

import java.util.ArrayList;
import java.util.List;
import pots.svg.SvgBuilder.Point;

/**
 * Labels the end point of each move with its step number. An overlapping label is shifted back
 * along its move, or towards the grid center if the move is short.
 */
final class StepLabelRenderer {
  private static final int RADIUS = 10;
  private static final int SPACING = 2 * RADIUS + 2;

  private StepLabelRenderer() {}

  /** Draws a label for each of {@code vertices} except the first, which is the initial state. */
  static void drawLabels(List<Point> vertices, Point gridCenter, SvgBuilder svg) {
    int lastStep = vertices.size() - 1;
    List<Point> occupiedPositions = new ArrayList<>(vertices.subList(0, 1));
    for (int step = lastStep; step > 0; step--) { // The last step has priority.
      Point vertex = vertices.get(step);
      Point previousVertex = vertices.get(step - 1);
      Point shiftTarget =
          vertex.getDistance(previousVertex) > Grid.SIDE_LENGTH / 2 ? previousVertex : gridCenter;
      Point position = vertex;
      for (int shift = SPACING;
          !position.isSeparatedFrom(occupiedPositions, SPACING);
          shift += SPACING / 2) {
        position = vertex.moveTowards(shiftTarget, shift);
      }
      occupiedPositions.add(position);
      drawLabel(position, step, step == lastStep, "class='number' ", svg);
    }
  }

  /** Draws the label for {@code step}. The last step has inverted colors, like the end marker. */
  static void drawLabel(
      Point position, int step, boolean isLastStep, String attributes, SvgBuilder svg) {
    String background = isLastStep ? Palette.FOREGROUND : Palette.BACKGROUND;
    String foreground = isLastStep ? Palette.BACKGROUND : Palette.FOREGROUND;
    svg.addCircle(
        position,
        "r='" + RADIUS + "' fill='" + background + "' stroke='" + Palette.FOREGROUND + "'");
    svg.addText(
        position,
        attributes + "text-anchor='middle' font-size='12' fill='" + foreground + "'",
        Integer.toString(step));
  }
}
