package pots.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import pots.testing.Oracle;
import pots.testing.Oracle.State;

/** Verifies the output of a command. Answers are verified by {@link Oracle}, not by Pots. */
interface OutputVerifier {
  /** Consumes the expected amount of {@code output}, and returns whether it is correct. */
  boolean isCorrect(BufferedReader output) throws IOException;

  /** Expects exactly {@code text}, ignoring the type of line terminator. */
  static OutputVerifier ofText(String text) {
    return output -> output.lines().toList().equals(text.lines().toList());
  }

  /** Expects any output that contains {@code substring}. */
  static OutputVerifier ofSubstring(String substring) {
    return output -> String.join("\n", output.lines().toList()).contains(substring);
  }

  /**
   * Expects one {@code --explain} heading with the minimum step count for each of {@code cases}.
   */
  static OutputVerifier ofHeadings(List<String> cases) {
    List<String> results = new ArrayList<>();
    for (String line : cases) {
      long[] values = Arrays.stream(line.split(" ")).mapToLong(Long::parseLong).toArray();
      results.add(formatFirstLine(Oracle.countSteps(values[0], values[1], values[2])));
    }
    return output ->
        output
            .lines()
            .filter(line -> line.startsWith("A = "))
            .map(line -> line.split(" ")[9])
            .toList()
            .equals(results);
  }

  private static String formatFirstLine(OptionalLong steps) {
    return steps.isPresent() ? Long.toString(steps.getAsLong()) : "impossible";
  }

  /**
   * Expects the minimum step count for each of {@code cases}, and valid moves if {@code withMoves}.
   */
  static OutputVerifier ofAnswers(Path cases, boolean withMoves) {
    return output -> {
      try (BufferedReader lines = Files.newBufferedReader(cases)) {
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
          if (!readAndVerifyAnswer(line.split(" "), withMoves, output)) {
            return false;
          }
        }
      }
      return true;
    };
  }

  private static boolean readAndVerifyAnswer(
      String[] numbers, boolean withMoves, BufferedReader output) throws IOException {
    long a = Long.parseLong(numbers[0]);
    long b = Long.parseLong(numbers[1]);
    long k = Long.parseLong(numbers[2]);
    OptionalLong steps = Oracle.countSteps(a, b, k);
    if (!formatFirstLine(steps).equals(output.readLine())) {
      return false;
    }
    if (steps.isEmpty() || !withMoves) {
      return true;
    }
    State state = State.EMPTY;
    for (long i = 0; i < steps.getAsLong(); i++) {
      state = state.applyMove(String.valueOf(output.readLine()), a, b);
    }
    return state.hasLevel(k);
  }
}
