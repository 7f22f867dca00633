package pots.report;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pots.core.Move;
import pots.core.Puzzle;
import pots.core.State;
import pots.input.lexer.Whitespace;
import pots.judge.FailedCase;
import pots.message.MessageFormatter;
import pots.output.LevelTable;

/**
 * A submission's output as numbered lines, with the levels after each move. Of a long output it
 * retains the head, the tail and the context of the error line.
 */
final class OutputExcerpt {
  private static final int HEAD_AND_TAIL_ROWS = 8;
  private static final int CONTEXT_LINES = 2;
  private static final int MAX_ERROR_LINE_ROWS = 5;
  private static final int MAX_WIDTH = 66;

  private static final Map<String, Move> MOVES_BY_LITERAL =
      Stream.of(Move.values()).collect(Collectors.toMap(Move::toString, move -> move));

  /** Matches text that resembles a move, such as {@code fill(1)} or {@code P(1,2)}. */
  private static final Pattern MALFORMED_MOVE = Pattern.compile("(?i)fill|drop|pour|[a-z]\\(\\d");

  private record Row(long index, long lineNumber, String text, Optional<State> levels) {}

  private final Puzzle puzzle;
  private final OptionalLong errorLineNumber;
  private final List<Row> retainedRows = new ArrayList<>();
  private final Deque<Row> tailRows = new ArrayDeque<>();
  private Optional<State> state = Optional.of(State.START);
  private long lineNumber;
  private long rowCount;

  private OutputExcerpt(FailedCase failedCase) {
    puzzle = failedCase.puzzle();
    errorLineNumber = failedCase.verdict().lineNumber();
  }

  /** Returns the lines of the excerpt, or an empty list if stdout is empty. */
  static List<String> formatOutput(FailedCase failedCase) {
    OutputExcerpt excerpt = new OutputExcerpt(failedCase);
    failedCase.result().stdout().streamLines().forEach(excerpt::addLine);
    return excerpt.formatRows();
  }

  /** Adds one row for {@code text}, or one row per token if it contains several moves. */
  private void addLine(String text) {
    lineNumber++;
    List<String> moves =
        Whitespace.streamTokens(text).filter(MOVES_BY_LITERAL::containsKey).limit(2).toList();
    if (moves.size() > 1) {
      Whitespace.streamTokens(text).forEach(token -> addRow(token, token));
    } else {
      addRow(text, moves.isEmpty() ? text : moves.get(0));
    }
  }

  private void addRow(String text, String token) {
    Move move = MOVES_BY_LITERAL.get(token);
    if (move != null) {
      state = state.map(previous -> previous.applyMove(move, puzzle));
    } else if (MALFORMED_MOVE.matcher(token).find()) {
      state = Optional.empty(); // The levels after a malformed move are unknown.
    }
    tailRows.add(new Row(rowCount++, lineNumber, text, move == null ? Optional.empty() : state));
    if (tailRows.size() > HEAD_AND_TAIL_ROWS) {
      Row row = tailRows.remove();
      if (row.index < HEAD_AND_TAIL_ROWS || isInErrorContext(row.lineNumber)) {
        retainedRows.add(row);
      }
    }
  }

  /** Limits the rows per line, so that context lines cannot displace the error line. */
  private boolean isInErrorContext(long rowLineNumber) {
    if (errorLineNumber.isEmpty()
        || Math.abs(rowLineNumber - errorLineNumber.getAsLong()) > CONTEXT_LINES) {
      return false;
    }
    long maxRowCount = rowLineNumber == errorLineNumber.getAsLong() ? MAX_ERROR_LINE_ROWS : 1;
    return retainedRows.stream().filter(row -> row.lineNumber == rowLineNumber).count()
        < maxRowCount;
  }

  private List<String> formatRows() {
    retainedRows.addAll(tailRows);
    LevelTable table = new LevelTable(puzzle, "line", lineNumber);
    List<String> lines = new ArrayList<>();
    if (retainedRows.stream().anyMatch(row -> row.levels.isPresent())) {
      lines.add("  " + table.formatHeader());
    }
    long nextIndex = 0;
    for (Row row : retainedRows) {
      if (row.index > nextIndex) {
        lines.add(
            "  ... " + MessageFormatter.formatCount(row.index - nextIndex, "row") + " omitted");
      }
      nextIndex = row.index + 1;
      String text = MessageFormatter.formatExcerpt(row.text.stripTrailing(), MAX_WIDTH);
      lines.add(
          (errorLineNumber.equals(OptionalLong.of(row.lineNumber)) ? "> " : "  ")
              + row.levels
                  .map(levels -> table.formatRow(row.lineNumber, text, levels))
                  .orElse(table.formatRow(row.lineNumber, text).stripTrailing()));
    }
    return lines;
  }
}
