package pots.svg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static pots.testing.CommandResult.runPots;

import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import pots.testing.Oracle;
import pots.testing.Oracle.State;

class DiagramTest {
  /** A parsed SVG diagram for the capacities {@code a} and {@code b}. */
  private record ParsedSvg(Element root, long a, long b) {
    static ParsedSvg of(long a, long b, long k) throws Exception {
      InputSource source =
          new InputSource(new StringReader(runPots(a + " " + b + " " + k, "--svg").stdout()));
      return new ParsedSvg(
          DocumentBuilderFactory.newInstance()
              .newDocumentBuilder()
              .parse(source)
              .getDocumentElement(),
          a,
          b);
    }

    List<Element> findElements(String tagOrClass) {
      NodeList elements = root.getElementsByTagName("*");
      return IntStream.range(0, elements.getLength())
          .mapToObj(i -> (Element) elements.item(i))
          .filter(e -> List.of(e.getTagName(), e.getAttribute("class")).contains(tagOrClass))
          .toList();
    }

    void assertLine(Element line, State from, State to) {
      String[] numbers = line.getAttribute("points").split("[ ,]");
      assertCoordinates(numbers[0], numbers[1], from);
      assertCoordinates(numbers[numbers.length - 2], numbers[numbers.length - 1], to);
    }

    void assertCircle(Element circle, State state) {
      assertCoordinates(circle.getAttribute("cx"), circle.getAttribute("cy"), state);
    }

    private void assertCoordinates(String x, String y, State state) {
      Element grid = findElements("grid").get(0);
      double offsetX = getNumericAttribute(grid, "width") * state.x() / a;
      double offsetY = getNumericAttribute(grid, "height") * (b - state.y()) / b;
      assertThat(Double.parseDouble(x))
          .isCloseTo(getNumericAttribute(grid, "x") + offsetX, within(0.01));
      assertThat(Double.parseDouble(y))
          .isCloseTo(getNumericAttribute(grid, "y") + offsetY, within(0.01));
    }
  }

  private static double getNumericAttribute(Element element, String attribute) {
    return Double.parseDouble(element.getAttribute(attribute));
  }

  @ParameterizedTest
  @CsvSource({"3,5,4", "3,5,0", "7,7,7", "99,100,50", "1000000000000000000,999999999999999999,1"})
  void pathMatchesOracleStates(long a, long b, long k) throws Exception {
    List<String> moves = runPots(a + " " + b + " " + k).stdout().lines().skip(1).toList();
    List<State> states = Oracle.replayMoves(a, b, moves);
    ParsedSvg svg = ParsedSvg.of(a, b, k);
    List<Element> steps = svg.findElements("step");
    assertThat(steps).hasSameSizeAs(moves);
    Map<String, String> dashes = new HashMap<>();
    for (int i = 0; i < moves.size(); i++) {
      svg.assertLine(steps.get(i), states.get(i), states.get(i + 1));
      String dash = steps.get(i).getAttribute("stroke-dasharray");
      assertThat(dashes.computeIfAbsent(moves.get(i).substring(0, 4), kind -> dash))
          .isEqualTo(dash);
    }
    assertThat(dashes.values()).doesNotHaveDuplicates();
    svg.assertCircle(svg.findElements("start").get(0), State.EMPTY);
    svg.assertCircle(svg.findElements("end").get(0), states.get(moves.size()));
    assertThat(svg.findElements("title").get(0).getTextContent()).contains("K = " + k);
  }

  @Test
  void targetMarkersAreOnGridBorderOnly() throws Exception {
    ParsedSvg svg = ParsedSvg.of(3, 5, 2);
    List<State> targetStates =
        List.of(new State(2, 0), new State(2, 5), new State(0, 2), new State(3, 2));
    assertThat(svg.findElements("target")).hasSameSizeAs(targetStates);
    for (int i = 0; i < targetStates.size(); i++) {
      svg.assertCircle(svg.findElements("target").get(i), targetStates.get(i));
    }
    ParsedSvg fullPotSvg = ParsedSvg.of(3, 5, 5);
    assertThat(fullPotSvg.findElements("target")).hasSize(1);
    fullPotSvg.assertLine(
        fullPotSvg.findElements("target").get(0), new State(0, 5), new State(3, 5));
    assertThat(ParsedSvg.of(3, 5, 4).findElements("target")).hasSize(2);
    assertThat(ParsedSvg.of(3, 5, 6).findElements("target")).isEmpty();
  }

  @Test
  void stepLabelsAreAtStepEndPoints() throws Exception {
    List<State> states =
        Oracle.replayMoves(7, 11, runPots("7 11 6").stdout().lines().skip(1).toList());
    ParsedSvg svg = ParsedSvg.of(7, 11, 6);
    assertThat(svg.findElements("number")).hasSize(10);
    for (Element label : svg.findElements("number")) {
      Element circle = (Element) label.getPreviousSibling().getPreviousSibling();
      svg.assertCircle(circle, states.get(Integer.parseInt(label.getTextContent())));
    }
    assertThat(ParsedSvg.of(1, 100, 11).findElements("number")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1, 100, 10", "99, 100, 5", "100, 99, 95", "1, 1000000000000000000, 10"})
  void denseStepLabelsDoNotOverlapOrLeaveGrid(long a, long b, long k) throws Exception {
    ParsedSvg svg = ParsedSvg.of(a, b, k);
    Element grid = svg.findElements("grid").get(0);
    List<Element> labels = svg.findElements("number");
    assertThat(labels).hasSameSizeAs(svg.findElements("step"));
    for (Element label : labels) {
      assertThat(getNumericAttribute(label, "x") - getNumericAttribute(grid, "x"))
          .isBetween(0.0, 480.0);
      assertThat(getNumericAttribute(label, "y") - getNumericAttribute(grid, "y"))
          .isBetween(0.0, 485.0);
      for (Element other : labels.subList(0, labels.indexOf(label))) {
        double deltaX = getNumericAttribute(label, "x") - getNumericAttribute(other, "x");
        assertThat(
                Math.hypot(
                    deltaX, getNumericAttribute(label, "y") - getNumericAttribute(other, "y")))
            .isGreaterThan(20);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"2, 4, 3, gcd(2", "98, 100, 99, gcd(98", "1, 499, 500, the larger pot"})
  void impossibleCaseRendersAllReachableStates(int a, int b, int k, String reason)
      throws Exception {
    List<State> states = new Oracle.GridSearch(a, b).getStates();
    ParsedSvg svg = ParsedSvg.of(a, b, k);
    List<Element> markers = svg.findElements("state");
    assertThat(markers).hasSameSizeAs(states);
    for (int i = 0; i < markers.size(); i++) {
      svg.assertCircle(markers.get(i), states.get(i));
    }
    assertThat(svg.findElements("text")).anyMatch(text -> text.getTextContent().contains(reason));
  }

  @Test
  void longestTextFitsImageWidth() throws Exception {
    long max = 1_000_000_000_000_000_000L;
    for (ParsedSvg svg : List.of(ParsedSvg.of(max, max, max - 1), ParsedSvg.of(1, 1, max))) {
      assertThat(svg.findElements("text"))
          .filteredOn(text -> !text.hasAttribute("text-anchor"))
          .isNotEmpty()
          .allMatch(
              text ->
                  getNumericAttribute(text, "x") + 8 * text.getTextContent().length()
                      < getNumericAttribute(svg.root, "width"));
    }
  }

  @Test
  void rejectsMoreThanOneThousandStepsOrStates() throws Exception {
    assertThat(ParsedSvg.of(1, 9999, 500).findElements("step")).hasSize(1000);
    runPots("1 9999 501", "--svg").assertRejected("at most 1000 steps, but 1 9999 501 has 1002");
    runPots("1 500 501", "--svg").assertRejected("at most 1000 reachable states");
    runPots("2 1000000000000000000 1", "--svg").assertRejected("at most 1000 reachable states");
  }

  @Test
  void printsNothingUnlessInputIsExactlyOneCase() {
    runPots("3 5 4\n3 5 4", "--svg").assertRejected("line 2: --svg expects exactly one case");
    runPots("3 5 4\nx", "--svg").assertRejected("line 2: expected 3 integers (A B K), got");
  }
}
