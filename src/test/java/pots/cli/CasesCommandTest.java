package pots.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static pots.testing.CommandResult.runPots;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pots.testing.CommandResult;
import pots.testing.Oracle;

class CasesCommandTest {
  @TempDir Path directory;

  @Test
  void allOptionPrintsPojDomainInOrder() {
    assertThat(runPots("", "cases", "--all").stdout().lines().toList())
        .isEqualTo(Oracle.getDomain());
  }

  @Test
  void dirOptionWritesInputAndAnswerFiles() {
    Path outputDirectory = directory.resolve("new/test");
    assertThat(runPots("", "cases", "--dir", outputDirectory.toString()))
        .isEqualTo(CommandResult.ofSuccess(""));
    List<String> cases = runPots("", "cases").stdout().lines().toList();
    assertThat(outputDirectory.toFile().list()).hasSize(2 * cases.size());
    for (int i = 0; i < cases.size(); i++) {
      String baseName = String.valueOf(1001 + i).substring(1);
      assertThat(outputDirectory.resolve(baseName + ".in"))
          .content()
          .isEqualTo(cases.get(i) + "\n");
      assertThat(outputDirectory.resolve(baseName + ".out"))
          .content()
          .isEqualTo(runPots(cases.get(i)).stdout());
    }
  }

  @Test
  void dirOptionWritesNothingIfAnyFileExists() throws IOException {
    Path existingFile = Files.writeString(directory.resolve("150.out"), "mine");
    runPots("", "cases", "--dir", directory.toString()).assertRejected("150.out already exists");
    runPots("", "cases", "--dir", existingFile.toString()).assertRejected("150.out already exists");
    assertThat(directory.toFile().list()).containsExactly("150.out");
    assertThat(existingFile).hasContent("mine");
  }

  @Test
  void rejectsInvalidArguments() {
    runPots("", "cases", "--all", "--dir", directory.toString())
        .assertRejected("mutually exclusive");
    runPots("", "cases", "--dir", "").assertRejected("directory path");
    runPots("", "cases", "3").assertRejected("see pots cases --help");
  }
}
