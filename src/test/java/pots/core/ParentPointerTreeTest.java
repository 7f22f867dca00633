package pots.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParentPointerTreeTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 3})
  void getMovesToThrowsIfLengthDiffersFromDepth(int wrongLength) {
    ParentPointerTree tree = new ParentPointerTree(3);
    tree.addState(0, Move.FILL_1);
    tree.addState(0, Move.FILL_2);
    tree.addState(2, Move.POUR_2_1);
    MoveSequence moves = tree.getMovesTo(3, 2);
    assertThat(List.of(moves.getMove(0), moves.getMove(1)))
        .containsExactly(Move.FILL_2, Move.POUR_2_1);
    assertThatThrownBy(() -> tree.getMovesTo(3, wrongLength))
        .isInstanceOf(IllegalStateException.class)
        .hasMessage("search depth differs from the expected step count " + wrongLength);
  }
}
