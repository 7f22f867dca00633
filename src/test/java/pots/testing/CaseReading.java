package pots.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pots.core.Puzzle;
import pots.input.CaseReader;
import pots.message.BadInputException;

/** Runs {@link CaseReader} on a test input. */
public final class CaseReading {
  private CaseReading() {}

  /** Returns each case of {@code in} as text, followed by the error message if reading fails. */
  public static List<String> readCases(InputStream in) throws IOException {
    List<String> results = new ArrayList<>();
    CaseReader reader = new CaseReader(in);
    try {
      for (Optional<Puzzle> next = reader.nextCase(); next.isPresent(); next = reader.nextCase()) {
        results.add(next.get().toString());
      }
    } catch (BadInputException e) {
      results.add(e.getMessage());
    }
    return results;
  }

  /** Returns each case of {@code text}, followed by the error message if reading fails. */
  public static List<String> readCases(String text) throws IOException {
    return readCases(new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  /** Returns a stream of {@code bytes} that yields one byte per read call. */
  public static InputStream createSingleByteStream(byte[] bytes) {
    return new ByteArrayInputStream(bytes) {
      @Override
      public int read(byte[] buffer, int offset, int length) {
        return super.read(buffer, offset, 1);
      }

      @Override
      public int available() {
        return 0;
      }
    };
  }
}
