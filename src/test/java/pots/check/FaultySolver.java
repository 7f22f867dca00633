package pots.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import pots.testing.Oracle;
import pots.testing.Oracle.State;

/** A typical BFS submission. Each constant injects one common defect. */
enum FaultySolver {
  NO_DEFECT,
  ROW_COUNT_OFF_BY_ONE,
  COLUMN_COUNT_OFF_BY_ONE,
  PATH_CAPACITY_102,
  QUEUE_CAPACITY_380,
  DEPTH_LIMIT_195,
  DEPTH_FIRST,
  NEVER_FILLS_1,
  NEVER_FILLS_2,
  NEVER_DROPS_1,
  NEVER_DROPS_2,
  POURS_ONLY_INTO_2,
  POURS_ONLY_INTO_1,
  GOAL_TEST_IGNORES_POT_2,
  GOAL_TEST_IGNORES_POT_1,
  TARGET_MUST_BE_BELOW_CAPACITY,
  IMPOSSIBLE_FOR_EQUAL_CAPACITIES,
  IMPOSSIBLE_FOR_DIVISIBLE_CAPACITIES,
  PRINTS_ZERO_FOR_IMPOSSIBLE,
  PRINTS_EVERY_SHORTEST_ANSWER,
  KEY_CONCATENATES_X_Y,
  KEY_CONCATENATES_Y_X,
  KEY_IS_TEN_X_PLUS_Y,
  KEY_IS_A_31_HASH,
  KEY_HAS_SIX_BITS_PER_POT,
  KEY_HAS_ROW_STRIDE_B,
  KEY_IS_UNORDERED_PAIR,
  EMPTYING_2_MARKS_ONE_LITRE_LEFT,
  EMPTYING_1_MARKS_ONE_LITRE_LEFT,
  FILLING_1_MARKS_ONE_LITRE_SHORT,
  FILLING_2_MARKS_ONE_LITRE_SHORT,
  POUR_MARKS_THE_OLD_LEVEL_1,
  POUR_MARKS_THE_OLD_LEVEL_2;

  private record Node(State state, List<String> path) {}

  /** Returns the submission's stdout. A crash throws {@link IndexOutOfBoundsException}. */
  String solve(int a, int b, int k) {
    Set<String> seen = new HashSet<>(Set.of(computeKey(State.EMPTY, b)));
    Node[] queue = new Node[this == QUEUE_CAPACITY_380 ? 380 : 10_000];
    queue[0] = new Node(State.EMPTY, List.of());
    List<Node> goals = new ArrayList<>();
    for (int head = 0, tail = skipsSearch(a, b, k) ? 0 : 1; head < tail; ) {
      Node node = this == DEPTH_FIRST ? queue[--tail] : queue[head++];
      if ((node.state.x() == k && this != GOAL_TEST_IGNORES_POT_1)
          || (node.state.y() == k && this != GOAL_TEST_IGNORES_POT_2)) {
        goals.add(node);
        if (this != PRINTS_EVERY_SHORTEST_ANSWER) {
          break;
        }
      }
      for (String move : getAllowedMoves(node.path.size())) {
        State next = node.state.applyMove(move, a, b);
        if (!seen.contains(computeKey(next, b))) {
          seen.add(
              computeKey(
                  move.startsWith("POUR") ? getStateMarkedAfterPour(node.state, next) : next, b));
          List<String> path = new ArrayList<>(node.path);
          path.add(move);
          queue[tail++] = new Node(next, path);
        }
      }
    }
    return formatOutput(goals);
  }

  private String computeKey(State state, int b) {
    long x = Objects.checkIndex(state.x(), this == ROW_COUNT_OFF_BY_ONE ? 100 : 101);
    long y = Objects.checkIndex(state.y(), this == COLUMN_COUNT_OFF_BY_ONE ? 100 : 101);
    return switch (this) {
      case KEY_CONCATENATES_X_Y -> "" + x + y;
      case KEY_CONCATENATES_Y_X -> "" + y + x;
      case KEY_IS_TEN_X_PLUS_Y -> Long.toString(10 * x + y);
      case KEY_IS_A_31_HASH -> Long.toString(31 * x + y);
      case KEY_HAS_SIX_BITS_PER_POT -> Long.toString(x << 6 | y);
      case KEY_HAS_ROW_STRIDE_B -> Long.toString(x * b + y);
      case KEY_IS_UNORDERED_PAIR -> Math.min(x, y) + " " + Math.max(x, y);
      default -> x + " " + y;
    };
  }

  private State getStateMarkedAfterPour(State from, State to) {
    boolean poursIntoPot1 = to.x() > from.x();
    return switch (this) {
      case EMPTYING_2_MARKS_ONE_LITRE_LEFT ->
          poursIntoPot1 && to.y() == 0 ? new State(to.x(), 1) : to;
      case EMPTYING_1_MARKS_ONE_LITRE_LEFT ->
          !poursIntoPot1 && to.x() == 0 ? new State(1, to.y()) : to;
      case FILLING_1_MARKS_ONE_LITRE_SHORT ->
          poursIntoPot1 && to.y() > 0 ? new State(to.x() - 1, to.y()) : to;
      case FILLING_2_MARKS_ONE_LITRE_SHORT ->
          !poursIntoPot1 && to.x() > 0 ? new State(to.x(), to.y() - 1) : to;
      case POUR_MARKS_THE_OLD_LEVEL_1 -> new State(from.x(), to.y());
      case POUR_MARKS_THE_OLD_LEVEL_2 -> new State(to.x(), from.y());
      default -> to;
    };
  }

  private boolean skipsSearch(int a, int b, int k) {
    return switch (this) {
      case TARGET_MUST_BE_BELOW_CAPACITY -> k == Math.max(a, b);
      case IMPOSSIBLE_FOR_EQUAL_CAPACITIES -> a == b;
      case IMPOSSIBLE_FOR_DIVISIBLE_CAPACITIES -> (a % b == 0 || b % a == 0) && k != a && k != b;
      default -> false;
    };
  }

  private List<String> getAllowedMoves(int depth) {
    List<String> moves = new ArrayList<>(Oracle.MOVES);
    switch (this) {
      case NEVER_FILLS_1 -> moves.remove("FILL(1)");
      case NEVER_FILLS_2 -> moves.remove("FILL(2)");
      case NEVER_DROPS_1 -> moves.remove("DROP(1)");
      case NEVER_DROPS_2 -> moves.remove("DROP(2)");
      case POURS_ONLY_INTO_2 -> moves.remove("POUR(2,1)");
      case POURS_ONLY_INTO_1 -> moves.remove("POUR(1,2)");
      case DEPTH_LIMIT_195 -> moves.removeIf(move -> depth == 195);
      default -> {}
    }
    return moves;
  }

  private String formatOutput(List<Node> goals) {
    if (goals.isEmpty()) {
      return this == PRINTS_ZERO_FOR_IMPOSSIBLE ? "0" : "impossible";
    }
    int stepCount = goals.get(0).path.size();
    StringBuilder text = new StringBuilder();
    for (Node goal : goals) {
      if (goal.path.size() == stepCount) {
        List<String> printedMoves =
            this == PATH_CAPACITY_102 ? goal.path.stream().limit(102).toList() : goal.path;
        text.append(stepCount + "\n" + String.join("\n", printedMoves) + "\n");
      }
    }
    return text.toString();
  }
}
