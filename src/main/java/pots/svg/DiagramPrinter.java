package pots.svg;

import java.util.List;
import java.util.Optional;
import pots.core.MoveSequence;
import pots.core.Puzzle;
import pots.core.Solver;
import pots.core.State;
import pots.core.StepCountFormula;
import pots.message.BadInputException;
import pots.output.BufferedOutput;
import pots.output.Printer;

/** Prints one case as SVG. Output is deferred until the input is known to have no second case. */
public final class DiagramPrinter implements Printer {
  private static final int MAX_ELEMENT_COUNT = 1000;

  private final BufferedOutput out;
  private Optional<String> svg = Optional.empty();

  /** Creates a printer that writes to {@code out}. */
  public DiagramPrinter(BufferedOutput out) {
    this.out = out;
  }

  @Override
  public void printAnswer(Puzzle puzzle) throws BadInputException {
    if (svg.isPresent()) {
      throw new BadInputException("--svg expects exactly one case, got a second case: " + puzzle);
    }
    long stepCount = StepCountFormula.countSteps(puzzle).orElse(0);
    if (stepCount > MAX_ELEMENT_COUNT) {
      throw createTooLargeException("steps, but " + puzzle + " has " + stepCount);
    }
    Optional<MoveSequence> answer = new Solver().solve(puzzle);
    if (answer.isPresent()) {
      svg = Optional.of(Diagram.renderAnswer(puzzle, answer.get()));
      return;
    }
    List<State> states = Solver.findReachableStates(puzzle, MAX_ELEMENT_COUNT + 1);
    if (states.size() > MAX_ELEMENT_COUNT) {
      throw createTooLargeException(
          "reachable states, but the impossible case " + puzzle + " has more");
    }
    svg = Optional.of(Diagram.renderImpossible(puzzle, states));
  }

  private static BadInputException createTooLargeException(String reason) {
    return new BadInputException(
        "--svg supports at most " + MAX_ELEMENT_COUNT + " " + reason + "; use --explain");
  }

  @Override
  public void finishOutput() {
    out.writeLine(svg.orElseThrow());
  }
}
