package pots.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pots.testing.BashRunner;
import pots.testing.CommandResult;
import pots.testing.NeedsLinux;

/**
 * Tests that under LC_ALL=C a non-ASCII path works or is rejected, but never names another file.
 */
@NeedsLinux
class PathValidatorIt {
  /** Uses octal escapes, so that the test is independent of its own locale. */
  private static final String SETUP_SCRIPT =
      """
      name=$(printf '\\344\\275\\234'); mkdir $name; cd $name
      echo 2 4 3 | tee c.in > $name.in; echo impossible | tee c.out > $name.out
      """;

  private final BashRunner shell;

  PathValidatorIt(@TempDir Path directory) {
    shell = new BashRunner(directory);
  }

  @ParameterizedTest
  @CsvSource({
    "cases --dir t, 2, pots:",
    "cases --dir $PWD/t, 2, pots:",
    "-i $name.in, 2, pots:",
    "check c.in $name.out, 3, FAIL",
    "check $name.in c.out, 3, FAIL",
    "judge -i c.in -- cat $name.out, 2, pots:"
  })
  void rejectsUndecodablePathWithLocaleHint(String args, int exitCode, String expectedPrefix)
      throws Exception {
    shell
        .runScript(SETUP_SCRIPT + "LC_ALL=C pots " + args)
        .assertStderrLine(exitCode, expectedPrefix, "LC_ALL=C.UTF-8");
    assertThat(shell.runScript("ls -d */ */*/ 2> /dev/null").stdout()).hasLineCount(1);
    assertThat(shell.runScript("name=$(ls); cd $name; LC_ALL=C.UTF-8 pots " + args).exitCode())
        .isZero();
  }

  @Test
  void omitsLocaleHintInUtf8Locale() throws Exception {
    shell
        .runScript("LC_ALL=C.UTF-8 pots -i $(printf '\\351').in")
        .assertRejected(".in\" as UTF-8\n");
  }

  @Test
  void rejectsUndecodableTempDirectory() throws Exception {
    String judge = " JVM=-Djava.io.tmpdir=$PWD pots judge -i c.in cat c.out";
    CommandResult result = shell.runScript(SETUP_SCRIPT + "LC_ALL=C" + judge);
    // JDK 25 prints its own warning about this directory at startup.
    String potsStderr = result.stderr().replaceFirst("^WARNING: java.io.tmpdir .*\n", "");
    new CommandResult(result.exitCode(), result.stdout(), potsStderr)
        .assertRejected("LC_ALL=C.UTF-8");
    assertThat(shell.runScript("cd $(ls); LC_ALL=C.UTF-8" + judge).exitCode()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"-i c.in", "check c.in c.out $name.out", "judge -i c.in cat c.out"})
  void acceptsAsciiPathsInUndecodableWorkingDirectory(String args) throws Exception {
    assertThat(shell.runScript(SETUP_SCRIPT + "LC_ALL=C pots " + args).exitCode()).isZero();
  }
}
