package pots.core;

/**
 * One case: measure {@code k} litres with pots of {@code a} and {@code b} litres.
 *
 * @param a the capacity of pot 1, from 1 to {@link #MAX}
 * @param b the capacity of pot 2, from 1 to {@link #MAX}
 * @param k the target, from 0 to {@link #MAX}
 */
public record Puzzle(long a, long b, long k) {
  /** The largest capacity or target, 10^18. */
  public static final long MAX = 1_000_000_000_000_000_000L;

  /** The largest capacity in POJ's input. */
  public static final int POJ_MAX_CAPACITY = 100;

  /**
   * Throws {@link IllegalArgumentException} if {@code a}, {@code b} or {@code k} is out of range.
   */
  public Puzzle {
    checkRange(0, a);
    checkRange(1, b);
    checkRange(2, k);
  }

  /**
   * Validates {@code value} as one parameter of a case.
   *
   * @param parameterIndex 0 for A, 1 for B, 2 for K
   * @throws IllegalArgumentException if {@code value} is out of range; the message names the
   *     parameter and its range
   */
  public static void checkRange(int parameterIndex, long value) {
    if (value < getMinValue(parameterIndex) || value > MAX) {
      // The parser saturates on overflow, so such a value may differ from its source text.
      String found =
          value > MAX ? "a larger value" : value < -MAX ? "a negative value" : Long.toString(value);
      throw new IllegalArgumentException(
          getParameterName(parameterIndex)
              + " must be "
              + formatRange(parameterIndex)
              + ", got "
              + found);
    }
  }

  /** Returns "A", "B" or "K" for {@code parameterIndex} 0, 1 or 2. */
  public static String getParameterName(int parameterIndex) {
    return "ABK".substring(parameterIndex, parameterIndex + 1);
  }

  /** Returns the valid range for {@code parameterIndex}, such as "from 1 to 10^18". */
  public static String formatRange(int parameterIndex) {
    return "from " + getMinValue(parameterIndex) + " to 10^18";
  }

  private static int getMinValue(int parameterIndex) {
    return parameterIndex == 2 ? 0 : 1;
  }

  /** Returns max(A, B). */
  public long getMaxCapacity() {
    return Math.max(a, b);
  }

  /** Returns the case in POJ's input format, such as {@code 3 5 4}. */
  @Override
  public String toString() {
    return a + " " + b + " " + k;
  }
}
