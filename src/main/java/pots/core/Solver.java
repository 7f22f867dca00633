package pots.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Finds shortest answers. {@link StepCountFormula} computes whether an answer exists and its
 * length, and {@link BreadthFirstSearch} finds its moves. Not thread-safe.
 */
public final class Solver {
  /** The maximum number of steps in an answer. */
  public static final int MAX_STEPS = 10_000_000;

  /** Created for the second case, because a single case does not benefit from a cache. */
  private Optional<SearchCache> cache = Optional.empty();

  private boolean hasSolvedCase;

  /**
   * Returns a shortest move sequence, or empty if {@code puzzle} is impossible. Outside POJ's
   * range, time and space are O(steps) for any capacities.
   *
   * @throws AnswerTooLongException before searching, if the answer exceeds {@link #MAX_STEPS}
   */
  public Optional<MoveSequence> solve(Puzzle puzzle) {
    if (hasSolvedCase && puzzle.getMaxCapacity() <= Puzzle.POJ_MAX_CAPACITY) {
      if (cache.isEmpty()) {
        cache = Optional.of(new SearchCache());
      }
      return cache.get().findMoves(puzzle);
    }
    hasSolvedCase = true;
    OptionalLong stepCount = getStepCountWithinLimit(puzzle);
    return stepCount.isEmpty()
        ? Optional.empty()
        : Optional.of(searchMoves(puzzle, (int) stepCount.getAsLong()));
  }

  /** Returns the step count, or throws {@link AnswerTooLongException} as {@link #solve} would. */
  public static OptionalLong getStepCountWithinLimit(Puzzle puzzle) {
    OptionalLong optionalStepCount = StepCountFormula.countSteps(puzzle);
    if (optionalStepCount.orElse(0) > MAX_STEPS) {
      throw new AnswerTooLongException(puzzle, optionalStepCount.getAsLong());
    }
    return optionalStepCount;
  }

  /** Returns the first {@code maxStateCount} reachable states of {@code puzzle}, in BFS order. */
  public static List<State> findReachableStates(Puzzle puzzle, int maxStateCount) {
    List<State> states = new ArrayList<>();
    BreadthFirstSearch search =
        new BreadthFirstSearch(puzzle, new ParentPointerTree(maxStateCount));
    for (; states.size() < maxStateCount && !search.isFinished(); search.visitNextState()) {
      states.add(search.peekState());
    }
    return states;
  }

  /** Visits the states in BFS order until one holds K, and returns the moves that reach it. */
  private static MoveSequence searchMoves(Puzzle puzzle, int stepCount) {
    ParentPointerTree tree = new ParentPointerTree(stepCount);
    BreadthFirstSearch search = new BreadthFirstSearch(puzzle, tree);
    for (; !search.isFinished(); search.visitNextState()) {
      if (search.peekState().hasLevel(puzzle.k())) {
        return tree.getMovesTo(search.getStateIndex(), stepCount);
      }
    }
    throw new IllegalStateException("search exhausted without reaching K for " + puzzle);
  }
}
