package pots.output;

import java.util.OptionalLong;
import pots.core.Puzzle;
import pots.core.StepCountFormula;
import pots.message.MessageFormatter;

/** Prints only the first line of each answer. It runs no search, so it has no step limit. */
public final class CountPrinter implements Printer {
  private final BufferedOutput out;

  /** Creates a printer that writes to {@code out}. */
  public CountPrinter(BufferedOutput out) {
    this.out = out;
  }

  @Override
  public void printAnswer(Puzzle puzzle) {
    OptionalLong stepCount = StepCountFormula.countSteps(puzzle);
    if (stepCount.isPresent()) {
      out.writeLine(stepCount.getAsLong());
    } else {
      out.writeLine(MessageFormatter.IMPOSSIBLE);
    }
  }
}
