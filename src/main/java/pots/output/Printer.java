package pots.output;

import pots.core.AnswerTooLongException;
import pots.core.Puzzle;
import pots.message.BadInputException;

/** An output format for answers. */
public interface Printer {
  /**
   * Prints the answer to {@code puzzle}, or nothing if it throws.
   *
   * @throws AnswerTooLongException if the answer exceeds the solver's step limit
   * @throws BadInputException if this format cannot represent the answer
   */
  void printAnswer(Puzzle puzzle) throws BadInputException;

  /** Prints any output that was deferred until the whole input was validated. */
  default void finishOutput() {}
}
