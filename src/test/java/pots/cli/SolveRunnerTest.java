package pots.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import org.junit.jupiter.api.Test;
import pots.testing.CommandResult;

class SolveRunnerTest {
  @Test
  void runtimeExceptionInPrinterIsInternalError() {
    OutputStream failingStream =
        new OutputStream() {
          @Override
          public void write(int b) {
            throw new IllegalArgumentException("a bug");
          }
        };
    // This answer exceeds the output buffer, so the exception is thrown inside the printer.
    CommandResult.runPotsWithStdout(failingStream, "1 99999 40000".getBytes(UTF_8))
        .assertStderrLine(3, "pots: internal error", "a bug");
  }
}
