package pots.core;

/**
 * A point on the (a, b) grid. This is the only implementation of the move rules.
 *
 * @param level1 the litres in pot 1
 * @param level2 the litres in pot 2
 */
public record State(long level1, long level2) {
  /** The initial state: both pots are empty. */
  public static final State START = new State(0, 0);

  /** Returns the state after {@code move}, with the capacities of {@code puzzle}. */
  public State applyMove(Move move, Puzzle puzzle) {
    long nextLevel1 = level1;
    long nextLevel2 = level2;

    if (move == Move.FILL_1) {
      nextLevel1 = puzzle.a();
    } else if (move == Move.FILL_2) {
      nextLevel2 = puzzle.b();
    } else if (move == Move.DROP_1) {
      nextLevel1 = 0;
    } else if (move == Move.DROP_2) {
      nextLevel2 = 0;
    } else {
      // The destination pot gets min(totalLitres, capacity), and the source pot the remainder.
      long totalLitres = level1 + level2;
      nextLevel1 =
          move == Move.POUR_2_1
              ? Math.min(totalLitres, puzzle.a())
              : Math.max(0, totalLitres - puzzle.b());
      nextLevel2 = totalLitres - nextLevel1;
    }
    return new State(nextLevel1, nextLevel2);
  }

  /** Returns whether {@code level1} or {@code level2} equals {@code litres}. */
  public boolean hasLevel(long litres) {
    return level1 == litres || level2 == litres;
  }
}
