package pots.input.lexer;

import java.util.OptionalLong;
import pots.core.Puzzle;

/** Parses an optional sign and digits, and delegates any other token to {@link DecimalParser}. */
public final class IntegerParser {
  /** The saturated value of a number that is too large for a case. */
  static final long OVERFLOW_VALUE = Puzzle.MAX + 1;

  private IntegerParser() {}

  /** Returns the value of {@code token}, or empty if it is not an integer. */
  public static OptionalLong parseInteger(String token) {
    return parseInteger(token.toCharArray(), 0, token.length());
  }

  /** Parses {@code text} from {@code startIndex} to {@code endIndex}, exclusive, as an integer. */
  static OptionalLong parseInteger(char[] text, int startIndex, int endIndex) {
    boolean isNegative = text[startIndex] == '-';
    int firstDigitIndex = isNegative || text[startIndex] == '+' ? startIndex + 1 : startIndex;
    int index = firstDigitIndex;
    long value = 0;
    for (; index < endIndex; index++) {
      int digit = Character.digit(text[index], 10);
      if (digit < 0) {
        break;
      }
      value = value > Puzzle.MAX / 10 ? OVERFLOW_VALUE : value * 10 + digit;
    }
    if (index > firstDigitIndex && (index == endIndex || isZeroFraction(text, index, endIndex))) {
      return OptionalLong.of(isNegative ? -value : value);
    }
    return DecimalParser.parseInteger(new String(text, startIndex, endIndex - startIndex));
  }

  /**
   * Returns whether the text at {@code pointIndex} is a decimal point and zeros, excluding the
   * ambiguous {@code .000}. {@link DecimalParser} accepts the same tokens, but a file of them then
   * takes over twice as long.
   */
  private static boolean isZeroFraction(char[] text, int pointIndex, int endIndex) {
    for (int i = pointIndex + 1; i < endIndex; i++) {
      if (text[i] != '0') {
        return false;
      }
    }
    int zeroCount = endIndex - pointIndex - 1;
    return text[pointIndex] == '.' && zeroCount > 0 && zeroCount != 3;
  }
}
