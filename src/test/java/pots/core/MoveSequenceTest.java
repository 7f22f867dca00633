package pots.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class MoveSequenceTest {
  @Test
  void prefixRejectsIndexPastItsLength() {
    MoveSequence moves = new Solver().solve(new Puzzle(3, 5, 4)).orElseThrow();
    MoveSequence prefix = moves.getPrefix(2);
    assertThat(prefix.getMove(1)).isEqualTo(moves.getMove(1));
    assertThatThrownBy(() -> prefix.getMove(2)).isInstanceOf(IndexOutOfBoundsException.class);
  }
}
