package pots.process;

import static org.assertj.core.api.Assertions.assertThat;
import static pots.testing.JudgeFixture.assertAccepted;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pots.testing.JudgeFixture;
import pots.testing.NeedsLinux;
import pots.testing.NeedsShell;

/** Tests that stdin is a regular file, which is deleted after the run. */
@NeedsShell
class TempInputFilesIt {
  private final JudgeFixture fixture;

  TempInputFilesIt(@TempDir Path directory) throws IOException {
    fixture = JudgeFixture.create(directory);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[ -f /dev/stdin ] && [ $(stat -Lc %s /dev/stdin) = 6 ] && ./m",
        "./m; seq 1000 > /dev/stdin",
        "./m; chmod 0 /dev/stdin",
        "! echo x >&0 && ./m",
        "[ -p /dev/stdout ] && ./m && rm tmp/*.out",
        "[ -p /dev/stderr ] && ./m && rm tmp/*.err",
        "./m; rm $(readlink /proc/$$/fd/0)",
        "[ -e old ] && echo 9 9 9 > old; ./m; ln -f $(readlink /proc/$$/fd/0) old"
      })
  @NeedsLinux
  void submissionMayStatOrModifyItsStdinFile(String program) throws Exception {
    assertAccepted(fixture.judgeScript("-i <(cat t/00?.in)", program), "9 cases");
    assertThat(fixture.getTempDirectory()).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(strings = {"exit 1", "yes", "sleep 60"})
  void deletesTempFilesAfterFailedCase(String program) throws Exception {
    assertThat(fixture.judgeScript("--time-limit 0.2", "ls tmp >&2; " + program).stdout())
        .contains("pots-");
    assertThat(fixture.getTempDirectory()).isEmptyDirectory();
  }

  @Test
  void tempFileWriteErrorIsInternalError() throws Exception {
    fixture
        .judgeScript("", "./m; rm -r tmp")
        .assertStderrLine(3, "pots: cannot write", "no such directory");
  }

  @Test
  void judgeWorksWithoutMkfifo() throws Exception {
    assertAccepted(
        fixture.shell().runScript("echo 2 4 3 | PATH= pots judge -i - /bin/echo impossible"),
        "1 case");
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 9, 12, 18})
  @NeedsLinux
  void reportsLowFileDescriptorLimitAndLeavesNoFiles(int limit) throws Exception {
    for (String args : new String[] {"judge ./m", "cases --dir tmp"}) {
      String java = "exec \"$JAVA\" -Djava.io.tmpdir=tmp -jar \"$JAR\" ";
      fixture
          .shell()
          .runScript("ulimit -n " + limit + "; " + java + args)
          .assertStderrLine(3, "pots: cannot open", "ulimit -n");
      assertThat(fixture.getTempDirectory()).isEmptyDirectory();
    }
  }

  /** The first run leaves one free descriptor: enough for the stdin file, but not for the pipes. */
  @Test
  @NeedsLinux
  void launchFailureAtDescriptorLimitIsInternalError() throws Exception {
    String limit = "./m; prlimit --pid $PPID --nofile=$(ls /proc/$PPID/fd | wc -l)";
    fixture.writeProgram(limit);
    fixture
        .shell()
        .runScript("LC_ALL=C JVM=-Djava.io.tmpdir=tmp pots judge sh program")
        .assertStderrLine(3, "pots: cannot start", "Too many open files");
    assertThat(fixture.getTempDirectory()).isEmptyDirectory();
  }
}
