package pots.cli;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import pots.check.TestSuite;
import pots.core.Puzzle;
import pots.output.AnswerPrinter;

/**
 * Writes all of the suite's files or none, so that an interrupted run does not block a later one.
 */
final class SuiteDirectoryWriter {
  private final Path directory;
  private final Map<Path, String> contentsByPath = new LinkedHashMap<>();

  SuiteDirectoryWriter(Path directory) {
    this.directory = directory;
    for (Puzzle puzzle : TestSuite.getCases()) {
      String baseName = String.format(Locale.ROOT, "%03d", contentsByPath.size() / 2 + 1);
      contentsByPath.put(directory.resolve(baseName + ".in"), puzzle + "\n");
      contentsByPath.put(directory.resolve(baseName + ".out"), AnswerPrinter.formatAnswer(puzzle));
    }
  }

  /** Writes the files, or throws {@link FileAlreadyExistsException} if any of them exists. */
  synchronized void writeSuite() throws IOException, InterruptedException {
    for (Path file : contentsByPath.keySet()) {
      if (Files.exists(file, NOFOLLOW_LINKS)) {
        throw new FileAlreadyExistsException(file.toString());
      }
    }
    FileDescriptorLimit.requireFreeDescriptors();
    ShutdownHook shutdownHook = new ShutdownHook(this::awaitWrite);
    try {
      writeFiles();
    } finally {
      shutdownHook.removeHook();
    }
  }

  private synchronized void awaitWrite() {
    // Acquiring the monitor blocks the shutdown hook, and so the JVM exit, until writeSuite
    // returns.
  }

  private void writeFiles() throws IOException {
    if (!Files.isDirectory(directory)) {
      Files.createDirectories(directory);
    }
    List<Path> createdFiles = new ArrayList<>();
    try {
      for (Map.Entry<Path, String> file : contentsByPath.entrySet()) {
        createdFiles.add(Files.createFile(file.getKey()));
        Files.writeString(file.getKey(), file.getValue());
      }
    } catch (IOException e) {
      for (Path file : createdFiles) {
        Files.delete(file);
      }
      throw e;
    }
  }
}
