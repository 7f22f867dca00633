package pots.cli;

import java.io.File;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import pots.check.TestSuite;
import pots.core.AnswerTooLongException;
import pots.core.Puzzle;
import pots.core.Solver;
import pots.input.CaseReader;
import pots.judge.CaseSource;
import pots.message.BadInputException;

/** The cases for {@code judge}, and their count if it is known in advance. */
record JudgeInput(CaseSource cases, OptionalLong caseCount) {
  static JudgeInput ofTestSuite() {
    List<Puzzle> suite = TestSuite.getExtendedCases();
    Iterator<Puzzle> iterator = suite.iterator();
    CaseSource cases = () -> iterator.hasNext() ? Optional.of(iterator.next()) : Optional.empty();
    return new JudgeInput(cases, OptionalLong.of(suite.size()));
  }

  /** Streams the file {@code name}. A regular file is first counted, which also validates it. */
  static JudgeInput ofFile(String name, StandardStreams streams)
      throws IOException, BadInputException {
    OptionalLong caseCount = OptionalLong.empty();
    if (!name.equals(StandardStreams.STDIN_NAME) && new File(name).isFile()) {
      long count = 0;
      for (CaseSource cases = openCaseSource(name, streams); cases.nextCase().isPresent(); ) {
        count++;
      }
      caseCount = OptionalLong.of(count);
    }
    return new JudgeInput(openCaseSource(name, streams), caseCount);
  }

  private static CaseSource openCaseSource(String name, StandardStreams streams)
      throws IOException, BadInputException {
    CaseReader reader = streams.openCaseReader(name);
    return () -> {
      Optional<Puzzle> next = reader.nextCase();
      try {
        next.ifPresent(Solver::getStepCountWithinLimit);
      } catch (AnswerTooLongException e) {
        throw new BadInputException(reader.getLineNumber(), e.getMessage());
      }
      return next;
    };
  }
}
