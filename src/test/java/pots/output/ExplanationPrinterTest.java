package pots.output;

import static org.assertj.core.api.Assertions.assertThat;
import static pots.testing.CommandResult.runPots;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pots.testing.Oracle;
import pots.testing.Oracle.State;

class ExplanationPrinterTest {
  private static final Pattern ROW =
      Pattern.compile(" *(\\d+) +(\\S+) +(\\d+) \\[([#.]{10})] +(\\d+) \\[([#.]{10})]");

  @ParameterizedTest
  @CsvSource({
    "3, 5, 4, Pot 2 holds 4 litres.",
    "3, 5, 0, Both pots hold 0 litres.",
    "99, 100, 50, Pot 1 holds 50 litres.",
    "1, 20000, 6000, Pot 2 holds 6000 litres.",
    "1000000000000000000, 999999999999999999, 1, Pot 1 holds 1 litre."
  })
  void tableRowsAreAlignedAndMatchOracleStates(long a, long b, long k, String expectedLastLine) {
    String input = a + " " + b + " " + k;
    List<String> moves = runPots(input).stdout().lines().skip(1).toList();
    List<String> lines = runPots(input, "--explain").stdout().lines().toList();
    assertThat(lines)
        .startsWith("A = " + a + ", B = " + b + ", K = " + k + ": " + moves.size() + " steps")
        .endsWith(expectedLastLine);
    List<State> printedStates = new ArrayList<>();
    for (String line : lines.subList(2, lines.size() - 1)) {
      Matcher row = ROW.matcher(line);
      assertThat(row.matches()).as(line).isTrue();
      int step = printedStates.size();
      assertThat(Integer.parseInt(row.group(1))).isEqualTo(step);
      assertThat(row.group(2)).isEqualTo(step == 0 ? "start" : moves.get(step - 1));
      assertThat(row.end(3)).isEqualTo(lines.get(1).indexOf("pot 1") + 5);
      assertThat(row.end(5)).isEqualTo(lines.get(1).length());
      State state = new State(Long.parseLong(row.group(3)), Long.parseLong(row.group(5)));
      assertBar(row.group(4), state.x(), a);
      assertBar(row.group(6), state.y(), b);
      printedStates.add(state);
    }
    assertThat(printedStates).isEqualTo(Oracle.replayMoves(a, b, moves));
  }

  private static void assertBar(String bar, long level, long capacity) {
    assertThat(bar.contains("#")).isEqualTo(level > 0);
    assertThat(bar.contains(".")).isEqualTo(level < capacity);
    double exactWidth = 10.0 * level / capacity;
    assertThat(bar.lastIndexOf('#') + 1.0).isBetween(exactWidth - 1, exactWidth + 1);
  }

  @Test
  void printsReasonForImpossibleCase() {
    assertThat(runPots("4 6 3\n3 5 6", "--explain").stdout())
        .isEqualTo(
            """
            A = 4, B = 6, K = 3: impossible
            Every measurable amount is a multiple of gcd(4, 6) = 2, and 3 is not.

            A = 3, B = 5, K = 6: impossible
            K = 6 is more than the larger pot holds, 5.
            """);
  }

  @Test
  void outputIsAsciiWithinEightyColumnsForTestSuite() {
    assertThat(runPots(runPots("", "cases").stdout(), "--explain").stdout().lines())
        .hasSizeGreaterThan(150)
        .allMatch(line -> line.matches("[ -~]{0,80}"));
  }
}
