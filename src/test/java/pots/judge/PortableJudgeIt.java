package pots.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static pots.testing.JudgeFixture.assertAccepted;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import pots.testing.CommandResult;

/** Judges the solver jar. These tests need no shell, so they also run on Windows. */
class PortableJudgeIt {
  private static CommandResult judgeSolverJar(String option) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return CommandResult.runPots(
        "2 4 3\n3 5 4\n",
        "judge",
        "-i",
        "-",
        "--time-limit",
        "60",
        "--",
        java,
        "-jar",
        "target/pots.jar",
        option);
  }

  @Test
  void acceptsSolverJar() {
    assertAccepted(judgeSolverJar("-i-"), "2 cases");
  }

  @Test
  void rejectsCountOnlyOutput() {
    CommandResult result = judgeSolverJar("--count");
    assertThat(result.stdout())
        .startsWith("wrong output format on case 2\n")
        .contains("step count is 6, but 0 moves follow");
    assertThat(result.exitCode()).isOne();
  }
}
