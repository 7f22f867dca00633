package pots.output;

import java.util.Iterator;
import java.util.Optional;
import pots.core.MoveSequence;
import pots.core.Puzzle;
import pots.core.Solver;
import pots.core.State;
import pots.message.SolutionMessages;

/** Streams each answer as an ASCII table of the levels after every move. */
public final class ExplanationPrinter implements Printer {
  private final Solver solver = new Solver();
  private final BufferedOutput out;
  private boolean hasPrintedCase;

  /** Creates a printer that writes to {@code out}. */
  public ExplanationPrinter(BufferedOutput out) {
    this.out = out;
  }

  @Override
  public void printAnswer(Puzzle puzzle) {
    Optional<MoveSequence> answer = solver.solve(puzzle);
    if (hasPrintedCase) {
      out.writeLine("");
    }
    hasPrintedCase = true;
    out.writeLine(SolutionMessages.formatHeading(puzzle, answer));
    if (answer.isPresent()) {
      printTable(puzzle, answer.get());
    } else {
      out.writeLine(SolutionMessages.formatImpossibleSentence(puzzle));
    }
  }

  private void printTable(Puzzle puzzle, MoveSequence moves) {
    LevelTable table = new LevelTable(puzzle, "step", moves.length());

    out.writeLine(table.formatHeader());
    out.writeLine(table.formatRow(0, "start", State.START));
    Iterator<State> states = moves.replayMoves(puzzle);
    State state = State.START;
    for (int i = 0; states.hasNext(); i++) {
      state = states.next();
      out.writeLine(table.formatRow(i + 1, moves.getMove(i).toString(), state));
    }
    out.writeLine(SolutionMessages.formatFinalState(state, puzzle.k()));
  }
}
