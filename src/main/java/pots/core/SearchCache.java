package pots.core;

import java.util.Arrays;
import java.util.Optional;

/**
 * Caches the result of one complete search per pair (A, B) in POJ's range, computed on first use.
 *
 * <p>The search tree has two branches, which start with FILL(1) and FILL(2), and every answer is a
 * prefix of one of them (see docs/algorithm.md). A cached case therefore follows no parent pointer.
 * Without this cache, the POJ domain takes about three times as long.
 */
final class SearchCache {
  private static final int PAIR_COUNT = Puzzle.POJ_MAX_CAPACITY * Puzzle.POJ_MAX_CAPACITY;
  private static final int TARGETS_PER_PAIR = Puzzle.POJ_MAX_CAPACITY + 1;

  /** The code of a K that no state holds. Any other code is {@code 2 * depth + branchIndex}. */
  private static final short UNREACHABLE = -1;

  /** Indexed by pair and K: the code of the first state that holds K. */
  private final short[] goalCodes = new short[PAIR_COUNT * TARGETS_PER_PAIR];

  /** Indexed by pair and branch: the longest answer, or null if the pair is not yet searched. */
  private final MoveSequence[] branches = new MoveSequence[PAIR_COUNT * 2];

  /** Returns a shortest answer to {@code puzzle}, whose capacities are in POJ's range, if any. */
  Optional<MoveSequence> findMoves(Puzzle puzzle) {
    if (puzzle.k() > puzzle.getMaxCapacity()) {
      return Optional.empty();
    }
    int pairIndex = (int) ((puzzle.a() - 1) * Puzzle.POJ_MAX_CAPACITY + puzzle.b() - 1);
    if (branches[2 * pairIndex] == null) {
      searchPair(puzzle, pairIndex);
    }
    int code = goalCodes[pairIndex * TARGETS_PER_PAIR + (int) puzzle.k()];
    return code == UNREACHABLE
        ? Optional.empty()
        : Optional.of(branches[2 * pairIndex + code % 2].getPrefix(code / 2));
  }

  /** Visits every state for the capacities of {@code puzzle}, and fills their cache entries. */
  private void searchPair(Puzzle puzzle, int pairIndex) {
    int goalOffset = pairIndex * TARGETS_PER_PAIR;
    Arrays.fill(goalCodes, goalOffset, goalOffset + TARGETS_PER_PAIR, UNREACHABLE);
    // There are at most 2(A + B) states, two per BFS layer.
    int maxDepth = (int) (puzzle.a() + puzzle.b());
    ParentPointerTree tree = new ParentPointerTree(maxDepth);
    int[] stateCodes = new int[2 * maxDepth];
    int[] deepestGoals =
        recordGoals(new BreadthFirstSearch(puzzle, tree), tree, stateCodes, goalOffset);
    for (int i = 0; i < deepestGoals.length; i++) {
      branches[2 * pairIndex + i] =
          tree.getMovesTo(deepestGoals[i], stateCodes[deepestGoals[i]] / 2);
    }
  }

  /**
   * Exhausts {@code search}, filling {@code stateCodes} and the goal codes from {@code goalOffset}.
   * Returns for each branch the index of the deepest state that is the goal for some K.
   */
  private int[] recordGoals(
      BreadthFirstSearch search, ParentPointerTree tree, int[] stateCodes, int goalOffset) {
    int[] deepestGoals = new int[2];
    for (; !search.isFinished(); search.visitNextState()) {
      int index = search.getStateIndex();
      // States 1 and 2 start the two branches. Any later state is one step deeper than its parent.
      int code =
          index == 0 ? 0 : index <= 2 ? index + 1 : stateCodes[tree.getParentIndex(index)] + 2;
      stateCodes[index] = code;
      State state = search.peekState();
      boolean isNewLevel1 = recordGoal(goalOffset + (int) state.level1(), code);
      boolean isNewLevel2 = recordGoal(goalOffset + (int) state.level2(), code);
      if (isNewLevel1 || isNewLevel2) {
        deepestGoals[code % 2] = index;
      }
    }
    return deepestGoals;
  }

  /**
   * Stores {@code code} at {@code codeIndex} if no earlier state did, and returns whether it did.
   */
  private boolean recordGoal(int codeIndex, int code) {
    boolean isFirstVisit = goalCodes[codeIndex] == UNREACHABLE;
    if (isFirstVisit) {
      goalCodes[codeIndex] = (short) code;
    }
    return isFirstVisit;
  }
}
