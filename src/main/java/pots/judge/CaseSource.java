package pots.judge;

import java.io.IOException;
import java.util.Optional;
import pots.core.Puzzle;
import pots.message.BadInputException;

/** A sequence of test cases. */
public interface CaseSource {
  /** Returns the next case, or empty after the last. */
  Optional<Puzzle> nextCase() throws IOException, BadInputException;
}
