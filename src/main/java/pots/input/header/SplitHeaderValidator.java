package pots.input.header;

import java.util.ArrayList;
import java.util.List;
import pots.input.column.ColumnNameJoiner;
import pots.input.column.ColumnRole;
import pots.input.delimited.RecordSplitter;
import pots.input.lexer.Delimiter;
import pots.input.lexer.SourceLine;
import pots.message.BadInputException;

/**
 * Rejects a non-default column order whose names are on two lines. After {@code set_index}, pandas
 * prints the names of the first columns below the others:
 *
 * <pre>
 *    A  B
 * K
 * 4  3  5
 * </pre>
 */
public final class SplitHeaderValidator {
  private SplitHeaderValidator() {}

  /** Throws if the titles {@code upperLine} and {@code lowerLine} are such a header. */
  public static void validateTitles(SourceLine upperLine, SourceLine lowerLine)
      throws BadInputException {
    List<ColumnRole> upperRoles = parseRoles(upperLine);
    List<ColumnRole> lowerRoles = parseRoles(lowerLine);
    List<ColumnRole> order = new ArrayList<>(lowerRoles);
    order.addAll(upperRoles);
    // Other words are column names only in pandas' layout, which indents the upper line.
    boolean isSplitHeader =
        lowerLine.number() == upperLine.number() + 1
            && hasColumnName(upperRoles)
            && hasColumnName(lowerRoles)
            && ColumnRole.occursOnceEach(order)
            && (order.size() == 3 || upperLine.text().startsWith("  "));
    if (isSplitHeader && !order.subList(0, 3).equals(ColumnRole.DEFAULT_ORDER)) {
      throw upperLine
          .createError("ambiguous header: the column names continue on line " + lowerLine.number())
          .withHint("put the three names on one line, in column order")
          .toException();
    }
  }

  private static boolean hasColumnName(List<ColumnRole> roles) {
    return roles.stream().anyMatch(role -> role != ColumnRole.IGNORED);
  }

  private static List<ColumnRole> parseRoles(SourceLine line) {
    return ColumnNameJoiner.joinNames(RecordSplitter.splitRecord(line.text(), Delimiter.SPACE))
        .stream()
        .map(ColumnRole::of)
        .toList();
  }
}
