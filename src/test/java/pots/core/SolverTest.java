package pots.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import pots.testing.Oracle;

class SolverTest {
  private final Solver solver = new Solver();

  private Optional<List<String>> solveToLiterals(long a, long b, long k) {
    return solveToLiterals(solver, new Puzzle(a, b, k));
  }

  private static Optional<List<String>> solveToLiterals(Solver solver, Puzzle puzzle) {
    return solver
        .solve(puzzle)
        .map(sequence -> IntStream.range(0, sequence.length()).mapToObj(sequence::getMove))
        .map(moves -> moves.map(Move::toString).toList());
  }

  @Test
  void movesAndStepCountMatchOracleInsideAndOutsidePojRange() {
    for (int a = 1; a <= 110; a++) {
      for (int b = 1; b <= 110; b++) {
        Oracle.GridSearch grid = new Oracle.GridSearch(a, b);
        for (int k = 0; k <= Math.max(a, b) + 1; k++) {
          Optional<List<String>> expected = grid.findMoves(k);
          Puzzle puzzle = new Puzzle(a, b, k);
          assertThat(solveToLiterals(a, b, k)).as("%s", puzzle).isEqualTo(expected);
          assertThat(solveToLiterals(new Solver(), puzzle))
              .as("%s alone", puzzle)
              .isEqualTo(expected);
          assertThat(StepCountFormula.countSteps(puzzle).orElse(-1))
              .as("%s", puzzle)
              .isEqualTo((long) expected.map(List::size).orElse(-1));
        }
      }
    }
  }

  @Test
  void findReachableStatesMatchesOracleBfsOrder() {
    for (int a = 1; a <= 40; a++) {
      for (int b = 1; b <= 40; b++) {
        assertThat(Solver.findReachableStates(new Puzzle(a, b, 0), 1000))
            .as("%d %d", a, b)
            .map(state -> new Oracle.State(state.level1(), state.level2()))
            .isEqualTo(new Oracle.GridSearch(a, b).getStates());
      }
    }
  }

  @Test
  void solveIsInvariantUnderScaling() {
    Random random = new Random(1);
    for (int i = 0; i < 20_000; i++) {
      int a = random.nextInt(1, 30);
      int b = random.nextInt(1, 30);
      int k = random.nextInt(30);
      long scale = i % 2 == 0 ? Puzzle.MAX / 30 : random.nextLong(1, Puzzle.MAX / 30);
      assertThat(solveToLiterals(a * scale, b * scale, k * scale))
          .as("%d %d %d times %d", a, b, k, scale)
          .isEqualTo(solveToLiterals(a, b, k));
    }
  }

  @Test
  void solveReturnsShortestSequenceForLargeCapacities() {
    Random random = new Random(2);
    for (int i = 0; i < 2000; i++) {
      long a = i % 2 == 0 ? Puzzle.MAX - random.nextInt(5) : random.nextLong(1, Puzzle.MAX);
      long b = Math.max(1, random.nextLong(1, Puzzle.MAX) >> random.nextInt(12));
      long k = a * random.nextInt(1, 9) % b; // Reachable with at most 8 fills of pot 1.
      List<String> moves = solveToLiterals(a, b, k).orElseThrow();
      assertThat(Oracle.replayMoves(a, b, moves).get(moves.size()).hasLevel(k))
          .as("%d %d %d", a, b, k)
          .isTrue();
      assertThat(Oracle.countSteps(a, b, k)).as("%d %d %d", a, b, k).hasValue(moves.size());
    }
  }

  @Test
  void solveFindsShortAnswerAtMaxCapacity() {
    assertThat(solveToLiterals(Puzzle.MAX, Puzzle.MAX - 1, 1))
        .contains(List.of("FILL(1)", "POUR(1,2)"));
  }

  @Test
  void solveThrowsAboveMaxSteps() {
    assertThat(solver.solve(new Puzzle(1, Puzzle.MAX, 5_000_000)).map(MoveSequence::length))
        .contains(10_000_000);
    assertThatThrownBy(() -> solver.solve(new Puzzle(1, Puzzle.MAX, 5_000_001)))
        .isInstanceOf(AnswerTooLongException.class)
        .hasMessageContaining("10000002 steps");
  }
}
