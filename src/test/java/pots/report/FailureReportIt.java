package pots.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pots.testing.JudgeFixture;
import pots.testing.NeedsShell;

/** Tests the content and the length bound of the failure report. */
@NeedsShell
class FailureReportIt {
  private final JudgeFixture fixture;

  FailureReportIt(@TempDir Path directory) throws IOException {
    fixture = JudgeFixture.create(directory);
  }

  private String judgeAndGetReport(String input, String program) throws Exception {
    Files.writeString(fixture.shell().directory().resolve("case"), input);
    String report = fixture.judgeScript("-i case --time-limit 60", program).stdout();
    assertThat(report.lines())
        .hasSizeBetween(6, 60)
        .allMatch(line -> line.matches("\\P{Cc}{1,130}"));
    return report;
  }

  @Test
  void levelsDistinguishSwappedPourFromReversedMoves() throws Exception {
    assertThat(judgeAndGetReport("1 3 2", "./m | sed s/2,1/1,2/"))
        .contains(
            """
                   2  FILL(2)        0 [..........]      3 [##########]
              >    3  POUR(1,2)      0 [..........]      3 [##########]
            """);
    assertThat(judgeAndGetReport("1 3 2", "./m | sed '2{h;d;};3G'"))
        .contains(
            """
                   2  POUR(2,1)      0 [..........]      0 [..........]
              >    3  FILL(2)        0 [..........]      3 [##########]
            """);
  }

  @Test
  void printsLevelsForEachMoveOnOneLine() throws Exception {
    assertThat(judgeAndGetReport("1 3 2", "echo '2 FILL(1) POUR(1,2)'"))
        .contains(
            "1  FILL(1)        1 [##########]      0", "1  POUR(1,2)      0 [..........]      1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0 0", "1 3 2", "Case 1:", "impossible"})
  void marksDebugLineBeforeCorrectAnswer(String line) throws Exception {
    assertThat(judgeAndGetReport("1 3 2", "echo " + line + "; ./m"))
        .contains("text before a correct answer", ">    1  " + line + "\n")
        .doesNotContain("final levels 0 and 0");
  }

  @Test
  void longOutputShowsHeadTailAndErrorLine() throws Exception {
    assertThat(judgeAndGetReport("99 100 50", "./m | sed '101s/POUR/pour/'"))
        .contains(
            "     1  196\n", "... 90 rows omitted\n", ">  101  pour(", "... 86 rows omitted\n")
        .containsPattern("100  \\S+ +\\d+ \\[")
        .containsPattern("197  POUR\\S+\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"exit 0", "exit 3", "yes", "yes | tr -d '\\n'", "yes 'FILL(1)' | tr '\\n' ' '"})
  void printsStdoutAndStderrEscaped(String lastCommand) throws Exception {
    String program = "printf 'out\\033[2J\\n'; seq 5000 >&2; printf 'err\\007\\n' >&2; ";
    assertThat(judgeAndGetReport("99 100 50", program + lastCommand))
        .contains("1  out\\u001b[2J\n", "  5000\n  err\\u0007\n");
  }

  @Test
  void marksErrorLineAmongMultiMoveLines() throws Exception {
    assertThat(judgeAndGetReport("99 100 50", "./m | sed '100s/^./x/' | xargs -n4"))
        .contains(">   25  xILL(1)\n")
        .containsPattern("50  POUR\\S+\n");
  }

  @Test
  void timeoutReportIncludesStdoutAndStderr() throws Exception {
    assertThat(fixture.judgeScript("-i t/001.in", "echo half; echo stuck >&2; sleep 60").stdout())
        .contains("killed at the time limit of 2 s", "1  half\n", "Stderr:\n  stuck\n");
  }

  @ParameterizedTest
  @CsvSource({
    "SEGV, 'exit code 139: SIGSEGV, segmentation fault', out of bounds",
    "ABRT, SIGABRT, assert",
    "FPE, SIGFPE, by zero",
    "BUS, SIGBUS, pointer",
    "ILL, SIGILL, missing return",
    "TRAP, SIGTRAP, missing return",
    "KILL, SIGKILL, memory"
  })
  void reportsSignalNameAndCommonCause(String signal, String name, String cause) throws Exception {
    assertThat(judgeAndGetReport("1 1 1", "ulimit -c 0; kill -s " + signal + " $$"))
        .contains(name, cause);
  }

  @Test
  void stderrExcerptHasHeadAndTail() throws Exception {
    assertThat(judgeAndGetReport("1 1 1", "seq 100000 >&2; exit 1"))
        .contains(
            "Stderr:\n  1\n  2\n",
            "\n  12\n  ... 99982 lines omitted\n  99995\n",
            "\n  100000\nReason");
  }

  @Test
  void omittedLineCountIncludesLinesBeyondCaptureLimit() throws Exception {
    assertThat(judgeAndGetReport("1 1 1", "seq 2000000 >&2; exit 1"))
        .contains("\n  12\n  ... 1999982 lines omitted\n  1999995\n");
  }

  @Test
  void userFrameIsShownBelowMaximumDepthOfLongLibraryFrames() throws Exception {
    String program =
        """
        exec >&2; seq 500000; echo '==7==ERROR: AddressSanitizer: heap-use-after-free'
        name=$(seq 1000 | tr -d '\\n')
        for i in $(seq 0 250); do echo "    #$i 0x1 in f$name /usr/include/c++/12/map:1"; done
        echo '    #251 0x2 in main /home/a b/mine.cpp:9'; seq 100; exit 1
        """;
    assertThat(judgeAndGetReport("1 1 1", program))
        .contains(
            "heap-use-after-free\n"
                + "  ... 251 lines omitted\n"
                + "      #251 0x2 in main /home/a b/mine.cpp:9\n");
  }

  @Test
  void longSanitizerFrameRetainsFileAndLine() throws Exception {
    String frame = "    #3 0x55d288adf1b4 in main " + "/subdir".repeat(30) + "/mine.cpp:3";
    assertThat(judgeAndGetReport("1 1 1", "echo '" + frame + "' >&2; exit 1"))
        .contains("in main /subdir", "/mine.cpp:3\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"x", "\\033", "\\t", "\\360\\237\\230\\200"})
  void longStderrLineRetainsStartAndEnd(String character) throws Exception {
    String program = "printf 'start " + character.repeat(300) + " end' >&2; exit 1";
    assertThat(judgeAndGetReport("1 1 1", program)).containsPattern("\n  start .+\\.{3}.+ end\n");
  }

  @Test
  void lastScreenContainsVerdictAndReason() throws Exception {
    String report =
        judgeAndGetReport("99 100 50", "yes $(seq 100 | tr -d '\\n') | head -99 >&2; ./m; echo x");
    List<String> rows = List.of(report.replaceAll("(.{80})(?=.)", "$1\n").split("\n"));
    assertThat(rows).hasSizeGreaterThan(48);
    assertThat(rows.subList(rows.size() - 22, rows.size()))
        .contains(
            "Reason for wrong output format on 99 100 50:",
            "  output line 198: expected end of output after the last answer, got \"x\"");
  }
}
