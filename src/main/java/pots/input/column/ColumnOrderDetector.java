package pots.input.column;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pots.input.delimited.DelimitedRecord;
import pots.input.delimited.DelimiterDetector;
import pots.input.lexer.Delimiter;
import pots.input.lexer.Whitespace;

/**
 * Detects a column order other than A, B, K in text that is not a header. {@code Columns: K A B}
 * and {@code goal,small,big} state one; {@code K = A + B} does not.
 */
public final class ColumnOrderDetector {
  /** Characters that may separate the names of a list, besides whitespace and delimiters. */
  private static final String LIST_PUNCTUATION = "/()\\[\\]{}" + Whitespace.QUOTES;

  /** Matches punctuation that is neither in a name nor between names, such as "=" or ":". */
  private static final String OTHER_PUNCTUATION =
      "[^\\p{L}\\p{Nd}\\h_#.\\-"
          + ColumnNameMatches.WORD_PUNCTUATION
          + Delimiter.PUNCTUATION
          + LIST_PUNCTUATION
          + "]";

  /** Matches a period or a minus sign, as in {@code B-A}, but not in {@code jug-1}. */
  private static final String PERIOD_OR_MINUS =
      "[.-](?<!(?i:" + String.join("|", ColumnRole.POT_NOUNS) + ").)";

  /** Matches the end of a list, such as the period in {@code Find K. A and B are coprime}. */
  private static final Pattern LIST_TERMINATOR =
      Pattern.compile(OTHER_PUNCTUATION + "|" + PERIOD_OR_MINUS);

  /** Matches {@code <pot A>}, but no part of {@code K < A < B}. */
  private static final Pattern ANGLE_BRACKETED = Pattern.compile("<(\\w[\\w ]*+)>");

  private ColumnOrderDetector() {}

  /** Returns whether the text of {@code matches} lists the columns in a non-default order. */
  public static boolean hasNonDefaultOrder(ColumnNameMatches matches) {
    String text = matches.getText();
    return hasFieldAtWrongIndex(text) || (matches.containsAllRoles() && hasNamesOutOfOrder(text));
  }

  /**
   * Returns whether {@code text} has three delimited fields, with a name at a non-default index.
   */
  private static boolean hasFieldAtWrongIndex(String text) {
    DelimitedRecord record = DelimiterDetector.splitLine(Whitespace.stripPadding(text));
    if (record.delimiter().isWhitespace() || record.getSignificantFields().size() != 3) {
      return false;
    }
    List<ColumnRole> roles = ColumnRoleResolver.resolveRoles(record.getSignificantFields());
    for (int i = 0; i < 3; i++) {
      if (roles.get(i) != ColumnRole.IGNORED && roles.get(i) != ColumnRole.DEFAULT_ORDER.get(i)) {
        return true;
      }
    }
    return false;
  }

  /** Tests for three adjacent names in a non-default order. Brackets enclose units or names. */
  private static boolean hasNamesOutOfOrder(String text) {

    String withoutAngleBrackets =
        ANGLE_BRACKETED.matcher(text).replaceAll(ColumnOrderDetector::unwrapColumnName);
    String withoutUnits = ColumnNameNormalizer.removeUnits(withoutAngleBrackets);
    return hasSegmentOutOfOrder(withoutAngleBrackets)
        || (!withoutUnits.equals(withoutAngleBrackets) && hasSegmentOutOfOrder(withoutUnits));
  }

  private static String unwrapColumnName(MatchResult match) {
    boolean isName = ColumnRole.of(match.group(1)) != ColumnRole.IGNORED;
    return Matcher.quoteReplacement(isName ? " " + match.group(1) + " " : match.group());
  }

  private static boolean hasSegmentOutOfOrder(String text) {
    return LIST_TERMINATOR
        .splitAsStream(text)
        .map(ColumnNameMatches::splitWords)
        .anyMatch(ColumnOrderDetector::isOutOfOrder);
  }

  /** Returns whether {@code words} has three consecutive distinct names in a non-default order. */
  private static boolean isOutOfOrder(List<String> words) {
    List<ColumnRole> sequence = new ArrayList<>();
    for (String word : words) {
      ColumnRole role = ColumnRole.ofWord(word);
      if (role != ColumnRole.IGNORED) {
        sequence.subList(0, sequence.indexOf(role) + 1).clear(); // "Target K" is one name.
        sequence.add(role);
      } else if (!word.equals("and")) {
        sequence.clear();
      }
      if (sequence.equals(ColumnRole.DEFAULT_ORDER)) {
        sequence.clear();
      } else if (sequence.size() == 3) {
        return true;
      }
    }
    return false;
  }
}
