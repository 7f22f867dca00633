package pots.input.lexer;

/** The field delimiters. */
public enum Delimiter {
  TAB('\t'),
  COMMA(','),
  FULL_WIDTH_COMMA('，'),
  SEMICOLON(';'),
  FULL_WIDTH_SEMICOLON('；'),
  PIPE('|'),
  FULL_WIDTH_PIPE('｜'),
  BOX_DRAWING_PIPE('│'),

  /** Two or more spaces, or a tab, as between aligned columns. */
  MULTI_SPACE(' '),

  /** Any number of spaces or tabs. */
  SPACE(' ');

  /** The non-whitespace delimiter characters. */
  public static final String PUNCTUATION = ",，;；|｜│";

  /** The ASCII subset of {@link #PUNCTUATION}, which programs also write for empty fields. */
  public static final String ASCII_PUNCTUATION = ",;|";

  private static final Delimiter[] VALUES = values();

  private final char character;

  Delimiter(char character) {
    this.character = character;
  }

  /** Returns the delimiter for {@code character}, which is one of {@link #PUNCTUATION}. */
  public static Delimiter of(char character) {
    for (Delimiter delimiter : VALUES) {
      if (delimiter.character == character) {
        return delimiter;
      }
    }
    throw new IllegalArgumentException("not a delimiter: " + character);
  }

  /** Returns the ASCII equivalent of this delimiter. */
  public Delimiter toAscii() {
    return switch (this) {
      case FULL_WIDTH_COMMA -> COMMA;
      case FULL_WIDTH_SEMICOLON -> SEMICOLON;
      case FULL_WIDTH_PIPE, BOX_DRAWING_PIPE -> PIPE;
      default -> this;
    };
  }

  /** Returns whether this is a run of spaces, which cannot delimit an empty field. */
  public boolean isWhitespace() {
    return this == MULTI_SPACE || this == SPACE;
  }

  /** Returns whether this delimiter starts at {@code index} of {@code text}. */
  public boolean occursAt(String text, int index) {
    char c = text.charAt(index);
    if (c != character) {
      return c == '\t' && isWhitespace();
    }
    return this != MULTI_SPACE || text.startsWith("  ", index);
  }

  /** Returns whether {@code text} contains this delimiter. */
  public boolean occursIn(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (occursAt(text, i)) {
        return true;
      }
    }
    return false;
  }
}
