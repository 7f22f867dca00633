package pots.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static pots.testing.JudgeFixture.assertAccepted;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pots.testing.CommandResult;
import pots.testing.JudgeFixture;
import pots.testing.NeedsLinux;
import pots.testing.NeedsShell;

/** Tests each verdict, and that no verdict results from an error outside the submission. */
@NeedsShell
class JudgeIt {
  /** A script that spins until the shell has used %d nanoseconds of CPU time, and then answers. */
  private static final String BUSY_LOOP =
      "while read ran rest < /proc/$$/schedstat; [ $ran -lt %d ]; do :; done; ./m";

  private final JudgeFixture fixture;

  JudgeIt(@TempDir Path directory) throws IOException {
    fixture = JudgeFixture.create(directory);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "head -c 300000 /dev/zero >&2; ./m",
        "cat > in; ./m < in > out; cat out",
        "mkdir lock || exit 1; ./m; rmdir lock",
        "bash -c 'exec > >(tee /dev/null); ./m'",
        "answer=$(./m); (while kill -0 $$; do :; done; echo $answer) &",
        "exec 3<&0; ./m <&3 &",
        "exec 3<&0; ./m <&3 | while read -r line; do echo $line; done &"
      })
  void acceptsSubmissionUsingStderrSharedFilesOrChildProcesses(String program) throws Exception {
    assertAccepted(fixture.judgeScript("", program), "250 cases");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          echo impossible                  ; 9   ; wrong answer        ; expected 1 step
          echo Impossible                  ; 9   ; wrong output format ; got "Impossible"
          yes                              ; 9   ; wrong output format ; limit of 1 MiB
          seq 99999 >&2 && exit 7          ; 9   ; runtime error       ; 99999
          echo 1 "FILL(1)" && kill -9 $$   ; 9   ; runtime error       ; exit code 137
          sleep 60                         ; 0.3 ; time limit exceeded ; limit of 0.3 s
          yes >&2                          ; 0.3 ; time limit exceeded ; limit of 0.3 s
          exec >&- 2>&- && sleep 60        ; 0.3 ; time limit exceeded ; limit of 0.3 s
          seq 30 | xargs -P30 -n1 yes >&2  ; 0.3 ; time limit exceeded ; limit of 0.3 s
          yes >&2 & echo 0                 ; 9   ; wrong answer        ; final levels 0 and 0
          (sleep 20 &) && echo 0           ; 0.3 ; wrong answer        ; final levels 0 and 0
          """)
  void reportsEachVerdict(String program, String timeLimit, String verdict, String expectedText)
      throws Exception {
    CommandResult result = fixture.judgeScript("--time-limit " + timeLimit, program);
    assertThat(result.stdout())
        .startsWith(verdict + " on case 1 of 250\nInput:\n  1 1 1\n")
        .contains(
            expectedText,
            "Expected output (one shortest answer):\n  1\n  FILL(1)\n",
            "Reason for " + verdict + " on 1 1 1:")
        .hasSizeLessThan(2000);
    assertThat(result.stderr()).isEmpty();
    assertThat(result.exitCode()).isEqualTo(1);
  }

  @Test
  void runsCasesSequentiallyUntilFirstFailure() throws Exception {
    String program =
        """
        read case; echo begin $case >> log
        [ "$case" = '99 100 50' ] && exit 1
        echo $case | ./m; echo end >> log
        """;
    assertThat(fixture.judgeScript("--time-limit 60", program).stdout())
        .contains("Input:\n  99 100 50\n", "exit code 1", "  196\n", "and 184 more moves");
    String precedingCases = CommandResult.runPots("", "cases").stdout().split("99 100 50\n")[0];
    assertThat(fixture.shell().directory().resolve("log"))
        .content()
        .isEqualTo(precedingCases.replaceAll("(.+)\n", "begin $1\nend\n") + "begin 99 100 50\n");
  }

  /** The submission is correct except in run {@code runNumber}, where it does not read stdin. */
  @ParameterizedTest
  @CsvSource({
    "1, kill -s ABRT $$, runtime error",
    "5, exit 1, runtime error",
    "5, true, wrong output format",
    "5, echo junk, wrong output format",
    "5, echo 99, wrong output format",
    "2, sleep 60, time limit exceeded",
    "1, echo junk; sleep 60, time limit exceeded"
  })
  void doesNotRetryFailedCase(int runNumber, String defect, String verdict) throws Exception {
    String program = "echo >> runs; if [ $(wc -l < runs) = %d ]; then %s; else ./m; fi";
    assertThat(
            fixture
                .judgeScript(
                    "--time-limit 1", "ulimit -c 0; " + program.formatted(runNumber, defect))
                .stdout())
        .startsWith(verdict + " on case " + runNumber + " of");
    assertThat(fixture.shell().directory().resolve("runs")).hasSize(runNumber);
  }

  @Test
  void retriesTimeoutOfFirstRunOnce() throws Exception {
    assertAccepted(
        fixture.judgeScript("-i t/001.in --time-limit 1", "mkdir once && sleep 60; ./m"), "1 case");
    assertThat(fixture.judgeScript("--time-limit 1", "echo >> runs; sleep 60").stdout())
        .startsWith("time limit exceeded on case 1 ");
    assertThat(fixture.shell().directory().resolve("runs")).hasSize(2);
  }

  /**
   * Under CPU load the submission often exits before the first read. Its child logs, then answers.
   */
  @Test
  void capturesForwardedStdoutUnderCpuLoadWithoutRetry() throws Exception {
    fixture.writeProgram(
        "echo >> runs; exec 3<&0; (while kill -0 $$; do :; done; echo log >&2; ./m <&3) &");
    String script =
        """
        for i in 1 2 3 4; do yes > /dev/null & done; trap 'kill $(jobs -p)' EXIT
        pots judge --time-limit 60 -- sh program
        """;
    assertAccepted(fixture.shell().runScript(script), "250 cases");
    assertThat(fixture.shell().directory().resolve("runs")).hasSize(250);
  }

  /**
   * A process opens the first case's stdout or stderr, and writes during the second case. It starts
   * outside the submission, because the judge kills any descendant that it detects. It writes more
   * than one chunk, because the first case's reader still consumes one.
   */
  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  @NeedsLinux
  void orphanProcessCannotWriteToPipesOfLaterCase(int descriptor) throws Exception {
    fixture.writeProgram(
        """
        if mkdir first 2> /dev/null
        then (echo $$ > pid); cat held; ./m
        else : > go; cat written; exit 1
        fi
        """);
    String script =
        """
        mkfifo pid held go written
        ( exec > /proc/$(cat pid)/fd/%d; : > held
          cat go; yes junk | head -n 20000; : > written ) &
        pots judge -i <(cat t/00[12].in) --time-limit 60 -- sh program
        """;
    assertThat(fixture.shell().runScript(script.formatted(descriptor)).stdout())
        .startsWith("runtime error on case 2")
        .doesNotContain("junk");
  }

  @Test
  @NeedsLinux
  void awaitsChildOutputAfterParentExits() throws Exception {
    fixture.writeProgram(BUSY_LOOP.formatted(300_000_000));
    String script =
        "pots judge -i t/001.in --time-limit 60 -- sh -c 'c=$(cat); echo $c | sh program &'";
    assertAccepted(fixture.shell().runScript(script), "1 case");
  }

  @Test
  @NeedsLinux
  void timeLimitCountsCpuTimeButNotRunQueueWait() throws Exception {
    String script =
        """
        core=$(taskset -pc $$ | grep -o '[0-9]*$')
        for i in 1 2 3 4; do taskset -c $core yes > /dev/null & done; trap 'kill $(jobs -p)' EXIT
        pots judge -i t/001.in --time-limit 0.6 -- taskset -c $core sh program
        """;
    fixture.writeProgram(BUSY_LOOP.formatted(250_000_000));
    assertAccepted(fixture.shell().runScript(script), "1 case");
    fixture.writeProgram(BUSY_LOOP.formatted(900_000_000));
    assertThat(fixture.shell().runScript(script).stdout()).startsWith("time limit exceeded");
  }

  @Test
  void timeLimitExcludesSuspension() throws Exception {
    fixture.writeProgram(
        "mkdir started || exit 1; until [ -e resumed ]; do :; done; seq 30 | xargs -n1 true; ./m");
    String script =
        """
        set -m
        "$JAVA" -jar "$JAR" judge -i t/001.in --time-limit 1 -- sh program & job=$!; set +m
        until [ -e started ]; do :; done; kill -STOP -- -$job
        pots judge -i t/001.in --time-limit 1 -- sleep 60 > /dev/null # Longer than the limit.
        touch resumed; kill -CONT -- -$job; wait $job
        """;
    assertAccepted(fixture.shell().runScript(script), "1 case");
  }

  @Test
  @NeedsLinux
  void sigtstpStopsAllThreadsDuringProcessLaunch() throws Exception {
    fixture.writeProgram("echo >> runs; echo impossible");
    String script =
        """
        touch runs; set -m
        "$JAVA" -Djava.io.tmpdir=tmp -jar "$JAR" judge -i <(yes '2 4 3') -- sh program & job=$!; set +m
        trap 'kill -KILL -- -$job' EXIT
        for i in $(seq 100); do
          runs=$(wc -l < runs); until [ $(wc -l < runs) -gt $((runs + 3)) ]; do :; done
          kill -TSTP -- -$job
          while grep -qs '^State:.[RSD]' /proc/$job/task/*/status; do :; done
          kill -CONT -- -$job
        done; echo $i
        """;
    assertThat(fixture.shell().runScript(script).stdout()).isEqualTo("100\n");
  }

  /** {@code tail} buffers an unterminated line in memory. */
  @ParameterizedTest
  @ValueSource(strings = {"exec tail /dev/zero", "(tail /dev/zero; :); :"})
  @NeedsLinux
  void killsProcessOrDescendantAboveMemoryLimit(String program) throws Exception {
    assertThat(fixture.judgeScript("--memory-limit 50 --time-limit 9", program).stdout())
        .startsWith("memory limit exceeded on case 1 of 250")
        .contains("exceeds the limit of 50 MB");
  }

  @Test
  @NeedsLinux
  void memoryIsLimitedByDefault() throws Exception {
    assertThat(
            fixture
                .judgeScript("-i t/001.in --time-limit 60", "ulimit -v 4000000; tail /dev/zero")
                .stdout())
        .contains("memory limit exceeded", "exceeds the limit of 1024 MB");
  }

  @Test
  @NeedsLinux
  void memoryLimitAppliesPerProcess() throws Exception {
    String program =
        """
        mkfifo gate
        for i in 1 2 3 4 5 6; do
          (head -c 20000000 /dev/zero; echo >> full; cat gate) | tail > /dev/null &
        done
        until [ -e full ] && [ $(wc -l < full) = 6 ]; do :; done
        """;
    String busyLoop = BUSY_LOOP.formatted(400_000_000);
    assertAccepted(
        fixture.judgeScript("-i t/001.in --time-limit 60 --memory-limit 70", program + busyLoop),
        "1 case");
  }

  @Test
  @NeedsLinux
  void reportsPeakTimeAndMemoryAfterAccepted() throws Exception {
    String allocateMemory = "x=$(head -c 70000000 /dev/zero | tr '\\0' x); ";
    String firstRunGuard = "mkdir once || exec ./m; ";
    CommandResult result =
        fixture.judgeScript(
            "-i <(cat t/00[12].in) --time-limit 60",
            firstRunGuard + allocateMemory + BUSY_LOOP.formatted(1_100_000_000));
    assertAccepted(result, "2 cases");
    assertThat(result.stderr())
        .matches(
            "slowest case: [1-9][\\d.]* s \\(POJ limit: 1 s\\); "
                + "peak memory: ([6-9]\\d|\\d{3}) MB \\(POJ limit: 64 MB\\)\n");
  }
}
