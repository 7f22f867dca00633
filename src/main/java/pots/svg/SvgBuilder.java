package pots.svg;

import java.util.List;

/** Builds SVG markup. Nothing is escaped, so arguments must not contain user text. */
final class SvgBuilder {
  private final StringBuilder markup = new StringBuilder();

  /** A position in pixels from the top left corner. */
  record Point(double x, double y) {
    Point translate(double dx, double dy) {
      return new Point(x + dx, y + dy);
    }

    Point getMidpoint(Point other) {
      return new Point((x + other.x) / 2, (y + other.y) / 2);
    }

    Point moveTowards(Point other, double pixels) {
      double fraction = pixels / getDistance(other);
      return translate((other.x - x) * fraction, (other.y - y) * fraction);
    }

    boolean isSeparatedFrom(List<Point> others, double minDistance) {
      for (Point other : others) {
        if (getDistance(other) < minDistance) {
          return false;
        }
      }
      return true;
    }

    double getDistance(Point other) {
      return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
    }

    @Override
    public String toString() {
      return formatNumber(x) + "," + formatNumber(y);
    }
  }

  /** Adds an element. In {@code attributes}, each single quote is replaced with a double quote. */
  void addElement(String name, String attributes, String content) {
    markup.append('<').append(name);
    markup.append(attributes.isEmpty() ? "" : " " + attributes.replace('\'', '"'));
    markup.append(content.isEmpty() ? "/>\n" : ">" + content + "</" + name + ">\n");
  }

  void addPolyline(String style, Point... points) {
    StringBuilder pointList = new StringBuilder();
    for (Point point : points) {
      pointList.append(pointList.isEmpty() ? "" : " ").append(point);
    }
    addElement("polyline", "points='" + pointList + "' fill='none' " + style, "");
  }

  void addCircle(Point center, String style) {
    addElement(
        "circle",
        "cx='" + formatNumber(center.x) + "' cy='" + formatNumber(center.y) + "' " + style,
        "");
  }

  /** Adds {@code content} as one line of text, vertically centered on {@code anchor}. */
  void addText(Point anchor, String style, String content) {
    String coordinates =
        "x='" + formatNumber(anchor.x) + "' y='" + formatNumber(anchor.y + 4.5) + "' ";
    addElement("text", (coordinates + style).strip(), content);
  }

  /** Formats the non-negative {@code value} to two decimals, independently of the locale. */
  static String formatNumber(double value) {
    long hundredths = Math.round(value * 100);
    long fraction = hundredths % 100;
    return hundredths / 100 + (fraction == 0 ? "" : (fraction < 10 ? ".0" : ".") + fraction);
  }

  @Override
  public String toString() {
    return markup.toString();
  }
}
