package pots.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static pots.testing.JudgeFixture.assertAccepted;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pots.testing.BashRunner;
import pots.testing.JudgeFixture;
import pots.testing.NeedsLinux;
import pots.testing.NeedsShell;

/** Tests the command, the options and the input cases of {@code judge}. */
@NeedsShell
class JudgeCommandIt {
  private final JudgeFixture fixture;
  private final BashRunner shell;

  JudgeCommandIt(@TempDir Path directory) throws IOException {
    fixture = JudgeFixture.create(directory);
    shell = fixture.shell();
  }

  @Test
  void passesArgumentsToSubmissionVerbatim() throws Exception {
    String echo = " sh -c 'echo \"$@\" >&2; exit 1' - ";
    assertThat(shell.runScript("pots judge --" + echo + "--help '$HOME' '*' @t -- x").stdout())
        .contains("\n  --help $HOME * @t -- x\n");
    assertThat(shell.runScript("pots judge" + echo + "--fast").stdout()).contains("\n  --fast\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          -- ./missing            | "./missing": executable not found
          ``                      | missing COMMAND
          --time-limit 0 true     | --time-limit must be
          --time-limit NaN true   | --time-limit must be
          --memory-limit 0 true   | --memory-limit
          --memory-limit 64m true | --memory-limit
          ./m --time-limit 5      | "--time-limit" follows COMMAND
          ./m --memory-limit=5    | "--memory-limit=5" follows COMMAND
          sh m -i t/001.in        | "-i" follows COMMAND
          -i missing.in ./m       | cannot read input: missing.in
          -i /dev/null ./m        | no case in the input
          m                       | use ./m
          mine.cpp                | compile it with
          ./mine.cpp              | compile it with
          ./marked.cpp            | compile it with
          Main.java               | javac Main.java, then judge java Main
          t/Pots.java             | javac t/Pots.java, then judge java -cp t Pots
          mine.py                 | pots judge -- python3 mine.py
          ./marked.py             | pots judge -- python3 ./marked.py
          'python3 mine.py'       | each ARG separately
          ./t                     | it is a directory
          t/001.in                | no execute permission
          ./crlf                  | ends in CRLF
          """)
  void rejectsInvalidCommandWithApplicableHint(String args, String expectedText) throws Exception {
    String files =
        """
        echo 'int x;' | tee mine.cpp mine.py Main.java t/Pots.java marked.cpp > marked.py
        printf '#!/bin/sh\\r\\n' > crlf; chmod +x marked.* crlf
        """;
    shell.runScript(files + "pots judge " + args).assertRejected(expectedText);
  }

  @Test
  void runsShebangScriptWithSourceExtension() throws Exception {
    assertAccepted(shell.runScript("cp m m.py; pots judge -i t/001.in ./m.py"), "1 case");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-i in", "--input - < in", "-i <(cat in)"})
  void startsOneProcessPerInputCase(String input) throws Exception {
    Files.writeString(shell.directory().resolve("in"), "2\r\n1,1,1\r\n\r\n1,3,2\r\n");
    assertAccepted(fixture.judgeScript(input, "tee -a seen | ./m"), "2 cases");
    assertThat(Files.readAllLines(shell.directory().resolve("seen")))
        .containsExactly("1 1 1", "1 3 2");
  }

  @ParameterizedTest
  @CsvSource({
    "in, 1 x 1, line 3: B must be an integer, got",
    "- < in, 1 x 1, line 3: B must be an integer, got",
    "- < in, 1 99999999 7000000, line 3: the answer to 1 99999999 7000000 has 14000000 steps"
  })
  void rejectsInvalidInputLine(String input, String line, String expectedText) throws Exception {
    Files.writeString(shell.directory().resolve("in"), "1 1 1\n1 3 2\n" + line + "\n1 1 1\n");
    fixture.judgeScript("-i " + input, "./m").assertRejected(expectedText);
  }

  @Test
  void reportsFailureWithoutReadingRemainingCases() throws Exception {
    String unboundedInput = "-i <(exec 2> /dev/null; yes '2 4 3' | head -300; yes '1 1 1')";
    assertThat(fixture.judgeScript(unboundedInput, "echo impossible").stdout())
        .startsWith("wrong answer on case 301\n");
    assertThat(
            shell
                .runScript("mkfifo p; exec 3<> p; echo 1 1 1 >&3; pots judge -i p echo 0")
                .stdout())
        .startsWith("wrong answer on case 1\n");
    assertThat(
            shell.runScript("pots cases --all > in; JVM=-Xmx16m pots judge -i in echo 0").stdout())
        .startsWith("wrong answer on case 1 of 671650\n");
  }

  @Test
  void judgesLongestAnswerInDocumentedHeapAndReportsOutOfMemory() throws Exception {
    shell.runScript("echo 4999999 5000000 2500000 > in; pots < in > answer");
    String judge =
        " pots judge -i in --time-limit 60 -- sh -c 'read case && echo >> runs; cat answer'";
    assertAccepted(shell.runScript("JVM=-Xmx256m" + judge), "1 case");
    assertThat(shell.directory().resolve("runs")).hasSize(1);
    shell.runScript("JVM=-Xmx32m" + judge).assertStderrLine(3, "pots: ", "out of memory");
  }

  @Test
  @NeedsLinux
  void printsProgressOnTerminal() throws Exception {
    String script = "script -qec '\"$JAVA\" -jar \"$JAR\" judge -i t/001.in ./m > out' /dev/null";
    assertThat(shell.runScript(script).stdout()).startsWith("1 of 1 passed");
  }

  @Test
  void outputLimitGrowsWithStepCount() throws Exception {
    shell.runScript("echo 1 999999 100000 > in; pots < in > answer");
    assertThat(Files.size(shell.directory().resolve("answer"))).isGreaterThan(1 << 20);
    assertAccepted(fixture.judgeScript("-i in", "cat answer"), "1 case");
    assertThat(fixture.judgeScript("-i in", "yes 1234567890").stdout()).contains("limit of 4 MiB");
  }
}
