package pots.check;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import pots.core.Move;
import pots.core.MoveSequence;
import pots.core.Puzzle;
import pots.core.Solver;
import pots.core.StepCountFormula;

/** The built-in test cases. All are valid POJ input, and are selected to detect common defects. */
public final class TestSuite {
  private static final int SIZE = 150;

  /** Capacity pairs, each tested in both orders with {@link #selectBoundaryCases}. */
  private static final int[][] CAPACITY_PAIRS = {
    {3, 5},
    {4, 7},
    {7, 11}, // Answers that need every move, and either pouring direction.
    {2, 4},
    {3, 12},
    {50, 100}, // One capacity divides the other; ties at half the larger.
    {4, 6},
    {6, 9},
    {98, 100}, // A common divisor makes some targets impossible.
    {7, 7},
    {100, 100}, // Equal pots.
    {1, 100},
    {51, 53},
    {99, 100}, // The longest answers, and the maximum array indices.
  };

  /**
   * Each of these is coprime to each of {@link #PRIMES}, so every K is solvable for such a pair.
   */
  private static final int[] POWERS_OF_TWO = {1, 2, 4, 8, 16};

  private static final int[] PRIMES = {13, 29, 47, 71, 97};

  /** Orders by A + B, then by step count. Consistent with {@code equals}. */
  private static final Comparator<Puzzle> SIMPLEST_FIRST =
      Comparator.<Puzzle>comparingLong(puzzle -> puzzle.a() + puzzle.b())
          .thenComparingLong(TestSuite::getStepCount)
          .thenComparingLong(Puzzle::a)
          .thenComparingLong(Puzzle::k);

  private TestSuite() {}

  /** Returns the suite, simplest first. Users store it, so it must not change between releases. */
  public static List<Puzzle> getCases() {
    Set<Puzzle> cases = new TreeSet<>(SIMPLEST_FIRST);
    cases.addAll(getDomain(3));
    for (int[] pair : CAPACITY_PAIRS) {
      cases.addAll(selectBoundaryCases(pair[0], pair[1]));
      cases.addAll(selectBoundaryCases(pair[1], pair[0]));
    }
    Random random = new Random(3414); // nextInt(bound) is stable across JDK releases.
    while (cases.size() < SIZE) {
      int a = 1 + random.nextInt(Puzzle.POJ_MAX_CAPACITY);
      int b = 1 + random.nextInt(Puzzle.POJ_MAX_CAPACITY);
      cases.add(new Puzzle(a, b, 1 + random.nextInt(Math.max(a, b))));
    }
    return List.copyOf(cases);
  }

  /** Returns {@link #getCases}, followed by extra cases that may change between releases. */
  public static List<Puzzle> getExtendedCases() {
    Set<Puzzle> extraCases = new TreeSet<>(SIMPLEST_FIRST);
    Solver solver = new Solver();
    for (int power : POWERS_OF_TWO) {
      for (int prime : PRIMES) {
        for (long k : findDeepestTargets(power, prime, solver)) {
          extraCases.add(new Puzzle(power, prime, k));
          extraCases.add(new Puzzle(prime, power, k));
        }
      }
    }
    List<Puzzle> cases = new ArrayList<>(getCases());
    cases.forEach(extraCases::remove);
    cases.addAll(extraCases);
    return cases;
  }

  /**
   * Returns the K of the longest answer in each pouring direction, as identified by the first move.
   * A search that wrongly skips a state loses the rest of that direction, but may still be correct
   * in the other.
   */
  private static Collection<Long> findDeepestTargets(int a, int b, Solver solver) {
    Map<Move, Long> targets = new EnumMap<>(Move.class);
    Map<Move, Integer> maxLengths = new EnumMap<>(Move.class);
    for (Puzzle puzzle : getCasesForPair(a, b)) {
      MoveSequence moves = solver.solve(puzzle).orElseThrow();
      if (moves.length() > maxLengths.getOrDefault(moves.getMove(0), 0)) {
        maxLengths.put(moves.getMove(0), moves.length());
        targets.put(moves.getMove(0), puzzle.k());
      }
    }
    return targets.values();
  }

  /** Returns every valid case with A and B up to {@code maxCapacity}, ordered by A, B, then K. */
  public static List<Puzzle> getDomain(int maxCapacity) {
    List<Puzzle> cases = new ArrayList<>();
    for (int a = 1; a <= maxCapacity; a++) {
      for (int b = 1; b <= maxCapacity; b++) {
        cases.addAll(getCasesForPair(a, b));
      }
    }
    return cases;
  }

  /**
   * Returns the cases for K = max(A, B), half of it, the longest answer, and the last impossible K.
   */
  private static List<Puzzle> selectBoundaryCases(int a, int b) {
    List<Puzzle> cases = getCasesForPair(a, b);
    Puzzle longest = cases.get(0);
    Puzzle impossible = longest;
    for (Puzzle puzzle : cases) {
      longest = getStepCount(puzzle) > getStepCount(longest) ? puzzle : longest;
      impossible = StepCountFormula.countSteps(puzzle).isEmpty() ? puzzle : impossible;
    }
    int maxCapacity = Math.max(a, b);
    return List.of(
        new Puzzle(a, b, maxCapacity), new Puzzle(a, b, maxCapacity / 2), longest, impossible);
  }

  private static List<Puzzle> getCasesForPair(int a, int b) {
    List<Puzzle> cases = new ArrayList<>();
    for (int k = 1; k <= Math.max(a, b); k++) {
      cases.add(new Puzzle(a, b, k));
    }
    return cases;
  }

  private static long getStepCount(Puzzle puzzle) {
    return StepCountFormula.countSteps(puzzle).orElse(0);
  }
}
