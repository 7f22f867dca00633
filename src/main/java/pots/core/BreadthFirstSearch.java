package pots.core;

/**
 * An incremental breadth-first search over the (a, b) states of two pots. States are indexed from 0
 * in visit order. Each visit takes O(1) time and space.
 */
final class BreadthFirstSearch {
  /** The order of the moves breaks ties between shortest answers. */
  private static final Move[] MOVES = Move.values();

  private final Puzzle puzzle;
  private final Frontier queue;
  private final ParentPointerTree parents;
  private int stateIndex;

  /** Starts at {@link State#START}, and records each later state's parent in {@code parents}. */
  BreadthFirstSearch(Puzzle puzzle, ParentPointerTree parents) {
    this.puzzle = puzzle;
    this.parents = parents;
    queue = new Frontier(puzzle);
    queue.addIfUnseen(State.START);
  }

  boolean isFinished() {
    return queue.isEmpty();
  }

  /** Returns the state at the head of the queue. */
  State peekState() {
    return queue.peek();
  }

  /** Returns the index of {@link #peekState}. */
  int getStateIndex() {
    return stateIndex;
  }

  /** Dequeues the head of the queue, and enqueues its unseen successors. */
  void visitNextState() {
    State state = queue.remove();
    for (Move move : MOVES) {
      State next = state.applyMove(move, puzzle);
      // A self-loop is not an edge of the state graph, and Frontier does not detect one.
      boolean isSelfLoop = next.level1() == state.level1() && next.level2() == state.level2();
      if (!isSelfLoop && queue.addIfUnseen(next)) {
        parents.addState(stateIndex, move);
      }
    }
    stateIndex++;
  }
}
