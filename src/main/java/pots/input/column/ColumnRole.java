package pots.input.column;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The role of a header field. A column name is an entire field, from a fixed set of names. */
public enum ColumnRole {
  A,
  B,
  K,

  /** A column that is not parsed. */
  IGNORED;

  /** The column order of POJ's input. */
  public static final List<ColumnRole> DEFAULT_ORDER = List.of(A, B, K);

  public static final Set<String> POT_NOUNS = Set.of("pot", "jug", "bucket");

  private static final Set<String> TARGET_NOUNS =
      Set.of("target", "goal", "amount", "targetamount", "goalamount");

  /** The role of each name, keyed by {@link ColumnNameNormalizer#normalizeName}. */
  private static final Map<String, ColumnRole> ROLES_BY_NAME = buildRolesByName();

  private static Map<String, ColumnRole> buildRolesByName() {
    Map<String, ColumnRole> roles = new HashMap<>(Map.of("a", A, "b", B, "k", K, "c", K));
    for (String pot : POT_NOUNS) {
      roles.putAll(Map.of(pot + "a", A, pot + "1", A, pot + "b", B, pot + "2", B));
    }
    for (String target : TARGET_NOUNS) {
      roles.putAll(Map.of(target, K, target + "k", K, target + "c", K));
    }
    return roles;
  }

  /** Returns whether {@code roles} has each of A, B and K exactly once. */
  public static boolean occursOnceEach(List<ColumnRole> roles) {
    return DEFAULT_ORDER.stream().allMatch(role -> Collections.frequency(roles, role) == 1);
  }

  /** Returns the role of {@code field}, independently of the other fields. */
  public static ColumnRole of(String field) {
    return ofNormalizedName(ColumnNameNormalizer.normalizeName(field));
  }

  /**
   * Returns the role of {@code normalizedName}. Brackets enclose a unit, as in "k(ml)", or else
   * part of the name, as in "pot(b)".
   */
  static ColumnRole ofNormalizedName(String normalizedName) {
    if (normalizedName.contains(")")) {
      ColumnRole withoutUnit =
          lookUpWithoutBrackets(ColumnNameNormalizer.removeUnits(normalizedName));
      if (withoutUnit != IGNORED) {
        return withoutUnit;
      }
    }
    return lookUpWithoutBrackets(normalizedName);
  }

  /** Looks up {@code normalizedName} without brackets and the spaces that replaced units. */
  private static ColumnRole lookUpWithoutBrackets(String normalizedName) {
    StringBuilder name = new StringBuilder();
    for (char c : normalizedName.toCharArray()) {
      if (c != '(' && c != ')' && c != ' ') {
        name.append(c);
      }
    }
    return ofWord(name.toString());
  }

  /**
   * Returns the role of one normalized {@code word}, or of several concatenated without brackets.
   */
  static ColumnRole ofWord(String word) {
    return ROLES_BY_NAME.getOrDefault(word, IGNORED);
  }
}
