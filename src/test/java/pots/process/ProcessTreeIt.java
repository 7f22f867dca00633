package pots.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pots.testing.BashRunner;
import pots.testing.CommandResult;
import pots.testing.JudgeFixture;
import pots.testing.NeedsLinux;
import pots.testing.NeedsShell;

/** Tests that no descendant survives an exceeded limit or a signal. */
@NeedsShell
class ProcessTreeIt {
  /** A script that waits for 100 lines in {@code pids}, and then exceeds the output limit. */
  private static final String EXCEED_OUTPUT_LIMIT =
      "until [ $(wc -l < pids) -ge 100 ]; do :; done; exec yes";

  private final JudgeFixture fixture;
  private final BashRunner shell;

  ProcessTreeIt(@TempDir Path directory) throws IOException {
    fixture = JudgeFixture.create(directory);
    shell = fixture.shell();
    Files.createFile(directory.resolve("pids"));
  }

  @Test
  void killsDescendantsAtOutputLimit() throws Exception {
    String program = "sleep 600 & echo $! >> pids; yes; wait";
    assertThat(fixture.judgeScript("--time-limit 60", program).stdout())
        .startsWith("wrong output format");
    assertAllTerminated();
  }

  /** The fork loop runs in the submission or in its child. It is bounded in case the kill fails. */
  @ParameterizedTest
  @ValueSource(strings = {";", "&"})
  @NeedsLinux
  void killsProcessThatKeepsForking(String shellOperator) throws Exception {
    String program =
        """
        (%s) &
        for i in $(seq 5000); do sleep 600 & echo $! >> pids; done %s wait
        """;
    String options = "-i t/001.in --time-limit 60";
    assertThat(
            fixture
                .judgeScript(options, program.formatted(EXCEED_OUTPUT_LIMIT, shellOperator))
                .stdout())
        .startsWith("wrong output format");
    assertAllTerminated();
    assertThat(Files.readAllLines(shell.directory().resolve("pids"))).hasSizeLessThan(5000);
  }

  /** The signal goes to the whole process group, as from a terminal, or to Pots alone. */
  @ParameterizedTest
  @CsvSource({"INT, -- -$!, 130", "TERM, $!, 143", "HUP, $!, 129"})
  @NeedsLinux
  void killsDescendantsSilentlyOnSignal(String signal, String target, int exitCode)
      throws Exception {
    assumeFalse(
        shell.runScript("kill -" + signal + " $$").exitCode() == 0, "this build ignores " + signal);
    fixture.writeProgram("sleep 600 & echo $! >> pids; wait");
    CommandResult result =
        shell.runScript(
            """
            set -m
            "$JAVA" -Djava.io.tmpdir=tmp -jar "$JAR" judge --time-limit 60 -- sh program > out 2>&1 &
            until [ -s pids ]; do :; done
            # SIGINT kills the parent, so wait until the judge has polled /proc and found the child.
            count_reads() { sed -n 's/^syscr: //p' /proc/$!/io; }
            threshold=$(($(count_reads) + 500)); until [ $(count_reads) -gt $threshold ]; do :; done
            kill -%s %s; wait $!
            """
                .formatted(signal, target));
    assertThat(result.exitCode()).isEqualTo(exitCode);
    assertThat(shell.directory().resolve("out")).isEmptyFile();
    assertThat(fixture.getTempDirectory()).isEmptyDirectory();
    assertAllTerminated();
  }

  /** Ignores zombies: a killed orphan stays listed until it is reaped. */
  private void assertAllTerminated() throws IOException, InterruptedException {
    assertThat(shell.directory().resolve("pids")).isNotEmptyFile();
    String script =
        """
        list_live() { ps -o stat= -p $(paste -sd, pids) | grep -v ^Z; }
        while [ "$(list_live)" ] && [ $SECONDS -lt 30 ]; do :; done; list_live
        """;
    CommandResult liveProcesses = shell.runScript(script);
    assertThat(liveProcesses.stdout() + liveProcesses.stderr()).isEmpty();
  }
}
