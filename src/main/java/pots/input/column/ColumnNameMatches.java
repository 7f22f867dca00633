package pots.input.column;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The column names in free text, in order: {@code Fill pot 2 to the goal} matches B, then K. */
public final class ColumnNameMatches {
  /** Characters that do not end a word, so that "C++" and "A's" match no name. */
  static final String WORD_PUNCTUATION = "'’+";

  /** Matches the word after "pot" in {@code pot 1} or {@code pot A's}. */
  private static final Pattern POT_IDENTIFIER =
      Pattern.compile("[ab12]([" + WORD_PUNCTUATION + "].*)?");

  /** The role of a pot noun without an identifier. */
  private static final ColumnRole UNIDENTIFIED_POT = ColumnRole.IGNORED;

  private final String text;
  private final List<ColumnRole> roles = new ArrayList<>();

  /** Finds the column names in {@code text}. */
  public ColumnNameMatches(String text) {
    this.text = text;
    for (String word : splitWords(text)) {
      ColumnRole role = ColumnRole.ofWord(word);
      if (role != ColumnRole.IGNORED) {
        roles.add(role);
      } else if (ColumnRole.POT_NOUNS.contains(word)) {
        roles.add(UNIDENTIFIED_POT);
      }
    }
  }

  /** Returns the normalized words of {@code text}, joining a pot noun with its identifier. */
  static List<String> splitWords(String text) {
    List<String> words = new ArrayList<>();
    for (String word : ColumnNameNormalizer.splitWords(removePunctuation(text))) {
      int lastIndex = words.size() - 1;
      boolean isAfterPotNoun =
          lastIndex >= 0 && ColumnRole.POT_NOUNS.contains(words.get(lastIndex));
      if (isAfterPotNoun && POT_IDENTIFIER.matcher(word).matches()) {
        words.set(lastIndex, words.get(lastIndex) + word);
      } else {
        words.add(word);
      }
    }
    return words;
  }

  private static String removePunctuation(String text) {
    StringBuilder result = new StringBuilder();
    int i = 0;
    while (i < text.length()) {
      int codePoint = text.codePointAt(i);
      i += Character.charCount(codePoint);
      boolean isInWord =
          Character.isLetterOrDigit(codePoint) || WORD_PUNCTUATION.indexOf(codePoint) >= 0;
      result.appendCodePoint(isInWord ? codePoint : ' ');
    }
    return result.toString();
  }

  /** Returns the text that was searched. */
  public String getText() {
    return text;
  }

  public int getMatchCount() {
    return roles.size();
  }

  /** Returns whether a name of {@code role} is matched. */
  public boolean containsRole(ColumnRole role) {
    return roles.contains(role);
  }

  /** Returns whether A, B and K are all matched. */
  public boolean containsAllRoles() {
    return roles.containsAll(ColumnRole.DEFAULT_ORDER);
  }

  /** Returns whether A, B or K is matched, other than {@code role}. */
  public boolean containsRoleOtherThan(ColumnRole role) {
    return roles.stream().anyMatch(other -> other != role && other != UNIDENTIFIED_POT);
  }

  /** Returns whether B is matched before A, or K before a pot. */
  public boolean isOutOfOrder() {
    return occursBefore(ColumnRole.B, roles.indexOf(ColumnRole.A))
        || occursBefore(ColumnRole.K, roles.indexOf(ColumnRole.A))
        || occursBefore(ColumnRole.K, roles.indexOf(ColumnRole.B))
        || occursBefore(ColumnRole.K, roles.lastIndexOf(UNIDENTIFIED_POT));
  }

  private boolean occursBefore(ColumnRole role, int index) {
    return containsRole(role) && roles.indexOf(role) < index;
  }
}
