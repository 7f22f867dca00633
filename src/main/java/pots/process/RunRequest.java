package pots.process;

import java.io.IOException;
import java.io.InputStream;

/**
 * The parameters of one execution of a program.
 *
 * @param stdin the text that the program reads from stdin
 * @param outputLimitBytes the maximum size of stdout
 * @param outputPredicate determines whether a child process that holds stdout open must be awaited
 */
public record RunRequest(String stdin, int outputLimitBytes, OutputPredicate outputPredicate) {
  /** A completion test for the output captured so far. */
  @FunctionalInterface
  public interface OutputPredicate {
    /** Returns whether {@code stdout} needs no further bytes. */
    boolean isComplete(InputStream stdout) throws IOException;
  }
}
