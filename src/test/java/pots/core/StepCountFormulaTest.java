package pots.core;

import static org.assertj.core.api.Assertions.assertThat;
import static pots.core.Puzzle.MAX;

import java.util.OptionalLong;
import java.util.Random;
import org.junit.jupiter.api.Test;
import pots.testing.Oracle;

class StepCountFormulaTest {
  private static void assertStepCount(long a, long b, long k) {
    OptionalLong expected = Oracle.countSteps(a, b, k);
    long scale = MAX / Math.max(k, Math.max(a, b));
    assertThat(StepCountFormula.countSteps(new Puzzle(a, b, k)))
        .as("%d %d %d", a, b, k)
        .isEqualTo(expected);
    assertThat(StepCountFormula.countSteps(new Puzzle(b * scale, a * scale, k * scale)))
        .as("%d %d %d, swapped and scaled", a, b, k)
        .isEqualTo(expected);
  }

  @Test
  void countStepsMatchesBigIntegerOracleForRandomCases() {
    Random random = new Random(3);
    for (int i = 0; i < 100_000; i++) {
      long a = 1 + (random.nextLong(MAX) >> (i % 2 * random.nextInt(60)));
      long b = 1 + (random.nextLong(MAX) >> (i % 3 * random.nextInt(30)));
      assertStepCount(a, b, random.nextLong(Math.max(a, b) + 1));
    }
  }

  @Test
  void countStepsMatchesBigIntegerOracleForBoundaryValues() {
    long fibonacci86 = 420_196_140_727_489_673L; // The worst case of Euclid's algorithm.
    long fibonacci87 = 679_891_637_638_612_258L;
    long[] boundaryValues = {
      1, 2, 3, fibonacci86, fibonacci87, MAX / 2 - 1, MAX / 2, MAX / 2 + 1, MAX - 2, MAX - 1, MAX
    };
    for (long a : boundaryValues) {
      for (long b : boundaryValues) {
        for (long k : boundaryValues) {
          assertStepCount(a, b, k);
        }
      }
    }
  }
}
