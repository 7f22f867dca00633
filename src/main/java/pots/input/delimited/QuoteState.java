package pots.input.delimited;

import pots.input.lexer.Whitespace;

/** The state machine for a field that starts with a double quote. */
enum QuoteState {
  /** Outside quotes, in a field without a line break. */
  CLOSED,

  /** Inside quotes, in a field without a line break. */
  OPEN,

  /** Inside quotes, after a line break. */
  MULTILINE_OPEN,

  /** After the closing quote of a multiline field. */
  MULTILINE_CLOSED,

  /** Text followed the closing quote of a multiline field, so that quote belongs to a later row. */
  UNTERMINATED;

  boolean isOpen() {
    return this != CLOSED && this != MULTILINE_CLOSED;
  }

  /** Returns the state after the character {@code c}. */
  QuoteState getNextState(char c) {
    if (c == '"') {
      return switch (this) {
        case CLOSED -> OPEN;
        case OPEN -> CLOSED;
        case MULTILINE_OPEN -> MULTILINE_CLOSED;
        case MULTILINE_CLOSED -> MULTILINE_OPEN;
        case UNTERMINATED -> UNTERMINATED;
      };
    }
    if (this == OPEN && c == '\n') {
      return MULTILINE_OPEN;
    }
    boolean isTextAfterClosingQuote =
        this == MULTILINE_CLOSED ? !Whitespace.isFieldPadding(c) : this == CLOSED && c == '\n';
    return isTextAfterClosingQuote ? UNTERMINATED : this;
  }
}
