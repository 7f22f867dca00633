package pots.input.delimited;

import pots.input.lexer.Delimiter;

/** Splits a line whose delimiter is unknown. */
public final class DelimiterDetector {
  private DelimiterDetector() {}

  /**
   * Splits {@code line} at the first delimiter type that yields three fields: punctuation or tabs,
   * then multiple spaces. Falls back to single spaces.
   */
  public static DelimitedRecord splitLine(String line) {
    DelimitedRecord byPunctuation = splitAtBestPunctuation(line);
    boolean mayContinue = byPunctuation.hasOpenQuote() && byPunctuation.getFieldCount() > 1;
    if (byPunctuation.getSignificantFields().size() >= 3 || mayContinue) {
      return byPunctuation;
    }
    String trimmedLine = stripTrailingDelimiters(line);
    DelimitedRecord byMultiSpace = RecordSplitter.splitRecord(trimmedLine, Delimiter.MULTI_SPACE);
    return byMultiSpace.getFieldCount() >= 3
        ? byMultiSpace
        : RecordSplitter.splitRecord(trimmedLine, Delimiter.SPACE);
  }

  /** Splits at the delimiter that yields the most fields. An open quote counts as one more. */
  private static DelimitedRecord splitAtBestPunctuation(String line) {
    DelimitedRecord best = RecordSplitter.splitRecord(line, Delimiter.TAB);
    for (char character : Delimiter.PUNCTUATION.toCharArray()) {
      if (line.indexOf(character) >= 0) {
        DelimitedRecord candidate = RecordSplitter.splitRecord(line, Delimiter.of(character));
        int fieldCount = candidate.getFieldCount() + (candidate.hasOpenQuote() ? 1 : 0);
        if (fieldCount > best.getFieldCount()) {
          best = candidate;
        }
      }
    }
    return best;
  }

  /** Removes a spreadsheet's padding, which turns {@code K A B} into {@code K A B,,}. */
  private static String stripTrailingDelimiters(String line) {
    int endIndex = line.length();
    while (endIndex > 0 && Delimiter.ASCII_PUNCTUATION.indexOf(line.charAt(endIndex - 1)) >= 0) {
      endIndex--;
    }
    return line.substring(0, endIndex);
  }
}
