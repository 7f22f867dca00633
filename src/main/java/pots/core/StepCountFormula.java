package pots.core;

import java.util.OptionalLong;

/** Computes the length of a shortest answer without a search. See docs/algorithm.md. */
public final class StepCountFormula {
  private StepCountFormula() {}

  /** Returns the minimum step count, or empty if impossible. O(log) time, O(1) space. */
  public static OptionalLong countSteps(Puzzle puzzle) {
    long k = puzzle.k();
    if (k > puzzle.getMaxCapacity()) {
      return OptionalLong.empty();
    }
    if (k == 0 || k == puzzle.a() || k == puzzle.b()) {
      return OptionalLong.of(k == 0 ? 0 : 1);
    }
    return countStepsByEuclid(puzzle.getMaxCapacity(), Math.min(puzzle.a(), puzzle.b()), k);
  }

  /**
   * Solves u * p + v * q = k, for p > k > 0 and p >= q, and derives the step count from u and v.
   *
   * <p>The extended Euclidean algorithm yields remainders r = x * p + y * q, and k is decomposed
   * greedily into multiples of them. Nothing overflows: no |x| or |y| exceeds 10^18, and since
   * {@code multiple <= quotient}, |u| and |v| are at most the sum of the last two |x| or |y|.
   */
  private static OptionalLong countStepsByEuclid(long p, long q, long k) {
    long remainder = k;
    long u = 0;
    long v = 0;
    long r0 = p;
    long x0 = 1;
    long y0 = 0;
    long r1 = q;
    long x1 = 0;
    long y1 = 1;
    while (r1 != 0) {
      long multiple = remainder / r1;
      remainder -= multiple * r1;
      u += multiple * x1;
      v += multiple * y1;
      long quotient = r0 / r1;
      final long r2 = r0 - quotient * r1;
      final long x2 = x0 - quotient * x1;
      final long y2 = y0 - quotient * y1;
      r0 = r1;
      x0 = x1;
      y0 = y1;
      r1 = r2;
      x1 = x2;
      y1 = y2;
    }
    if (remainder != 0) {
      return OptionalLong.empty(); // r0 is the gcd, and it does not divide k.
    }
    return OptionalLong.of(
        Math.min(
            countStepsInDirection(p, q, k, r0, u, -v), countStepsInDirection(q, p, k, r0, v, -u)));
  }

  /**
   * Returns the step count for pouring only from {@code source} to {@code sink}, given that
   * fillCount * source - dropCount * sink = k.
   */
  private static long countStepsInDirection(
      long source, long sink, long k, long gcd, long fillCount, long dropCount) {
    // Solutions differ by whole cycles. Select the smallest non-negative dropCount.
    long cycleCount = Math.floorDiv(dropCount, source / gcd);
    long fillAndDropCount = fillCount + dropCount - cycleCount * ((source + sink) / gcd);
    return 2 * fillAndDropCount - (k < source ? 2 : 0);
  }
}
