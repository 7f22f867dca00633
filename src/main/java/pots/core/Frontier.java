package pots.core;

/**
 * The BFS queue and visited set, in O(1) space. A previously seen successor is either a corner of
 * the grid or within two indices of the current state (see docs/algorithm.md), so no other state is
 * stored. With a hash set, long answers take over ten times as long.
 */
final class Frontier {

  /** The ring buffer size: a power of two that spans the current state's parent to the tail. */
  private static final int BUFFER_SIZE = 8;

  private static final int INDEX_MASK = BUFFER_SIZE - 1;

  private final Puzzle puzzle;
  private final long[] levels1 = new long[BUFFER_SIZE];
  private final long[] levels2 = new long[BUFFER_SIZE];
  private int seenCornerBits;
  private int head;
  private int tail;

  Frontier(Puzzle puzzle) {
    this.puzzle = puzzle;
  }

  boolean isEmpty() {
    return head == tail;
  }

  State peek() {
    return new State(levels1[head & INDEX_MASK], levels2[head & INDEX_MASK]);
  }

  State remove() {
    State firstState = peek();
    head++;
    return firstState;
  }

  /**
   * Enqueues {@code state}, a successor of the last removed state and distinct from it, and returns
   * true if it is new.
   */
  boolean addIfUnseen(State state) {
    long level1 = state.level1();
    long level2 = state.level2();

    boolean isCorner =
        (level1 == 0 || level1 == puzzle.a()) && (level2 == 0 || level2 == puzzle.b());
    if (isCorner ? !markCornerSeen(level1, level2) : isInWindow(level1, level2)) {
      return false;
    }
    levels1[tail & INDEX_MASK] = level1;
    levels2[tail++ & INDEX_MASK] = level2;
    return true;
  }

  /**
   * Marks the corner ({@code level1}, {@code level2}) as seen, and returns true if it was unseen.
   */
  private boolean markCornerSeen(long level1, long level2) {
    int previousBits = seenCornerBits;
    seenCornerBits |= 1 << ((level1 == 0 ? 0 : 1) + (level2 == 0 ? 0 : 2));
    return seenCornerBits != previousBits;
  }

  /**
   * Searches the two states before the last removed one, at {@code head - 1}, and the one after.
   */
  private boolean isInWindow(long level1, long level2) {
    return isAtIndex(head - 3, level1, level2)
        || isAtIndex(head - 2, level1, level2)
        || isAtIndex(head, level1, level2);
  }

  private boolean isAtIndex(int index, long level1, long level2) {
    return levels1[index & INDEX_MASK] == level1 && levels2[index & INDEX_MASK] == level2;
  }
}
