package pots.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pots.testing.CommandResult.SAMPLE_ANSWER;
import static pots.testing.CommandResult.runPots;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import pots.testing.CommandResult;
import pots.testing.Oracle;

class SolveCommandTest {
  private static final Path INPUTS_DIRECTORY = Path.of("src/test/resources/inputs");

  @Test
  void pojDomainOutputMatchesPinnedDigest() throws NoSuchAlgorithmException {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    OutputStream out = new DigestOutputStream(OutputStream.nullOutputStream(), digest);
    byte[] domain = String.join("\n", Oracle.getDomain()).getBytes(UTF_8);
    assertThat(CommandResult.runPotsWithStdout(out, domain)).isEqualTo(CommandResult.ofSuccess(""));
    assertThat(HexFormat.of().formatHex(digest.digest())).isEqualTo(Oracle.DOMAIN_SHA_256);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3 5 4",
        "+3 005 ４",
        "3, 5, 4",
        "3| 5| 4",
        "3.0 5 4.00",
        "3 5 4\r",
        "3\r, 5\r, 4\r",
        "-k 4 -a 3 -b 5",
        "--pot1=3 --pot2 5 --target 4",
        "-i -",
        "--input src/test/resources/inputs/accepted/utf8-bom.in"
      })
  void positionalsOptionsAndFilesGiveSameAnswer(String args) {
    String stdin = args.equals("-i -") ? "3 5 4" : "unread";
    assertThat(runPots(stdin, args.split(" "))).isEqualTo(CommandResult.ofSuccess(SAMPLE_ANSWER));
    assertThat(runPots(stdin, (args + " --count").split(" ")))
        .isEqualTo(CommandResult.ofSuccess("6\n"));
  }

  @Test
  void countOptionHasNoStepLimit() {
    assertThat(runPots("2 4 3\n3 5 0\n1 1000000000000000000 500000000000000000", "--count"))
        .isEqualTo(CommandResult.ofSuccess("impossible\n0\n1000000000000000000\n"));
  }

  @Test
  void rejectsAnswerAboveStepLimitAfterEarlierAnswers() {
    CommandResult result = runPots("3 5 4\n\n1 99999999 7000000\n");
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.stdout()).isEqualTo(SAMPLE_ANSWER);
    assertThat(result.stderr()).contains("line 3", "14000000 steps", "--count");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3 5                 | expected 3 arguments (A B K), got 2
          3 5 4 7             | expected 3 arguments (A B K), got 4
          -a 3 -b 5           | missing option -k
          -a 3 -b 5 4         | unexpected argument "4"
          -a 3 3 5 4          | -i FILE are mutually exclusive
          3 5 4 -i -          | -i FILE are mutually exclusive
          -a 3 -a 3 -b 5 -k 4 | only once
          --nonsense          | Unknown option
          --count=false       | without 'false'
          --count --explain   | --svg are mutually exclusive
          --explain --svg     | --svg are mutually exclusive
          help foo            | COMMAND must be one of check, cases, judge, got "foo"
          help check foo      | got "check foo"
          chek a b            | expected a command or the integer A, got "chek"
          3 5 4 check a b     | "check" must be the first argument
          3 x 4               | B must be an integer, got "x"
          -a 3 -b x -k 4      | B must be an integer, got "x"
          -b 5                | missing options -a, -k
          3 -5 4              | B must be from 1
          3 5 4.5             | K must be an integer, got "4.5"
          3 5 1.000           | K must be plain digits
          3 5 4#x             | must be a single integer
          pom.xml             | got the file "pom.xml"; to read it, use -i pom.xml
          --count ./pom.xml   | use -i ./pom.xml
          missing.in          | the integer A, got "missing.in"
          1,500 7 3           | must be a single integer
          -a 3 -b 5 -k 4;;;   | must be a single integer, got "4;;;"
          -a 3, -b 5 -k 4     | must be a single integer, got "3,"
          3 5 4,              | must be a single integer, got "4,"
          3,, 5 4             | must be a single integer
          ,3 5 4              | must be a single integer
          @pom.xml 5 4        | A must be an integer, got "@pom.xml"
          -i missing.in       | missing.in
          -i src              | cannot read
          """)
  void rejectsInvalidArguments(String args, String expectedText) {
    runPots("3 5 4", args.split(" ")).assertRejected(expectedText);
  }

  @Test
  void errorMessageEscapesAndTruncatesArguments() {
    CommandResult result = runPots("", "--a\nb\u001b" + "c".repeat(5000));
    result.assertRejected("b\\u001bc");
    assertThat(result.stderr()).hasSizeLessThan(500);
  }

  @ParameterizedTest
  @CsvSource({
    "--help, --pot1",
    "help, --pot1",
    "help check, --kattis",
    "-h, judge",
    "check -h, --kattis",
    "cases -h, --dir",
    "judge --help, sandbox"
  })
  void helpOfEachCommandHasExamplesAndExitCodes(String args, String expectedText) {
    CommandResult result = runPots("", args.split(" "));
    assertThat(result).isEqualTo(CommandResult.ofSuccess(result.stdout()));
    assertThat(result.stdout()).contains(expectedText, "Example", "Exit codes");
  }

  static List<Path> provideAcceptedFiles() throws IOException {
    try (Stream<Path> files = Files.list(INPUTS_DIRECTORY.resolve("accepted"))) {
      return files.filter(file -> file.toString().endsWith(".in")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("provideAcceptedFiles")
  void acceptedInputFileGivesExpectedOutput(Path file) throws IOException {
    String expected = Files.readString(Path.of(file.toString().replaceAll("in$", "out")));
    assertThat(runPots(Files.readAllBytes(file))).isEqualTo(CommandResult.ofSuccess(expected));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          empty                        | 0 | no case in the input; expected a line of 3 integers
          two-numbers                  | 0 | line 1: expected 3 integers (A B K), got 2
          four-numbers                 | 0 | line 1: expected 3 integers (A B K), got 4
          truncated-after-count        | 0 | line 2: expected 3 integers (A B K), got 2
          mixed-delimiters             | 0 | line 1: mixed delimiters or an empty field
          empty-field                  | 0 | line 1: mixed delimiters or an empty field
          word                         | 0 | line 1: B must be an integer, got "five"
          decimal                      | 0 | line 1: A must be an integer, got "3.5"
          negative                     | 0 | line 1: B must be from 1 to 10^18
          zero-capacity                | 0 | line 1: A must be from 1 to 10^18
          over-the-limit               | 0 | line 1: A must be from 1 to 10^18
          utf16-from-powershell        | 0 | line 1: expected UTF-8 text
          title-in-windows-1252        | 0 | line 1: expected UTF-8 text
          many-cases-one-number-a-line | 0 | line 4: expected one case per line
          header-with-unknown-names    | 0 | line 1: ambiguous header: expected the column names
          header-without-a-target      | 0 | line 1: ambiguous header: expected the column names
          header-by-spaces-with-unknown-names | 0 | line 1: ambiguous header
          row-longer-than-its-header   | 0 | line 2: expected 4 fields (as in the header on line 1), got 5
          hash-in-a-label              | 0 | line 1: expected 3 integers (A B K), got "Case #
          mistyped-first-case          | 0 | line 1: A must be an integer, got "l0"
          named-numbers                | 0 | line 1: A must be an integer, got "A=3"
          thousands-in-quotes          | 0 | line 1: each value must be plain digits
          thousands-by-no-break-space  | 0 | line 1: each value must be plain digits
          thousands-by-point           | 0 | line 1: A must be plain digits
          exponent                     | 0 | line 1: A must be plain digits
          count-does-not-match         | 2 | line 1: case count is 3, but the input has 2 cases
          bad-second-line              | 1 | line 2: B must be an integer, got "x"
          """)
  void rejectsInvalidFileAfterEarlierAnswers(String name, int answerCount, String message)
      throws IOException {
    CommandResult result =
        runPots(Files.readAllBytes(INPUTS_DIRECTORY.resolve("rejected/" + name + ".in")));
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.stderr()).startsWith("pots: " + message).hasLineCount(1);
    assertThat(result.stdout())
        .isEqualTo(List.of("", SAMPLE_ANSWER, SAMPLE_ANSWER + "impossible\n").get(answerCount));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -i pom.xml README.md    | unexpected argument "README.md"; see pots --help
          -a 3 -b 5 -k 4 pom.xml  | unexpected argument "pom.xml"; see pots --help
          pom.xml README.md       | expected a command or the integer A, got "pom.xml"; see pots --help
          –a 3 –b 5 –k 4          | unknown option "–a" (contains non-ASCII U+2013)
          -a 3 –b 5 -k 4          | unknown option "–b" (contains non-ASCII U+2013)
          —count 3 5 4            | unknown option "—count" (contains non-ASCII U+2014)
          -а 3 -b 5 -k 4          | unknown option "-а" (contains non-ASCII U+0430)
          cases –all              | unknown option "–all" (contains non-ASCII U+2013)
          judge --time–limit=1 sh | unknown option "--time–limit" (contains non-ASCII U+2013)
          3 –5 4                  | B must be an integer, got "–5" (contains non-ASCII U+2013)
          judge -- ./missing –a   | cannot start "./missing": executable not found
          """)
  void usageErrorHasOnlyApplicableHint(String args, String message) {
    assertThat(runPots("", args.split(" ")))
        .isEqualTo(new CommandResult(2, "", "pots: " + message + "\n"));
  }
}
