package pots.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class TempInputFilesTest {
  /** Simulates Windows, where deleting a file fails while a process has it open. */
  @Test
  void retriesFailedDeleteWithoutReusingFile() {
    AtomicInteger remainingFailures = new AtomicInteger(6);
    TempInputFiles files =
        new TempInputFiles(file -> remainingFailures.decrementAndGet() < 0 && file.delete());
    File first = files.createFile("99 100 50\n");
    files.deleteFiles();
    File second = files.createFile("3 5 4\n");
    assertThat(first).content().isEqualTo("99 100 50\n");
    assertThat(second).content().isEqualTo("3 5 4\n");
    files.deleteFilesWithRetry();
    assertThat(first).doesNotExist();
    assertThat(second).doesNotExist();
  }
}
