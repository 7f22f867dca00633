package pots.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pots.testing.JudgeFixture;
import pots.testing.NeedsLinux;
import pots.testing.NeedsShell;

/** Tests that each hint is printed exactly when its evidence is present. */
@NeedsShell
class FailureHintsIt {
  private static final String EMPTY_OUTPUT_HINT =
      "The program printed nothing.\n"
          + "  If it buffers its output, it must flush the buffer before it exits.\n";

  private final JudgeFixture fixture;

  FailureHintsIt(@TempDir Path directory) throws IOException {
    fixture = JudgeFixture.create(directory);
  }

  /**
   * Returns the report's reason. In {@code program}, {@code $c} is the case and {@code solve}
   * prints its answer.
   */
  private String judgeAndGetReason(String cases, String program) throws Exception {
    Files.writeString(fixture.shell().directory().resolve("cases"), cases.replace('/', '\n'));
    String prelude =
        "ulimit -c 0; read c; a=$(echo $c | ./m 2> /dev/null); solve() { echo \"$a\"; }\n";
    String report = fixture.judgeScript("-i cases --time-limit 60", prelude + program).stdout();
    return report.substring(report.indexOf("\nReason for "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          1 1 1       | solve > out # freopen                   | references freopen()
          1 1 1       | echo 0 # freopen                        | references freopen()
          1 1 1       | echo impossible # freopen               | references freopen()
          1 1 1       | kill -s SEGV $$ # freopen               | references freopen()
          1 1 1       | echo 0; exit 1 # freopen                | references freopen()
          1 1 1       | echo                                    | The program printed nothing.
          1 1 1/1 3 2 | case $c in *1) solve; esac # freopen    | The program printed nothing.
          1 1 1/2 2 1 | case $c in 1*) solve; esac # freopen    | expected "impossible".
          1 3 2       | solve; exit 1                           | must be 0
          1 3 2       | solve; solve                            | is printed more than once
          2 2 1       | printf $a$a                             | Common cause: a read loop
          1 3 2       | while solve; do :; done                 | is printed more than once
          1 3 2       | solve; yes impossible                   | followed by repeated
          1 3 2       | solve; echo impossible                  | text after a correct answer
          1 1 1/2 2 1 | solve; case $c in 2*) solve; esac       | text after a correct answer
          1 1 1       | solve; echo 1 'FILL(2)'                 | text after a correct answer
          1 3 2       | solve; printf 'Press any key'           | text after a correct answer
          1 3 2       | solve; printf '\\307\\353\\260\\264'    | text after a correct answer
          1 3 2       | printf 'A B K:'; solve                  | text before a correct answer
          1 3 2       | printf '\\307\\353:'; solve             | text before a correct answer
          1 1 1       | echo 'Steps: 1 FILL(2)'                 | text before a correct answer
          2 2 1       | echo debug; solve                       | text before a correct answer
          1 3 2       | echo 0 0; solve                         | text before a correct answer
          1 3 2       | echo $c; solve; echo done               | text before and after a correct
          300 500 400 | echo impossible                         | outside POJ's range
          3 5 0       | echo impossible                         | outside POJ's range
          3 5 6       | echo 0                                  | outside POJ's range
          """)
  void printsExactlyOneApplicableHint(String cases, String program, String hint) throws Exception {
    String reason = judgeAndGetReason(cases, program);
    assertThat(reason).contains(hint);
    assertThat(reason.split("The program|The answer|The correct|The output|This case")).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          kill -s SEGV $$                      | missing return statement.
          echo Traceback >&2; exit 1           | exit code 1
          solve; kill -s SEGV $$               | The answer is correct.
          solve; echo EOFError >&2; exit 1     | The answer is correct.
          echo 0; exit 1                       | exit code 1
          echo impossible                      | expected 2 steps, got "impossible"
          printf 1; solve                      | step count is 12, but 2 moves follow
          """)
  void printsNoHintWithoutEvidence(String program, String expectedSuffix) throws Exception {
    assertThat(judgeAndGetReason("1 3 2", program))
        .endsWith(expectedSuffix + "\n")
        .doesNotContain("return 0");
  }

  @ParameterizedTest
  @CsvSource({"2 2 1, not impossible", "2 2 1, impossible is wrong", "3 5 0, more than 0"})
  void singleTokenWithinTextIsNotMatchedAsAnswer(String input, String output) throws Exception {
    assertThat(judgeAndGetReason(input, "echo " + output)).doesNotContain("correct answer");
  }

  @Test
  void timeoutWithoutOutputNamesCommonCausesAndNoFlush() throws Exception {
    assertThat(fixture.judgeScript("-i t/001.in --time-limit 0.1", "sleep 60").stdout())
        .endsWith(
            "limit of 0.1 s\n  Common causes: an infinite loop, or a search"
                + " that does not mark visited states.\n");
  }

  @Test
  void omitsFreopenHintAfterFirstCase() throws Exception {
    assertThat(judgeAndGetReason("2 2 1/1 1 1", "echo impossible # freopen"))
        .doesNotContain("freopen");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          puts(k == 0 ? "0" : "impossible")            | wrong answer
          printf("%d", k % std::gcd(a, b)); abort()    | runtime error
          while (k == 0) puts("FILL(1)")               | wrong output format
          while (k == 0) {}                            | time limit exceeded
          """)
  @NeedsLinux
  void printsFreopenHintForAnyFailureWithRedirectedStdin(String statement, String verdict)
      throws Exception {
    fixture.writeProgram(
        """
        #include <cstdio>
        #include <cstdlib>
        #include <numeric>
        int a, b, k;
        int main() {
          freopen("in.txt", "r", stdin);
          scanf("%d%d%d", &a, &b, &k);
        """
            + statement
            + ";}");
    assumeTrue(fixture.shell().runScript("g++ --version").exitCode() == 0, "needs g++");
    assertThat(
            fixture
                .shell()
                .runScript("ulimit -c 0; g++ -std=c++17 -x c++ program -o mine; pots judge ./mine")
                .stdout())
        .startsWith(verdict + " on case 1 ")
        .contains("references freopen()");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-g", "-s"})
  @NeedsLinux
  void omitsFreopenHintForStaticSanitizerRuntime(String flag) throws Exception {
    fixture.writeProgram("int main() {}");
    String buildCommand =
        "g++ -x c++ -fsanitize=address -static-libasan " + flag + " program -o mine";
    assumeTrue(
        fixture.shell().runScript(buildCommand + " && ./mine").exitCode() == 0, "needs libasan.a");
    assertThat(fixture.shell().runScript("pots judge ./mine").stdout()).endsWith(EMPTY_OUTPUT_HINT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-O2", "-g", "-g -fsanitize=address,undefined"})
  @NeedsLinux
  void printsFreopenHintOnlyIfBinaryCallsIt(String flags) throws Exception {
    fixture.writeProgram(
        """
        #include <cstdio>
        int main() {
        #ifndef ONLINE_JUDGE
          return !freopen("out", "w", stdout);
        #endif
        }
        """);
    String buildCommand = "g++ -x c++ " + flags + " program -o ";
    assumeTrue(
        fixture.shell().runScript(buildCommand + "calls && ./calls").exitCode() == 0,
        "needs g++ " + flags);
    assertThat(fixture.shell().runScript("pots judge ./calls").stdout()).contains("freopen");
    assertThat(
            fixture
                .shell()
                .runScript(buildCommand + "silent -DONLINE_JUDGE; pots judge ./silent")
                .stdout())
        .endsWith(EMPTY_OUTPUT_HINT);
  }
}
