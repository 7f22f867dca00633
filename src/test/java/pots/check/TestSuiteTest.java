package pots.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import pots.core.Puzzle;

class TestSuiteTest {
  @ParameterizedTest
  @EnumSource
  void detectsEveryDefectAndAcceptsCorrectSolver(FaultySolver solver) throws IOException {
    boolean passes = true;
    for (Puzzle puzzle : TestSuite.getExtendedCases()) {
      try {
        String output = solver.solve((int) puzzle.a(), (int) puzzle.b(), (int) puzzle.k());
        passes &=
            Checker.checkSingleCase(puzzle, new ByteArrayInputStream(output.getBytes(UTF_8)))
                .isAccepted();
      } catch (IndexOutOfBoundsException crash) {
        passes = false;
      }
    }
    assertThat(passes).isEqualTo(solver == FaultySolver.NO_DEFECT);
  }

  @Test
  void casesAreDistinctValidAndSortedByCapacitySum() {
    assertThat(TestSuite.getCases())
        .hasSize(150)
        .doesNotHaveDuplicates()
        .allMatch(puzzle -> puzzle.getMaxCapacity() <= 100)
        .allMatch(puzzle -> puzzle.k() >= 1 && puzzle.k() <= puzzle.getMaxCapacity())
        .extracting(puzzle -> puzzle.a() + puzzle.b())
        .isSorted();
  }

  @Test
  void extendedCasesAreValidAndSymmetricInCapacities() {
    List<Puzzle> extendedCases = TestSuite.getExtendedCases();
    assertThat(extendedCases.subList(0, 150)).isEqualTo(TestSuite.getCases());
    assertThat(extendedCases).doesNotHaveDuplicates();
    assertThat(extendedCases.subList(150, extendedCases.size()))
        .hasSize(100)
        .allMatch(puzzle -> puzzle.getMaxCapacity() <= 100)
        .allMatch(puzzle -> puzzle.k() >= 1 && puzzle.k() <= puzzle.getMaxCapacity())
        .allMatch(puzzle -> extendedCases.contains(new Puzzle(puzzle.b(), puzzle.a(), puzzle.k())));
  }

  /** Users store the suite's files and diff against them. */
  @Test
  void casesMatchPinnedDigest() throws NoSuchAlgorithmException {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    TestSuite.getCases().forEach(puzzle -> digest.update((puzzle + "\n").getBytes(UTF_8)));
    assertThat(HexFormat.of().formatHex(digest.digest()))
        .isEqualTo("03be95c9d5887e194a7b1c954646660278447b27812ab9cadec05b992f9d155e");
  }
}
