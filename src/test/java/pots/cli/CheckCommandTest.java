package pots.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static pots.testing.CommandResult.runPots;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pots.testing.CommandResult;
import pots.testing.NeedsLinux;

class CheckCommandTest {
  private final Path directory;

  CheckCommandTest(@TempDir Path directory) throws IOException {
    this.directory = directory;
    Files.writeString(directory.resolve("in"), "7 7 7\n");
    Files.writeString(directory.resolve("bad"), "7 7\n");
  }

  /** Runs {@code check}, replacing {@code ~} in {@code args} with the test directory. */
  private CommandResult runCheck(String stdin, String args) {
    return runPots(
        stdin,
        Arrays.stream(("check " + args).split(" "))
            .map(arg -> arg.replace("~", directory.toString()))
            .toArray(String[]::new));
  }

  @ParameterizedTest
  @CsvSource({
    "1 FILL(2), 0, 42, ok",
    "1 DROP(2), 1, 43, wrong answer",
    "1 fill(2), 2, 43, wrong output format",
    "'', 2, 43, wrong output format"
  })
  void reportsEachVerdictInTestlibAndKattisConventions(
      String output, int testlibExitCode, int kattisExitCode, String prefix) throws IOException {
    Files.writeString(directory.resolve("out"), output);
    CommandResult result = runCheck("", "~/in ~/out ~/unread");
    result.assertStderrLine(testlibExitCode, prefix + " ", "1");
    assertThat(runCheck(output, "~/in -")).isEqualTo(result);

    assertThat(runCheck(output, "--kattis ~/in ~/unread ~ float_tolerance 1e-6 --help -x"))
        .isEqualTo(new CommandResult(kattisExitCode, "", ""));
    assertThat(directory.resolve("judgemessage.txt")).hasContent(result.stderr());
  }

  @Test
  void missingOutputFileIsFormatError() {
    runCheck("", "~/in ~/missing")
        .assertStderrLine(2, "wrong output format ", "missing\" does not exist");
  }

  @ParameterizedTest
  @CsvSource({
    "~/in, expected INPUT OUTPUT",
    "~/in - ~/ans extra, expected INPUT OUTPUT",
    "~/in - --nonsense, Unknown option",
    "~/in -hw.out, must be the only argument; put -- before a path",
    "-hw.out, must be the only argument",
    "~/in - --help, must be the only argument; see",
    "-h ~/in -, must be the only argument",
    "--kattis -hw.in ~/ans ~, must be the only argument",
    "~/missing -, cannot read INPUT",
    "~/bad ~/missing, bad\": line 1: expected 3 integers",
    "~/in ~, cannot read OUTPUT",
    "- -, both",
    "--kattis ~/in ~/ans, FEEDBACK_DIR",
    "--kattis ~/in ~/ans ~/missing, cannot write"
  })
  void usageAndInputErrorsExitWithFail(String args, String expectedText) {
    runCheck("1 FILL(1)", args).assertStderrLine(3, "FAIL ", expectedText);
  }

  @Test
  void swappedFilesReportInputPathAndExpectedIntegers() throws IOException {
    Path answer = Files.writeString(directory.resolve("answer"), CommandResult.SAMPLE_ANSWER);
    runCheck("", "~/answer ~/in")
        .assertStderrLine(
            3,
            "FAIL invalid INPUT \"" + answer + "\": line 3: expected 3 integers",
            "may be an answer file");
  }

  @Test
  @NeedsLinux
  void feedbackWriteErrorNamesTheFile() throws IOException {
    Path feedback =
        Files.createSymbolicLink(directory.resolve("judgemessage.txt"), Path.of("/dev/full"));
    runCheck("1 FILL(1)", "--kattis ~/in ~/ans ~")
        .assertStderrLine(3, "FAIL cannot write ", feedback.toString());
  }

  @Test
  void kattisModeWritesInputErrorToFeedbackFile() {
    CommandResult result = runCheck("1 FILL(1)", "--kattis ~/bad ~/ans ~");
    result.assertStderrLine(3, "FAIL ", "line 1");
    assertThat(directory.resolve("judgemessage.txt")).hasContent(result.stderr());
  }

  @ParameterizedTest
  @CsvSource({"'6 POUR(2，1)', FF0C", "６, FF16", "іmpossible, 0456"})
  void formatErrorNamesNonAsciiCodePoint(String output, String codePoint) {
    runCheck(output, "~/in -")
        .assertStderrLine(2, "wrong output format ", "\" (contains non-ASCII U+" + codePoint + ")");
  }
}
