package pots.testing;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** A naive reference implementation. It shares no code with the production classes. */
public final class Oracle {
  /** The SHA-256 of the answers to the POJ domain, on which several C programs agree. */
  public static final String DOMAIN_SHA_256 =
      "8ac79ce9fbbea0c35cd4d0cac7ee71cb983cacf260aa614c87d725a78f99230d";

  /** The move literals, in search order. */
  public static final List<String> MOVES =
      List.of("FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(2,1)", "POUR(1,2)");

  /** The litres in pot 1 and pot 2. */
  public record State(long x, long y) {
    /** Both pots empty. */
    public static final State EMPTY = new State(0, 0);

    /** Returns the state after {@code move}, with capacities {@code a} and {@code b}. */
    public State applyMove(String move, long a, long b) {
      long total = x + y;
      return switch (move) {
        case "FILL(1)" -> new State(a, y);
        case "FILL(2)" -> new State(x, b);
        case "DROP(1)" -> new State(0, y);
        case "DROP(2)" -> new State(x, 0);
        case "POUR(2,1)" -> total <= a ? new State(total, 0) : new State(a, total - a);
        case "POUR(1,2)" -> total <= b ? new State(0, total) : new State(total - b, b);
        default -> throw new IllegalArgumentException(move);
      };
    }

    /** Returns whether either pot has the level {@code k}. */
    public boolean hasLevel(long k) {
      return x == k || y == k;
    }
  }

  private Oracle() {}

  /** Returns the POJ domain as input lines, ordered by A, then B, then K. */
  public static List<String> getDomain() {
    List<String> cases = new ArrayList<>();
    for (int a = 1; a <= 100; a++) {
      for (int b = 1; b <= 100; b++) {
        for (int k = 1; k <= Math.max(a, b); k++) {
          cases.add(a + " " + b + " " + k);
        }
      }
    }
    return cases;
  }

  /** Returns the initial state and the state after each of {@code moves}. */
  public static List<State> replayMoves(long a, long b, List<String> moves) {
    List<State> states = new ArrayList<>(List.of(State.EMPTY));
    for (String move : moves) {
      states.add(states.get(states.size() - 1).applyMove(move, a, b));
    }
    return states;
  }

  /** Returns the minimum step count by the modular inverse formula, in {@link BigInteger}. */
  public static OptionalLong countSteps(long a, long b, long k) {
    if (k == 0 || k == a || k == b) {
      return OptionalLong.of(k == 0 ? 0 : 1);
    }
    long gcd = BigInteger.valueOf(a).gcd(BigInteger.valueOf(b)).longValue();
    if (k > Math.max(a, b) || k % gcd != 0) {
      return OptionalLong.empty();
    }
    return OptionalLong.of(
        Math.min(
            countStepsInDirection(a / gcd, b / gcd, k / gcd),
            countStepsInDirection(b / gcd, a / gcd, k / gcd)));
  }

  private static long countStepsInDirection(long source, long sink, long target) {
    BigInteger p = BigInteger.valueOf(source);
    BigInteger q = BigInteger.valueOf(sink);
    BigInteger k = BigInteger.valueOf(target);
    BigInteger minFillCount = BigInteger.valueOf((target + source - 1) / source);
    BigInteger u = k.multiply(p.modInverse(q)).subtract(minFillCount).mod(q).add(minFillCount);
    BigInteger v = u.multiply(p).subtract(k).divide(q);
    return u.add(v).shiftLeft(1).longValueExact() - (target < source ? 2 : 0);
  }

  /** A breadth-first search of the whole (a, b) grid. */
  public static final class GridSearch {
    private record Node(State state, Node parent, String move) {}

    private final List<Node> queue = new ArrayList<>();

    /** Visits every reachable state for the capacities {@code a} and {@code b}. */
    public GridSearch(int a, int b) {
      boolean[][] seen = new boolean[a + 1][b + 1];
      seen[0][0] = true;
      queue.add(new Node(State.EMPTY, null, ""));
      for (int head = 0; head < queue.size(); head++) {
        for (String move : MOVES) {
          State next = queue.get(head).state.applyMove(move, a, b);
          if (!seen[(int) next.x][(int) next.y]) {
            seen[(int) next.x][(int) next.y] = true;
            queue.add(new Node(next, queue.get(head), move));
          }
        }
      }
    }

    /** Returns the reachable states in BFS order. */
    public List<State> getStates() {
      return queue.stream().map(Node::state).toList();
    }

    /** Returns the moves to the first state with the level {@code k}, or empty if there is none. */
    public Optional<List<String>> findMoves(long k) {
      for (Node goal : queue) {
        if (goal.state.hasLevel(k)) {
          List<String> moves = new ArrayList<>();
          for (Node node = goal; node.parent != null; node = node.parent) {
            moves.add(node.move);
          }
          Collections.reverse(moves);
          return Optional.of(moves);
        }
      }
      return Optional.empty();
    }
  }
}
