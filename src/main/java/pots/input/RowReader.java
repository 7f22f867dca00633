package pots.input;

import java.io.IOException;
import pots.input.header.Header;
import pots.message.BadInputException;

/** Parses the rows of an input, one per call. */
interface RowReader {
  /**
   * Reads one line, or several for a multiline quoted field. After an invalid row, the rest of the
   * line may be unread, because its length is unbounded.
   *
   * @throws BadInputException if a quoted field is not terminated
   */
  ParsedRow readRow() throws IOException, BadInputException;

  /** Returns the column layout of the rows. */
  Header getHeader();
}
