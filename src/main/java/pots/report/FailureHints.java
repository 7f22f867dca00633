package pots.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pots.check.Checker;
import pots.check.OutputMatcher;
import pots.check.OutputMatcher.AnswerMatch;
import pots.core.Puzzle;
import pots.core.StepCountFormula;
import pots.input.lexer.Whitespace;
import pots.judge.FailedCase;
import pots.process.ExecutionResult;
import pots.process.ExecutionResult.TerminationReason;
import pots.process.OutputCapture;
import pots.process.Platform;
import pots.process.Program;

/** Derives hints from a failed run. Each hint requires evidence, since a false hint misleads. */
final class FailureHints {
  private static final String FREOPEN_HINT =
      """
      The program references freopen(). If it redirects stdin or stdout, remove the
      call, or build with -DONLINE_JUDGE if that disables it.\
      """;

  private static final String EOF_LOOP_HINT =
      """

      Common cause: a read loop that ignores end of input. Check the result of the
      read, as in while (scanf("%d%d%d", &a, &b, &k) == 3).\
      """;

  private static final String FLUSH_HINT =
      "If it buffers its output, it must flush the buffer before it exits.";

  private static final String OUTSIDE_DOMAIN_HINT =
      "This case is outside POJ's range: 1 <= A, B <= 100 and 1 <= K <= max(A, B).";

  private final Puzzle puzzle;
  private final ExecutionResult result;

  /** A defect that affects every run is ruled out once a case has passed. */
  private final boolean isFirstCase;

  /**
   * With stdin or stdout redirected, a program can fail in any way, but not after a passed case.
   */
  private final boolean mayCallFreopen;

  private FailureHints(FailedCase failedCase, Program program) {
    puzzle = failedCase.puzzle();
    result = failedCase.result();
    isFirstCase = failedCase.caseNumber() == 1;
    mayCallFreopen = isFirstCase && program.referencesSymbol("freopen");
  }

  /** Returns the lines of all applicable hints. */
  static List<String> findHints(FailedCase failedCase, Program program) throws IOException {
    List<String> lines = new ArrayList<>();
    FailureHints hints = new FailureHints(failedCase, program);
    hints.findOutputHint().ifPresent(hint -> lines.addAll(hint.lines().toList()));
    if (hints.mayCallFreopen) {
      lines.addAll(FREOPEN_HINT.lines().toList());
    }
    Puzzle puzzle = failedCase.puzzle();
    if (puzzle.getMaxCapacity() > Puzzle.POJ_MAX_CAPACITY
        || puzzle.k() < 1
        || puzzle.k() > puzzle.getMaxCapacity()) {
      lines.add(OUTSIDE_DOMAIN_HINT);
    }
    return lines;
  }

  private Optional<String> findOutputHint() throws IOException {
    if (result.terminationReason() != TerminationReason.OUTPUT_LIMIT_EXCEEDED) {
      if (isBlank(result.stdout())) {
        return findEmptyOutputHint();
      }
      if (Checker.checkSingleCase(puzzle, result.stdout().openStream()).isAccepted()) {
        return Optional.of(
            isOnlyExitCodeWrong()
                ? "The answer is correct, but the exit code must be 0: return 0 from main."
                : "The answer is correct.");
      }
    }
    return new OutputMatcher(puzzle, result.stdout().openStream())
        .findAnswer()
        .flatMap(this::findExtraTextHint);
  }

  private Optional<String> findEmptyOutputHint() {
    if (!hasExitedNormally() || mayCallFreopen) {
      return Optional.empty();
    }
    String observation =
        StepCountFormula.countSteps(puzzle).isEmpty()
            ? "The program printed nothing; expected \"impossible\"."
            : "The program printed nothing.";
    return Optional.of(observation + "\n" + FLUSH_HINT);
  }

  private boolean hasExitedNormally() {
    return result.terminationReason() == TerminationReason.EXITED && result.exitCode() == 0;
  }

  /** Returns false after a crash or a message on stderr, which "return 0" would not fix. */
  private boolean isOnlyExitCodeWrong() {
    return result.exitCode() != 0
        && !ExitStatusDecoder.isCrash(result.exitCode(), Platform.CURRENT)
        && isBlank(result.stderr());
  }

  /**
   * A loop that ignores EOF repeats its answer. If it retains its visited set or zeroes its input
   * variables, the later answers differ, and only an unbounded sequence of them is evidence.
   */
  private Optional<String> findExtraTextHint(AnswerMatch match) {
    if (isFirstCase && match.prefix().isEmpty()) {
      if (match.suffix().startsWith(match.answer())) {
        return Optional.of("The correct answer is printed more than once." + EOF_LOOP_HINT);
      }
      if (result.terminationReason() != TerminationReason.EXITED
          && match.suffix().matches("(impossible ?|0 ){3}.*")) {
        return Optional.of(
            "The correct answer is followed by repeated \"impossible\" or \"0\"." + EOF_LOOP_HINT);
      }
    }
    // A one-token answer must be alone on its line: "not impossible" is no answer.
    boolean isUnambiguous = match.answer().contains(" ") || isAloneOnLine(match.answer());
    if (!isUnambiguous || (match.prefix().isEmpty() && match.suffix().isEmpty())) {
      return Optional.empty();
    }
    String position =
        match.suffix().isEmpty()
            ? "before"
            : match.prefix().isEmpty() ? "after" : "before and after";
    return Optional.of(
        "The output has extra text " + position + " a correct answer; print only the answer.");
  }

  private boolean isAloneOnLine(String token) {
    return result
        .stdout()
        .streamLines()
        .anyMatch(line -> Whitespace.streamTokens(line).limit(2).toList().equals(List.of(token)));
  }

  private static boolean isBlank(OutputCapture capture) {
    return capture
        .streamLines()
        .allMatch(line -> Whitespace.streamTokens(line).findAny().isEmpty());
  }
}
