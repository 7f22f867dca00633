package pots.input.delimited;

import pots.input.lexer.Delimiter;

/** Determines whether a {@code #} in a record starts a comment or is part of a field. */
@FunctionalInterface
public interface CommentRule {
  /** Treats every {@code #} as field text. */
  CommentRule NO_COMMENTS = (delimiter, fieldIndex, isAfterText) -> false;

  /**
   * Returns whether the {@code #} starts a comment.
   *
   * @param delimiter the delimiter of the record
   * @param fieldIndex the index of the field that contains the {@code #}
   * @param isAfterText whether that field has text before the {@code #}
   */
  boolean isCommentStart(Delimiter delimiter, int fieldIndex, boolean isAfterText);
}
