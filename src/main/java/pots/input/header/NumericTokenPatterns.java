package pots.input.header;

import java.util.List;
import java.util.regex.Pattern;
import pots.input.column.ColumnRole;
import pots.input.lexer.Delimiter;
import pots.input.lexer.Whitespace;

/** Matches the numeric tokens in free text: numbers, and placeholders for them such as NaN. */
public final class NumericTokenPatterns {
  /** Matches 3, 3.5 or 3.0e+00. */
  private static final String NUMBER = "\\p{Nd}++(?:\\.\\d++(?:e[+-]?\\d++)?)?";

  /** Matches any word after a #, such as #REF, since error values differ between languages. */
  private static final String HASH_PREFIXED_WORD = "#\\p{L}++";

  /** Missing-value placeholders and English numerals. */
  private static final List<String> NUMBER_WORDS =
      List.of(
          "nan", "na", "n/a", "null", "none", "inf", "zero", "one", "two", "three", "four", "five",
          "six", "seven", "eight", "nine", "ten");

  /** Matches a word character in any script. The meaning of \b differs between JDK 17 and 19. */
  private static final String WORD_CHARACTER = "[\\p{L}\\p{M}\\p{Nd}_]";

  /** Matches "ten", but not the suffix of "größten". */
  private static final String NUMBER_WORD =
      "(?<!"
          + WORD_CHARACTER
          + ")(?:"
          + String.join("|", NUMBER_WORDS)
          + ")(?!"
          + WORD_CHARACTER
          + ")";

  /** Matches a number or a placeholder for one: 3, #REF or five. */
  private static final Pattern NUMERIC_TOKEN =
      Pattern.compile("(?i:" + NUMBER + "|" + HASH_PREFIXED_WORD + "|" + NUMBER_WORD + ")");

  /** Matches the delimiter and optional name between two tokens, as in {@code 3, B=5}. */
  private static final String TOKEN_SEPARATOR = "[\\h\"" + Delimiter.PUNCTUATION + "]++(\\w=)?";

  /** Matches {@code 3 5 4} or {@code A=3, B=5, K=4}, but not {@code 5, 2027, 9:20}. */
  private static final Pattern THREE_NUMERIC_TOKENS =
      Pattern.compile(NUMERIC_TOKEN + "(" + TOKEN_SEPARATOR + NUMERIC_TOKEN + "){2}(?!:)");

  /** Matches 2027-01-05 or 5.1.2027. */
  private static final String DATE =
      "\\d{4}(?<iso>[-/.])\\d\\d\\k<iso>\\d\\d|\\d\\d?(?<local>[-/.])\\d\\d?\\k<local>\\d{4}";

  /** Matches 13:20 or 13:20:05. */
  private static final String TIME = "\\d\\d:\\d\\d(:\\d\\d)?";

  /** Matches {@code Pot #2}, or the prefix of {@code jug1_max}. */
  private static final String NUMBERED_POT =
      "(?i:(?<![a-z])(?:" + String.join("|", ColumnRole.POT_NOUNS) + ")[ _#-]*[12](?![a-z]))";

  /** Matches a date, a time or a numbered pot, as in {@code 数据2024-01-05}. */
  private static final Pattern NON_VALUE_DIGITS =
      Pattern.compile("(?<!\\d)(" + DATE + "|" + TIME + "|" + NUMBERED_POT + ")(?!\\d)");

  private NumericTokenPatterns() {}

  /** Returns whether {@code field} is text. Returns false for {@code NaN} and {@code A=3}. */
  public static boolean isTextField(String field) {
    if (field.startsWith("#") || field.contains("=") || NUMERIC_TOKEN.matcher(field).matches()) {
      return false;
    }
    return field.codePoints().anyMatch(Character::isLetter);
  }

  /** Returns {@code text} without dates, times and numbered pots. */
  static String removeNonValueDigits(String text) {
    return NON_VALUE_DIGITS.matcher(text).replaceAll("");
  }

  static long countNumericTokens(String text) {
    return NUMERIC_TOKEN.matcher(text).results().count();
  }

  /** Replaces each numeric token in {@code text} with a space. */
  static String maskNumericTokens(String text) {
    return NUMERIC_TOKEN.matcher(text).replaceAll(" ");
  }

  /** Returns whether {@code text} has three adjacent numeric tokens. A date counts as a word. */
  static boolean hasThreeAdjacentNumbers(String text) {
    return THREE_NUMERIC_TOKENS.matcher(NON_VALUE_DIGITS.matcher(text).replaceAll("x")).find();
  }

  /**
   * Returns whether {@code text} starts with three adjacent numeric tokens, and so has no label.
   */
  static boolean startsWithThreeNumbers(String text) {
    return THREE_NUMERIC_TOKENS
        .matcher(Whitespace.stripPadding(text.replace('"', ' ')))
        .lookingAt();
  }
}
