package pots.core;

/**
 * The parent pointers of a search. Each byte of {@code links} packs the offset to the parent and
 * the move. The longest answer visits 20 million states, which then take 20 MB. An {@code int} per
 * state takes four times the memory, and a tenth more time on long answers.
 */
final class ParentPointerTree {
  private static final int MOVE_BITS = 3;
  private static final int MOVE_MASK = (1 << MOVE_BITS) - 1;

  private final byte[] links;
  private int size = 1;

  /** Creates a tree with the root, state 0, and capacity for a search to depth {@code maxDepth}. */
  ParentPointerTree(int maxDepth) {
    // Layers 0 to maxDepth + 1 have two states each, except one in layer 0 and three in layer 2.
    links = new byte[2 * (maxDepth + 2)];
  }

  /** Appends the state that {@code move} reaches from the state at {@code parentIndex}. */
  void addState(int parentIndex, Move move) {
    links[size] = (byte) ((size - parentIndex) << MOVE_BITS | move.ordinal());
    size++;
  }

  int getParentIndex(int stateIndex) {
    return stateIndex - (links[stateIndex] >> MOVE_BITS);
  }

  /**
   * Returns the moves from the root to {@code stateIndex}, whose depth must equal {@code length}.
   */
  MoveSequence getMovesTo(int stateIndex, int length) {
    byte[] moves = new byte[length];
    int remainingCount = length;
    while (remainingCount > 0 && stateIndex > 0) {
      moves[--remainingCount] = (byte) (links[stateIndex] & MOVE_MASK);
      stateIndex = getParentIndex(stateIndex);
    }
    if (remainingCount > 0 || stateIndex > 0) {
      throw new IllegalStateException(
          "search depth differs from the expected step count " + length);
    }
    return new MoveSequence(moves);
  }
}
