package pots.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static pots.testing.CommandResult.SAMPLE_ANSWER;

import java.io.BufferedReader;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pots.testing.BashRunner;
import pots.testing.CommandResult;
import pots.testing.NeedsLinux;
import pots.testing.NeedsShell;
import pots.testing.Oracle;

/** Tests the jar as a process: pipes, exit codes, write errors and heap limits. */
@NeedsShell
class JarIt {
  private final BashRunner shell;

  JarIt(@TempDir Path directory) {
    shell = new BashRunner(directory);
  }

  @Test
  void singlePipedCaseLoadsNoPicocliCacheRegexOrLambda() throws Exception {
    assertThat(shell.runScript("echo 3 5 4 | JVM=-Xlog:class+load:file=classes pots"))
        .isEqualTo(CommandResult.ofSuccess(SAMPLE_ANSWER));
    List<String> loadedClasses = List.of("pots.core.BreadthFirstSearch");
    List<String> unloadedClasses =
        List.of(
            "picocli.CommandLine",
            "java.util.regex.Pattern",
            "pots.core.SearchCache",
            "pots.input.PreambleParser");
    for (String className : unloadedClasses) {
      // Class.forName throws for a renamed class, whose absence from the log would prove nothing.
      assertThat(Class.forName(className).getName()).isEqualTo(className);
    }
    assertThat(Files.readString(shell.directory().resolve("classes")))
        .contains(loadedClasses)
        .doesNotContain(unloadedClasses)
        .doesNotContain("picocli.", "java.util.regex")
        .doesNotContainPattern("pots\\S+Lambda");
  }

  @Test
  void versionOptionPrintsVersion() throws Exception {
    assertThat(shell.runScript("pots -V").stdout()).matches("pots \\d+\\.\\d+\\.\\d+\n");
  }

  @Test
  void flushesEachAnswerBeforeReadingNextLine() throws Exception {
    Process process = shell.createProcessBuilder("pots").start();
    try (Writer in = process.outputWriter();
        BufferedReader out = process.inputReader()) {
      for (String terminator : new String[] {"\n", "\r", "\r\n"}) {
        in.append("2 4 3").append(terminator).flush();
        assertThat(out.readLine()).isEqualTo("impossible");
      }
    }
    assertThat(process.waitFor()).isZero();
    assertThat(process.getErrorStream()).isEmpty();
  }

  @Test
  void brokenPipeExitsSilentlyOnUnboundedInput() throws Exception {
    assertThat(shell.runScript("pots < <(yes '3 5 4' 2> /dev/null) | head -1"))
        .isEqualTo(new CommandResult(141, "6\n", ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"echo 3 5 4 | pots", "pots 3 5 4", "pots --help", "pots --version"})
  @NeedsLinux
  void stdoutWriteErrorIsInternalError(String command) throws Exception {
    shell.runScript(command + " > /dev/full").assertStderrLine(3, "pots: ", "cannot write");
  }

  @Test
  void rejectsUnboundedBinaryInput() throws Exception {
    shell.runScript("pots < /dev/zero").assertRejected("expected UTF-8 text");
  }

  @Test
  @NeedsLinux
  void rejectsClosedStdin() throws Exception {
    shell.runScript("pots <&-").assertRejected("expected UTF-8 text");
    shell.runScript("pots check - /dev/null <&-").assertStderrLine(3, "FAIL ", "invalid INPUT");
  }

  @Test
  void outOfMemoryIsInternalError() throws Exception {
    shell
        .runScript("JVM=-Xmx8m pots 4999999 5000000 2500000")
        .assertStderrLine(3, "pots: ", "memory");
  }

  @Test
  void longestAnswerFitsDocumentedHeap() throws Exception {
    assertThat(
            shell.runScript("JVM=-Xmx256m pots 4999999 5000000 2500000 | awk 'END { print NR }'"))
        .isEqualTo(CommandResult.ofSuccess("9999997\n"));
  }

  @Test
  void checkOfDomainFitsPojMemoryLimit() throws Exception {
    shell
        .runScript("pots cases --all > all.in; pots < all.in | JVM=-Xmx64m pots check all.in -")
        .assertStderrLine(0, "ok ", "671650 correct answers");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          3 5 4 | tr '\\0' 9 < /dev/zero                    | at most 64 characters
          3 5 4 | yes ''                                    | consecutive whitespace
          2 4 3 | echo impossible; tr '\\0' ' ' < /dev/zero | consecutive whitespace
          2 4 3 | echo impossible; yes $'\\032'             | consecutive whitespace
          3 5 4 | echo 1000000000000000000; yes 'FILL(1)'   | by more than 1000000 moves
          2 4 3 | echo 1000000000000000000; yes 'FILL(1)'   | by more than 1000000 moves
          """)
  void checkRejectsUnboundedOutput(String input, String program, String expectedText)
      throws Exception {
    shell
        .runScript("echo " + input + " > in; pots check in <(exec 2> /dev/null; " + program + ")")
        .assertStderrLine(2, "wrong output format ", expectedText);
  }

  @Test
  @NeedsLinux
  void checkFailsForOutputInInaccessibleDirectory() throws Exception {
    String script =
        """
        echo 2 4 3 > in; mkdir closed; echo impossible > closed/out; chmod 0 closed
        [ $UID = 0 ] && drop='setpriv --bounding-set -dac_override,-dac_read_search'
        trap 'chmod 700 closed' EXIT
        $drop "$JAVA" -jar "$JAR" check in closed/out
        """;
    shell.runScript(script).assertStderrLine(3, "FAIL ", "cannot read OUTPUT closed/out");
  }

  @Test
  void casesDeletesPartialOutputAfterWriteError() throws Exception {
    shell
        .runScript("ulimit -f 1; JVM=-XX:-UsePerfData pots cases --dir t")
        .assertStderrLine(3, "pots: ", "cannot write");
    assertThat(shell.directory().resolve("t")).isEmptyDirectory();
  }

  @Test
  void casesCompletesAllFilesOnSigterm() throws Exception {
    String script =
        """
        for dir in a b c; do
          "$JAVA" -jar "$JAR" cases --dir $dir &
          until [ -e $dir/001.in ]; do :; done; kill -TERM $! 2> /dev/null; wait $!
          find $dir -type f -size +0 | wc -l | tr -d ' '
        done
        """;
    assertThat(shell.runScript(script)).isEqualTo(CommandResult.ofSuccess("300\n".repeat(3)));
  }

  @Test
  void explainOfOneMillionStepsFitsPojMemoryLimit() throws Exception {
    assertThat(
            shell.runScript("JVM=-Xmx64m pots --explain 1 9999999 500000 | awk 'END { print NR }'"))
        .isEqualTo(CommandResult.ofSuccess("1000004\n"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"de-DE", "ar-EG", "tr-TR"})
  void outputIsIndependentOfLocaleAndLineSeparator(String locale) throws Exception {
    String script =
        "for form in -i- --count --explain --svg --help; do echo 97 1009 500 | pots $form; done";
    String flags = "-Duser.language=" + locale.replace("-", " -Duser.country=");
    assertThat(shell.runScript("JVM='" + flags + "'$' -Dline.separator=\\r'; " + script))
        .isEqualTo(CommandResult.ofSuccess(shell.runScript(script).stdout()));
  }

  @Test
  void domainAsCsvMatchesDigestWithinPojMemoryLimit() throws Exception {
    String table =
        "pots cases --all | awk -v OFS=, 'NR == 1 { print \"No,K,A,B\" } { print NR, $3, $1, $2 }'";
    Process process = shell.createProcessBuilder(table + " | JVM=-Xmx64m pots").start();
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    process
        .getInputStream()
        .transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
    assertThat(process.getErrorStream()).isEmpty();
    assertThat(process.waitFor()).isZero();
    assertThat(HexFormat.of().formatHex(digest.digest())).isEqualTo(Oracle.DOMAIN_SHA_256);
  }

  /** Stdin stays open, so reading ahead for a header would block forever. */
  @Test
  @NeedsLinux
  void rejectsMalformedCaseImmediatelyOnTerminal() throws Exception {
    String script =
        """
        mkfifo keys; exec 3<> keys; echo 3 5 four >&3
        script -qec '"$JAVA" -jar "$JAR" > out' /dev/null <&3
        """;
    CommandResult result = shell.runScript(script);
    assertThat(result.stdout()).contains("pots: line 1: K must be an integer, got");
    assertThat(result.exitCode()).isEqualTo(2);
  }

  @Test
  void repeatedDomainFitsPojMemoryLimit() throws Exception {
    Files.write(shell.directory().resolve("all.in"), Oracle.getDomain());
    CommandResult result =
        shell.runScript("cat all.in all.in all.in | JVM=-Xmx64m pots | wc -c | tr -d ' '");
    assertThat(result).isEqualTo(CommandResult.ofSuccess(3 * 220_336_688 + "\n"));
  }
}
