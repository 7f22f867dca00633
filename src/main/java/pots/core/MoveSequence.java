package pots.core;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;

/** An immutable sequence of moves, stored as one byte per move. */
public final class MoveSequence {
  private static final Move[] MOVES = Move.values();

  private final byte[] ordinals;

  private final int length;

  MoveSequence(byte[] ordinals) {
    this(ordinals, ordinals.length);
  }

  private MoveSequence(byte[] ordinals, int length) {
    this.ordinals = ordinals;
    this.length = length;
  }

  /** Returns the first {@code prefixLength} moves, without copying them. */
  MoveSequence getPrefix(int prefixLength) {
    return new MoveSequence(ordinals, prefixLength);
  }

  /** Returns the number of moves. */
  public int length() {
    return length;
  }

  /** Returns the move at the zero-based {@code index}, which must be below {@link #length}. */
  public Move getMove(int index) {
    return MOVES[ordinals[Objects.checkIndex(index, length)]];
  }

  /** Returns the equivalent sequence when pot 1 and pot 2 are swapped. */
  public MoveSequence swapPots() {
    byte[] swappedOrdinals = new byte[length()];
    for (int i = 0; i < length(); i++) {
      swappedOrdinals[i] = (byte) getMove(i).swapPots().ordinal();
    }
    return new MoveSequence(swappedOrdinals);
  }

  /**
   * Returns the state after each move, starting from {@link State#START} with the capacities of
   * {@code puzzle}. The states are computed lazily, in O(1) space.
   */
  public Iterator<State> replayMoves(Puzzle puzzle) {
    return new Iterator<>() {
      private State state = State.START;
      private int index;

      @Override
      public boolean hasNext() {
        return index < length;
      }

      @Override
      public State next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        state = state.applyMove(getMove(index++), puzzle);
        return state;
      }
    };
  }
}
