package pots.input.lexer;

import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Defines whitespace for cases and for answers. */
public final class Whitespace {
  /** The end-of-file marker of legacy Windows programs. */
  static final String CTRL_Z = "\u001a";

  public static final String QUOTES = "\"“”";

  /** Characters that count as whitespace around the numbers of a case. */
  static final String PADDING = QUOTES + CTRL_Z;

  /** Whitespace outside Unicode's separator categories: HT, VT, FF, NEL, zero-width space, BOM. */
  private static final String OTHER_SPACES =
      new String(new char[] {'\t', 0x0b, '\f', 0x85, 0x200b, 0xfeff});

  private Whitespace() {}

  static boolean isLineTerminator(char c) {
    return c == '\n' || c == '\r';
  }

  /** Returns whether {@code c} is whitespace other than a line terminator. */
  static boolean isSpace(char c) {
    return Character.isSpaceChar(c) || OTHER_SPACES.indexOf(c) >= 0;
  }

  /** Returns whether {@code c} may pad a field. The ASCII double quote may not: it encloses one. */
  public static boolean isFieldPadding(char c) {
    if (c >= ' ' && c <= '~') {
      return c == ' ';
    }
    return isSpace(c) || PADDING.indexOf(c) >= 0;
  }

  /** Returns {@code text} without leading and trailing {@link #isFieldPadding padding}. */
  public static String stripPadding(String text) {
    int startIndex = 0;
    int endIndex = text.length();
    while (startIndex < endIndex && isFieldPadding(text.charAt(startIndex))) {
      startIndex++;
    }
    while (startIndex < endIndex && isFieldPadding(text.charAt(endIndex - 1))) {
      endIndex--;
    }
    return text.substring(startIndex, endIndex);
  }

  /**
   * Returns the tokens of {@code answer}, with one space for each run of whitespace that follows a
   * token. Returns the empty string if there is no token.
   */
  public static String collapseWhitespace(String answer) {
    StringBuilder collapsed = new StringBuilder();
    boolean isAfterToken = false;
    for (int i = 0; i < answer.length(); i++) {
      char c = answer.charAt(i);
      boolean isInToken = isAnswerTokenChar(c);
      if (isInToken) {
        collapsed.append(c);
      } else if (isAfterToken) {
        collapsed.append(' ');
      }
      isAfterToken = isInToken;
    }
    return collapsed.toString();
  }

  /** Returns the tokens of {@code answer} lazily, so that a long line is not copied. */
  public static Stream<String> streamTokens(String answer) {
    return IntStream.range(0, answer.length())
        .filter(index -> isTokenStart(answer, index))
        .mapToObj(index -> answer.substring(index, findTokenEnd(answer, index)));
  }

  private static boolean isTokenStart(String answer, int index) {
    return isAnswerTokenChar(answer.charAt(index))
        && (index == 0 || !isAnswerTokenChar(answer.charAt(index - 1)));
  }

  private static int findTokenEnd(String answer, int startIndex) {
    int endIndex = startIndex;
    while (endIndex < answer.length() && isAnswerTokenChar(answer.charAt(endIndex))) {
      endIndex++;
    }
    return endIndex;
  }

  private static boolean isAnswerTokenChar(char c) {
    return !isSpace(c) && !isLineTerminator(c) && CTRL_Z.indexOf(c) < 0;
  }
}
