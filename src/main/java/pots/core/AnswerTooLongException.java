package pots.core;

/** Thrown if an answer has more than {@link Solver#MAX_STEPS} steps. */
public final class AnswerTooLongException extends RuntimeException {
  private static final long serialVersionUID = 1;

  AnswerTooLongException(Puzzle puzzle, long stepCount) {
    super(
        "the answer to "
            + puzzle
            + " has "
            + stepCount
            + " steps; the limit is "
            + Solver.MAX_STEPS);
  }
}
