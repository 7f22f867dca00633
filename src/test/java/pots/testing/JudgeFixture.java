package pots.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import pots.check.TestSuite;
import pots.core.Puzzle;
import pots.output.AnswerPrinter;

/** A directory in which the jar judges shell scripts. {@code ./m} is a correct submission. */
public record JudgeFixture(BashRunner shell) {
  /** A script that looks up the precomputed answer to any built-in case. */
  private static final String CORRECT_PROGRAM =
      "#!/bin/sh\nread case; exec cat \"answers/$case\"\n";

  /**
   * Populates {@code directory} with the suite in {@code t/}, the script {@code m} and {@code
   * tmp/}.
   */
  public static JudgeFixture create(Path directory) throws IOException {
    CommandResult.runPots("", "cases", "--dir", directory.resolve("t").toString());
    Files.writeString(directory.resolve("m"), CORRECT_PROGRAM).toFile().setExecutable(true);
    Path answersDirectory = Files.createDirectory(directory.resolve("answers"));
    for (Puzzle puzzle : TestSuite.getExtendedCases()) {
      Files.writeString(
          answersDirectory.resolve(puzzle.toString()), AnswerPrinter.formatAnswer(puzzle));
    }
    Files.createDirectory(directory.resolve("tmp"));
    return new JudgeFixture(new BashRunner(directory));
  }

  /** Writes {@code program} to the file named {@code program}. */
  public void writeProgram(String program) throws IOException {
    Files.writeString(shell.directory().resolve("program"), program);
  }

  /** Returns the {@code java.io.tmpdir} of {@link #judgeScript}. */
  public Path getTempDirectory() {
    return shell.directory().resolve("tmp");
  }

  /** Judges the shell script {@code program} with {@code options}, in a 32 MB heap. */
  public CommandResult judgeScript(String options, String program)
      throws IOException, InterruptedException {
    writeProgram(program);
    return shell.runScript(
        "JVM='-Xmx32m -Djava.io.tmpdir=tmp' pots judge " + options + " -- sh program");
  }

  /**
   * Asserts that {@code result} is an accepted verdict for {@code caseCountText}, such as "2
   * cases".
   */
  public static void assertAccepted(CommandResult result, String caseCountText) {
    assertThat(result.stdout()).isEqualTo("accepted: all " + caseCountText + "\n");
    assertThat(result.stderr()).contains("slowest case: ");
    assertThat(result.exitCode()).isZero();
  }
}
