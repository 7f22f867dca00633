package pots.input.lexer;

import java.math.BigDecimal;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/** Parses integers in decimal or exponent notation, such as 3.0 and 3E+00. */
public final class DecimalParser {
  /** The requirement that a token with a fraction or a non-digit violates. */
  public static final String INTEGER_REQUIREMENT = "an integer";

  /** The requirement that a token with digit groups or implicit digits violates. */
  public static final String PLAIN_DIGITS_REQUIREMENT =
      "plain digits, without a thousands separator or exponent";

  /** Matches a number with thousands separators, such as 1.000, 1,500 or 1'500'000. */
  private static final Pattern DIGIT_GROUPS = Pattern.compile("[+-]?\\d+(?:[.,'’_\\h]\\d{3})+");

  /** Matches 3.5 or 0.5e1, with an exponent in the range of {@link BigDecimal}. */
  private static final Pattern DECIMAL = Pattern.compile("[+-]?\\d+(\\.\\d+)?([eE][+-]?\\d{1,9})?");

  /** Matches any exponent notation, such as .5e1 or 1e99999999999. */
  private static final Pattern ANY_EXPONENT = Pattern.compile("[+-]?[\\d.]+[eE][+-]?\\d+");

  private DecimalParser() {}

  /**
   * Returns the value of {@code token}, or empty unless it is an integer with all digits explicit.
   */
  static OptionalLong parseInteger(String token) {
    String ascii = normalizeDigits(token);
    if (DIGIT_GROUPS.matcher(ascii).matches() || !DECIMAL.matcher(ascii).matches()) {
      return OptionalLong.empty();
    }
    BigDecimal number = new BigDecimal(ascii);
    if (hasImplicitDigits(number) || number.stripTrailingZeros().scale() > 0) {
      return OptionalLong.empty();
    }
    long magnitude = number.abs().min(BigDecimal.valueOf(IntegerParser.OVERFLOW_VALUE)).longValue();
    return OptionalLong.of(number.signum() * magnitude);
  }

  /** Returns the requirement that {@code token} violates, if {@link #parseInteger} rejects it. */
  public static String getViolatedRequirement(String token) {
    String ascii = normalizeDigits(token);
    if (DIGIT_GROUPS.matcher(ascii).matches()) {
      return PLAIN_DIGITS_REQUIREMENT;
    }
    if (DECIMAL.matcher(ascii).matches()) {
      return hasImplicitDigits(new BigDecimal(ascii))
          ? PLAIN_DIGITS_REQUIREMENT
          : INTEGER_REQUIREMENT;
    }
    return ANY_EXPONENT.matcher(ascii).matches() ? PLAIN_DIGITS_REQUIREMENT : INTEGER_REQUIREMENT;
  }

  /** Returns whether trailing digits may have been lost by rounding, as in 1.23457E+17. */
  private static boolean hasImplicitDigits(BigDecimal number) {
    return number.scale() < 0;
  }

  private static String normalizeDigits(String token) {
    StringBuilder ascii = new StringBuilder();
    for (int codePoint : token.codePoints().toArray()) {
      ascii.appendCodePoint(
          Character.isDigit(codePoint) ? '0' + Character.digit(codePoint, 10) : codePoint);
    }
    return ascii.toString();
  }
}
