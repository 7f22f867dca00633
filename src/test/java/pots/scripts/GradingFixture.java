package pots.scripts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import pots.testing.BashRunner;
import pots.testing.CommandResult;

/** A directory with {@code submissions/}, a link to {@code grade.sh}, and the single case 1 1 1. */
final class GradingFixture {
  static final String ACCEPTED = ": accepted: all 1 case";
  static final String C_SOURCE =
      "#include <stdio.h>\nint main() { puts(\"1 FILL(1)\"); return 0; }";
  static final String PYTHON_SOURCE = "print('1 FILL(1)')";
  static final String JAVA_SOURCE =
      "public class %s { public static void main(String[] a) { System.out.print(\"1 FILL(1)\"); }}";

  private final BashRunner shell;

  GradingFixture(Path directory) throws IOException, InterruptedException {
    shell = new BashRunner(directory);
    String setupScript =
        """
        mkdir bin submissions tmp; echo 1 1 1 > case.in
        cp -R "${JAR%/target/*}/src/scripts" .; ln -s scripts/grade.sh .
        printf '#!/bin/sh\\nexec "$JAVA" -jar "$JAR" "$@"\\n' > bin/pots; chmod +x bin/pots
        """;
    assertThat(shell.runScript(setupScript)).isEqualTo(CommandResult.ofSuccess(""));
    assumeTrue(
        shell.runScript("g++ --version && python3 --version").exitCode() == 0, "needs compilers");
  }

  void writeSubmission(String name, String text) throws IOException {
    Path file = shell.directory().resolve("submissions").resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  /** Runs {@code script} with Pots and this JDK on the PATH, and with {@code tmp/} as TMPDIR. */
  CommandResult runScript(String script) throws IOException, InterruptedException {
    return shell.runScript(
        "unset CC CXX CFLAGS CXXFLAGS; export PATH=$PWD/bin:${JAVA%/*}:$PATH TMPDIR=$PWD/tmp\n"
            + script);
  }

  /** Returns the output lines of the script, run by {@code shellCommand}. */
  List<String> gradeSubmissions(String shellCommand) throws IOException, InterruptedException {
    CommandResult result =
        runScript(shellCommand + " grade.sh submissions reports -i case.in --time-limit 60");
    assertThat(result).isEqualTo(CommandResult.ofSuccess(result.stdout()));
    assertThat(shell.directory().resolve("tmp")).isEmptyDirectory();
    return result.stdout().lines().toList();
  }
}
