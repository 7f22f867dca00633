package pots.cli;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import pots.process.Platform;

/**
 * Checks the file descriptor limit in advance. At that limit the JVM cannot load its file I/O
 * classes, and a process launch on JDK 17 closes unrelated descriptors, such as stdout.
 */
final class FileDescriptorLimit {
  private static final int REQUIRED_COUNT = 20;

  private FileDescriptorLimit() {}

  /**
   * Throws {@link UncheckedIOException} unless {@link #REQUIRED_COUNT} more files can be opened.
   */
  static void requireFreeDescriptors() throws IOException {
    List<InputStream> openStreams = new ArrayList<>();
    try {
      while (Platform.CURRENT != Platform.WINDOWS && openStreams.size() < REQUIRED_COUNT) {
        openStreams.add(new FileInputStream("/dev/null"));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(
          "cannot open "
              + REQUIRED_COUNT
              + " more files: "
              + e.getMessage()
              + "; increase ulimit -n",
          e);
    }
    for (InputStream stream : openStreams) {
      stream.close();
    }
  }
}
