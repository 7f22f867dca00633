package pots.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import pots.message.MessageFormatter;

/**
 * The temporary files used as stdin. Each run gets a new file, so that a process or its orphans
 * cannot modify the input of a later run.
 */
final class TempInputFiles {
  private static final int DELETE_TIMEOUT_MILLIS = 2000;
  private static final int RETRY_INTERVAL_MILLIS = 10;

  private final List<File> files = new ArrayList<>();
  private final Predicate<File> deleteFunction;

  /**
   * Creates an empty set. {@code deleteFunction} deletes a file and returns whether it succeeded.
   */
  TempInputFiles(Predicate<File> deleteFunction) {
    this.deleteFunction = deleteFunction;
  }

  /** Returns a new file with {@code content}, or throws {@link UncheckedIOException}. */
  File createFile(String content) {
    try {
      Path file = Files.createTempFile("pots-", ".in");
      files.add(file.toFile());
      // Omit TRUNCATE_EXISTING, which makes some file systems flush the file to disk on close.
      return Files.writeString(file, content, StandardOpenOption.WRITE).toFile();
    } catch (IOException e) {
      throw new UncheckedIOException(
          ("cannot write temporary file: "
                  + MessageFormatter.formatFileError(System.getProperty("java.io.tmpdir"), e))
              + "; to use another directory, run java with \"-Djava.io.tmpdir=DIR\"",
          e);
    }
  }

  /** Deletes the files. Windows cannot delete an open file, so the next call retries it. */
  void deleteFiles() {
    files.removeIf(file -> deleteFunction.test(file) || !file.exists());
  }

  /** Deletes the files, retrying for {@link #DELETE_TIMEOUT_MILLIS} while killed processes exit. */
  void deleteFilesWithRetry() {
    deleteFiles();
    for (int waitedMillis = 0;
        !files.isEmpty() && waitedMillis < DELETE_TIMEOUT_MILLIS;
        waitedMillis += RETRY_INTERVAL_MILLIS) {
      LockSupport.parkNanos(MILLISECONDS.toNanos(RETRY_INTERVAL_MILLIS));
      deleteFiles();
    }
  }
}
