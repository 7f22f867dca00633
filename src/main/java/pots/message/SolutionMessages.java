package pots.message;

import java.math.BigInteger;
import java.util.Optional;
import pots.core.MoveSequence;
import pots.core.Puzzle;
import pots.core.State;

/** The text about a solution that {@code --explain}, {@code --svg} and the checker share. */
public final class SolutionMessages {
  private SolutionMessages() {}

  /** Returns the parameters of {@code puzzle} and the step count of {@code answer}. */
  public static String formatHeading(Puzzle puzzle, Optional<MoveSequence> answer) {
    String result =
        answer.isPresent()
            ? MessageFormatter.formatCount(answer.get().length(), "step")
            : MessageFormatter.IMPOSSIBLE;
    return "A = " + puzzle.a() + ", B = " + puzzle.b() + ", K = " + puzzle.k() + ": " + result;
  }

  /** Returns a sentence that names the pot with level {@code k} in {@code finalState}. */
  public static String formatFinalState(State finalState, long k) {
    String subject = finalState.level1() == k ? "Pot 1 holds " : "Pot 2 holds ";
    return (finalState.level1() == finalState.level2() ? "Both pots hold " : subject)
        + MessageFormatter.formatCount(k, "litre")
        + ".";
  }

  /** Returns {@link #formatImpossibleReason} as a sentence. */
  public static String formatImpossibleSentence(Puzzle puzzle) {
    String reason = formatImpossibleReason(puzzle);
    return Character.toUpperCase(reason.charAt(0)) + reason.substring(1) + ".";
  }

  /** Returns the reason that {@code puzzle} is impossible, with its values. */
  public static String formatImpossibleReason(Puzzle puzzle) {
    if (puzzle.k() > puzzle.getMaxCapacity()) {
      return "K = " + puzzle.k() + " is more than the larger pot holds, " + puzzle.getMaxCapacity();
    }
    BigInteger gcd = BigInteger.valueOf(puzzle.a()).gcd(BigInteger.valueOf(puzzle.b()));
    return "every measurable amount is a multiple of gcd("
        + (puzzle.a() + ", " + puzzle.b() + ") = " + gcd + ", and " + puzzle.k() + " is not");
  }
}
