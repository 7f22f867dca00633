package pots.input.column;

import java.util.ArrayList;
import java.util.List;
import pots.input.delimited.DelimitedRecord;
import pots.input.lexer.Delimiter;

/**
 * Joins the words of a column name, such as {@code Pot A}, in a record delimited by single spaces.
 */
public final class ColumnNameJoiner {
  private static final int MAX_WORDS = 8;

  private ColumnNameJoiner() {}

  /** Returns the joined fields of {@code record}. {@code No Pot A Pot B Target K} has four. */
  public static List<String> joinNames(DelimitedRecord record) {
    List<String> words = record.fields();
    if (record.delimiter() != Delimiter.SPACE) {
      return words;
    }
    List<String> normalizedWords = words.stream().map(ColumnNameNormalizer::normalizeName).toList();
    List<String> fields = new ArrayList<>();
    int startIndex = 0;
    while (startIndex < words.size()) {
      int endIndex = findFieldEnd(normalizedWords, startIndex);
      fields.add(String.join(" ", words.subList(startIndex, endIndex)));
      startIndex = endIndex;
    }
    return fields;
  }

  /**
   * Returns the exclusive end of the longest name at {@code startIndex}, or else of that one word.
   */
  private static int findFieldEnd(List<String> normalizedWords, int startIndex) {
    int endIndex = startIndex + 1;
    String normalizedName = normalizedWords.get(startIndex);
    for (int i = startIndex + 1;
        i < Math.min(startIndex + MAX_WORDS, normalizedWords.size());
        i++) {
      normalizedName = normalizedName.concat(normalizedWords.get(i));
      if (ColumnRole.ofNormalizedName(normalizedName) != ColumnRole.IGNORED) {
        endIndex = i + 1;
      }
    }
    return endIndex;
  }
}
