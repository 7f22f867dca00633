package pots.scripts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static pots.scripts.GradingFixture.PYTHON_SOURCE;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pots.testing.CommandResult;
import pots.testing.NeedsLinux;
import pots.testing.NeedsShell;

/** Tests the arguments of {@code grade.sh}, and its response to signals. */
@NeedsShell
class GradeArgumentsIt {
  private final Path directory;
  private final GradingFixture fixture;

  GradeArgumentsIt(@TempDir Path directory) throws Exception {
    this.directory = directory;
    fixture = new GradingFixture(directory);
  }

  @Test
  @NeedsLinux
  void passesOptionsToJudge() throws Exception {
    fixture.writeSubmission("big.py", "import time\nbig = b'x' * 100_000_000\ntime.sleep(60)");
    String options = "--input=case.in --time-limit 50 --memory-limit 64";
    assertThat(fixture.runScript("sh grade.sh submissions reports " + options).stdout())
        .isEqualTo("big.py: memory limit exceeded on case 1 of 1\n");
  }

  @ParameterizedTest
  @CsvSource({
    "submissions, usage:",
    "missing reports, SUBMISSIONS_DIR must be a directory",
    "submissions submissions, must not be inside",
    "submissions ., must not be inside",
    "submissions submissions/r, must not be inside",
    "submissions new/../link/r, must not be inside",
    "submissions case.in, REPORTS_DIR must be a writable directory",
    "submissions -i case.in, expected REPORTS_DIR",
    "submissions reports --time-limt 1, --time-limt",
    "submissions new --time-limit x, --time-limit must be",
    "submissions reports --time-limit, --time-limit",
    "submissions reports -i missing.in, cannot read input",
    "submissions reports -i bin/pots, no case in the input",
    "submissions reports -i -, -i must name a regular file",
    "submissions reports -i <(cat case.in), -i must name a regular file",
    "submissions reports --help, expected options for judging",
    "submissions reports echo, expected options for judging",
    "submissions reports extra, \"extra\""
  })
  void rejectsInvalidArgumentsBeforeAnyWrite(String arguments, String expectedText)
      throws Exception {
    fixture.writeSubmission("a.py", PYTHON_SOURCE);
    fixture.runScript(
        "ln -s submissions link; mkdir -p reports/a.py; echo old > reports/a.py/report.txt");
    CommandResult filesBefore = fixture.runScript("find . | sort");
    fixture
        .runScript("JAVA_TOOL_OPTIONS=-Xss1m sh grade.sh " + arguments)
        .assertStderrLine(2, "grade.sh: ", expectedText);
    assertThat(fixture.runScript("find . | sort")).isEqualTo(filesBefore);
    assertThat(directory.resolve("reports/a.py/report.txt")).hasContent("old");
  }

  @Test
  void rejectsBrokenPotsBeforeAnyWrite() throws Exception {
    fixture
        .runScript("JAR=missing.jar sh grade.sh submissions reports")
        .assertStderrLine(2, "grade.sh: pots judge does not work", "missing.jar");
    assertThat(directory.resolve("reports")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({
    "dash, TERM, $!, 143",
    "bash, TERM, $!, 143",
    "zsh --emulate sh, TERM, $!, 143",
    "sh, HUP, $!, 129",
    "sh, INT, -- -$!, 130"
  })
  @NeedsLinux
  void stopsRunningSubmissionOnSignal(
      String shellCommand, String signal, String target, int exitCode) throws Exception {
    assumeTrue(fixture.runScript(shellCommand + " -c :").exitCode() == 0, "needs " + shellCommand);
    assumeFalse(
        fixture.runScript("kill -" + signal + " $$").exitCode() == 0,
        "this build ignores " + signal);
    fixture.writeSubmission(
        "a.py",
        "import os, time\nos.write(os.open(os.environ['PIPE'], os.O_WRONLY),"
            + " b'ready\\n')\ntime.sleep(600)");
    fixture.writeSubmission("b.py", PYTHON_SOURCE);
    String script =
        """
        set -m; mkfifo pipe
        PIPE=$PWD/pipe %s grade.sh submissions reports --time-limit 600 > out 2>&1 &
        exec < pipe; read line; kill -%s %s; wait $!; status=$?
        # The pipe reaches its end once the submission has terminated.
        cat; exit $status
        """;
    assertThat(fixture.runScript(script.formatted(shellCommand, signal, target)).exitCode())
        .isEqualTo(exitCode);
    assertThat(directory.resolve("out")).isEmptyFile();
    assertThat(directory.resolve("reports/b.py")).doesNotExist();
    assertThat(directory.resolve("tmp")).isEmptyDirectory();
  }
}
