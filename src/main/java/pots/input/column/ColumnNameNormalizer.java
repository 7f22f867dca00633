package pots.input.column;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Normalizes column names: {@code Capacity of potA} becomes the words "pot" and "a". */
final class ColumnNameNormalizer {
  /** Words that only describe a volume, and are dropped from a name. */
  private static final Set<String> STOP_WORDS =
      Set.of("capacity", "cap", "size", "volume", "litres", "liters", "l", "of", "in");

  /** ASCII whitespace, and the punctuation that separates the words of a name. */
  private static final String WORD_SEPARATORS = " \t\n\013\f\r_#.-";

  private ColumnNameNormalizer() {}

  /** Returns the lower-case words of {@code text} without stop words. Each bracket is a word. */
  static List<String> splitWords(String text) {
    String normalized = Normalizer.normalize(text, Normalizer.Form.NFKC); // Ａ becomes A.
    List<String> words = new ArrayList<>();
    int wordStart = 0;
    for (int i = 0; i < normalized.length(); i++) {
      char c = normalized.charAt(i);
      if (isWordSeparator(c)) {
        addWord(normalized.substring(wordStart, i), words);
        wordStart = i + 1;
      } else if (isOpeningBracket(c) || isClosingBracket(c)) {
        addWord(normalized.substring(wordStart, i), words);
        words.add(isOpeningBracket(c) ? "(" : ")");
        wordStart = i + 1;
      } else if (i > wordStart && isCamelCaseBoundary(normalized, i)) {
        addWord(normalized.substring(wordStart, i), words);
        wordStart = i;
      }
    }
    addWord(normalized.substring(wordStart), words);
    return words;
  }

  /** Returns the concatenated words of {@code text}: "pota(ml)" for {@code Size of pot A [ml]}. */
  static String normalizeName(String text) {
    return String.join("", splitWords(text));
  }

  /** Replaces each bracket pair in {@code text}, with its content, by a space. */
  static String removeUnits(String text) {
    StringBuilder result = new StringBuilder();
    int copiedLength = 0;
    int openIndex = 0;
    boolean isInBrackets = false;
    for (int i = 0; i < text.length(); i++) {
      if (!isInBrackets && isOpeningBracket(text.charAt(i))) {
        isInBrackets = true;
        openIndex = i;
      } else if (isInBrackets && isClosingBracket(text.charAt(i))) {
        isInBrackets = false;
        result.append(text, copiedLength, openIndex).append(' ');
        copiedLength = i + 1;
      }
    }
    return result.append(text, copiedLength, text.length()).toString();
  }

  private static boolean isOpeningBracket(char c) {
    return c == '(' || c == '[';
  }

  private static boolean isClosingBracket(char c) {
    return c == ')' || c == ']';
  }

  private static void addWord(String word, List<String> words) {
    String lowerCase = word.toLowerCase(Locale.ROOT);
    if (!lowerCase.isEmpty() && !STOP_WORDS.contains(lowerCase)) {
      words.add(lowerCase);
    }
  }

  private static boolean isWordSeparator(char c) {
    boolean isFormatCharacter = Character.getType(c) == Character.FORMAT;
    return isFormatCharacter || WORD_SEPARATORS.indexOf(c) >= 0;
  }

  /**
   * Returns whether a camelCase word starts at {@code index}, as at A and S in {@code potASize}.
   */
  private static boolean isCamelCaseBoundary(String text, int index) {
    if (!isInRange('A', 'Z', text.charAt(index))) {
      return false;
    }
    char previous = text.charAt(index - 1);
    boolean isAfterLowerCase = isInRange('a', 'z', previous) || isInRange('0', '9', previous);
    boolean isBeforeLowerCase =
        index + 1 < text.length() && isInRange('a', 'z', text.charAt(index + 1));
    return isAfterLowerCase || isBeforeLowerCase;
  }

  private static boolean isInRange(char first, char last, char c) {
    return c >= first && c <= last;
  }
}
