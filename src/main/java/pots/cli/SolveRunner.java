package pots.cli;

import java.io.IOException;
import java.util.Optional;
import pots.core.AnswerTooLongException;
import pots.core.Puzzle;
import pots.input.CaseReader;
import pots.message.BadInputException;
import pots.output.Printer;

/** Passes cases to a {@link Printer}. Both entry paths of the solver call this class. */
final class SolveRunner {
  private SolveRunner() {}

  /** Prints the answer to every case of {@code caseReader}. Errors include the line number. */
  static void solveAllCases(CaseReader caseReader, Printer printer)
      throws IOException, BadInputException {
    for (Optional<Puzzle> next = caseReader.nextCase();
        next.isPresent();
        next = caseReader.nextCase()) {
      try {
        printAnswer(next.get(), printer);
      } catch (BadInputException e) {
        throw new BadInputException(caseReader.getLineNumber(), e.getReason());
      }
    }
    printer.finishOutput();
  }

  static void solveSingleCase(Puzzle puzzle, Printer printer) throws BadInputException {
    printAnswer(puzzle, printer);
    printer.finishOutput();
  }

  private static void printAnswer(Puzzle puzzle, Printer printer) throws BadInputException {
    try {
      printer.printAnswer(puzzle);
    } catch (AnswerTooLongException e) {
      throw new BadInputException(e.getMessage() + "; use --count to print only the step count");
    }
  }
}
