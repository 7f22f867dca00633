package pots.input.column;

import java.util.ArrayList;
import java.util.List;

/** Assigns roles to the fields of a header, where one field's role may depend on the others. */
public final class ColumnRoleResolver {
  private ColumnRoleResolver() {}

  /**
   * Returns the role of each of {@code fields}. "Amount" is ambiguous, so it names K only if no
   * other field matches the target, as one does in {@code A,B,Target value,Amount}.
   */
  public static List<ColumnRole> resolveRoles(List<String> fields) {
    List<ColumnRole> roles = new ArrayList<>();
    List<Integer> amountIndices = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      roles.add(ColumnRole.of(fields.get(i)));
      if (roles.get(i) == ColumnRole.K && isUnqualifiedAmount(fields.get(i))) {
        amountIndices.add(i);
      }
    }
    if (!amountIndices.isEmpty() && hasMultipleTargetMatches(fields)) {
      amountIndices.forEach(index -> roles.set(index, ColumnRole.IGNORED));
    }
    return roles;
  }

  private static boolean hasMultipleTargetMatches(List<String> fields) {
    return fields.stream()
            .filter(field -> new ColumnNameMatches(field).containsRole(ColumnRole.K))
            .count()
        > 1;
  }

  /** Returns true for "Amount (litres)", and false for "Target amount" or "Amount (K)". */
  private static boolean isUnqualifiedAmount(String field) {
    return ColumnNameNormalizer.splitWords(field).contains("amount")
        && new ColumnNameMatches(field).getMatchCount() == 1;
  }
}
