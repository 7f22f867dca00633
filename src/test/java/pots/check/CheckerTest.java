package pots.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pots.check.Verdict.VerdictType;
import pots.message.BadInputException;
import pots.testing.Oracle;

class CheckerTest {
  private static Verdict checkOutput(String input, String output)
      throws IOException, BadInputException {
    return Checker.checkAllCases(
        new ByteArrayInputStream(input.getBytes(UTF_8)),
        new ByteArrayInputStream(output.getBytes(UTF_8)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1\nFILL(1)\nimpossible\n0\n",
        "1\nFILL(2)\nimpossible\n0\n",
        " 1 FILL(2)\t\n\n impossible 0",
        "\ufeff1\r\nFILL(1)\r\nimpossible\r\n0\r\n\u001a", // with a BOM and Ctrl-Z
        "1 FILL(1) impossible 0\u001a\n"
      })
  void acceptsEitherShortestAnswerWithAnyWhitespace(String output) throws Exception {
    assertThat(checkOutput("7 7 7\n2 4 3\n3 5 0", output))
        .isEqualTo(new Verdict(VerdictType.ACCEPTED, "3 correct answers"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3 5 2 | 2/FILL(1)/POUR(1,2)         | line 3: expected K = 2 in a pot, got final levels 0 and 3
          3 5 5 | 2/FILL(2)/DROP(2)           | line 3: expected K = 5 in a pot, got final levels 0 and 0
          3 5 2 | 3/DROP(1)/FILL(2)/POUR(2,1) | line 1: not a shortest sequence: expected 2 steps, got 3
          3 5 4 | /impossible                 | line 2: expected 6 steps, got "impossible"
          2 4 3 | 1/FILL(1)                   | gcd(2, 4) = 2, and 3 is not
          3 5 3 | 0 0/1/FILL(1)               | line 1: step count is 0, but more output follows
          2 4 5 | 0                           | K = 5 is more than the larger pot holds, 4
          """)
  void wrongAnswerVerdictHasReasonAndLineNumber(String input, String lines, String expectedText)
      throws Exception {
    Verdict verdict = checkOutput("1 1 1\n" + input, "1 FILL(1) " + lines.replace('/', '\n'));
    assertThat(verdict.type()).isEqualTo(VerdictType.WRONG_ANSWER);
    assertThat(verdict.reason())
        .startsWith("case 2 (" + input + "), output line")
        .contains(expectedText);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                             | line 1: expected a step count
          Impossible                     | or "impossible", got "Impossible"
          -1                             | got "-1"
          02/FILL(2)/POUR(2,1)           | got "02"
          2/fill(2)/POUR(2,1)            | line 2: expected a move, got "fill(2)"; valid moves:
          2/FILL(2)/POUR(2, 1)           | POUR(2,1), POUR(1,2)]
          2/FILL(2)/POUR(1,1)            | line 3: expected a move, got "POUR(1,1)"
          3/FILL(2)/POUR(2,1)/           | line 3: step count is 3, but 2 moves follow
          1/FILL(2)/POUR(2,1)            | line 3: step count is 1, but more moves follow
          2/FILL(2)/POUR(2,1)/done       | line 4: expected end of output after the last answer, got "done"
          999999999999999999999/FILL(2)  | step count is 999999999999999999999, but 1 move follows
          2/\032/FILL(2)/POUR(2,1)       | line 3: expected end of output after Ctrl-Z
          """)
  void formatErrorVerdictHasReasonAndLineNumber(String lines, String expectedText)
      throws Exception {
    Verdict verdict = checkOutput("3 5 2", lines.replace('/', '\n'));
    assertThat(verdict.type()).isEqualTo(VerdictType.WRONG_FORMAT);
    assertThat(verdict.reason()).contains(expectedText);
  }

  @ParameterizedTest
  @ValueSource(strings = {"impossible", "1 FILL(1)", "0"})
  void reportsMissingMovesAtStartOfNextAnswer(String next) throws Exception {
    Verdict verdict = checkOutput("3 5 2\n3 5 3", "2\nFILL(2)\n" + next);
    assertThat(verdict.type()).isEqualTo(VerdictType.WRONG_FORMAT);
    assertThat(verdict.reason()).endsWith("output line 3: step count is 2, but 1 move follows");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r", " \n", "\n\n"})
  void countsLinesWithAnyLineTerminator(String terminator) throws Exception {
    String output =
        "20001" + terminator + ("FILL(1)" + terminator).repeat(20_000) + "FILL(1))" + terminator;
    int lineNumber = terminator.equals("\n\n") ? 40_003 : 20_002;
    assertThat(checkOutput("3 5 3", output).reason())
        .contains("line " + lineNumber + ": expected a move, got \"FILL(1))\"");
  }

  @Test
  void limitsWhitespaceRunAndExtraMovesToOneMillion() throws Exception {
    String space = "\n" + " ".repeat(999_999);
    assertThat(checkOutput("3 5 3", "1" + space + "FILL(1)" + space).isAccepted()).isTrue();
    assertThat(checkOutput("3 5 3", "1" + space + " FILL(1)").reason())
        .contains("more than 1000000 consecutive");
    String moves = "\nFILL(1)".repeat(1_000_001);
    assertThat(checkOutput("3 5 3", "1000001" + moves).reason())
        .contains("expected 1 step, got 1000001");
    assertThat(checkOutput("3 5 3", "1000002" + moves + " FILL(1)").reason())
        .contains("by more than 1000000 moves");
  }

  @Test
  void invalidInputTakesPrecedenceOverWrongAnswer() {
    assertThatThrownBy(() -> checkOutput("3 5 4\n3 5 4\n3 5 4\nx", "impossible"))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("line 4");
  }

  @Test
  void verdictsForRandomMutationsMatchOracle() throws Exception {
    Random random = new Random(5);
    Set<VerdictType> seenTypes = EnumSet.noneOf(VerdictType.class);
    for (int i = 0; i < 20_000; i++) {
      int a = random.nextInt(1, 9);
      int b = random.nextInt(1, 9);
      int k = random.nextInt(9);
      Optional<List<String>> correctMoves = new Oracle.GridSearch(a, b).findMoves(k);
      List<String> moves = new ArrayList<>(correctMoves.orElse(List.of()));
      String firstLine = correctMoves.isEmpty() ? "impossible" : String.valueOf(moves.size());
      for (int mutationCount = random.nextInt(3); mutationCount > 0; mutationCount--) {
        mutateMoves(moves, random);
      }
      firstLine = random.nextBoolean() ? firstLine : String.valueOf(moves.size());

      VerdictType expected;
      if (firstLine.equals("impossible")) {
        expected = moves.isEmpty() ? VerdictType.ACCEPTED : VerdictType.WRONG_FORMAT;
      } else if (Integer.parseInt(firstLine) != moves.size()) {
        expected = VerdictType.WRONG_FORMAT;
      } else {
        boolean reachesTarget = Oracle.replayMoves(a, b, moves).get(moves.size()).hasLevel(k);
        expected =
            reachesTarget && correctMoves.get().size() == moves.size()
                ? VerdictType.ACCEPTED
                : VerdictType.WRONG_ANSWER;
      }
      String input = a + " " + b + " " + k;
      String output = firstLine + "\n" + String.join("\n", moves);
      assertThat(checkOutput(input, output).type()).as("%s: %s", input, output).isEqualTo(expected);
      seenTypes.add(expected);
    }
    assertThat(seenTypes).hasSize(3);
  }

  /** Removes, inserts or replaces one move. */
  private static void mutateMoves(List<String> moves, Random random) {
    int index = random.nextInt(moves.size() + 1);
    if (index < moves.size() && random.nextBoolean()) {
      moves.remove(index);
    }
    if (random.nextInt(3) > 0) {
      moves.add(index, Oracle.MOVES.get(random.nextInt(6)));
    }
  }
}
