package pots.check;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;
import pots.check.Verdict.VerdictType;
import pots.core.Move;
import pots.core.Puzzle;
import pots.core.State;
import pots.core.StepCountFormula;
import pots.input.CaseReader;
import pots.message.BadInputException;
import pots.message.MessageFormatter;
import pots.message.SolutionMessages;

/**
 * Checks answers by replaying their moves and comparing the move count with {@link
 * StepCountFormula}. Takes linear time and constant memory. The first error determines the verdict.
 */
public final class Checker {
  private static final Verdict ACCEPTED_VERDICT =
      new Verdict(VerdictType.ACCEPTED, "a shortest answer");

  /**
   * The maximum number of moves beyond the expected count, so that unbounded output gets a verdict.
   */
  private static final int MAX_EXTRA_MOVES = 1_000_000;

  private final AnswerReader answerReader;
  private boolean hasReadFirstToken;
  private long lastMoveLineNumber;

  private Checker(InputStream output) {
    answerReader = new AnswerReader(output);
  }

  /**
   * Checks {@code output} against every case of {@code input}.
   *
   * @throws BadInputException if {@code input} is invalid, even after a wrong answer
   */
  public static Verdict checkAllCases(InputStream input, InputStream output)
      throws IOException, BadInputException {
    Checker checker = new Checker(output);
    CaseReader caseReader = new CaseReader(input);
    Verdict verdict = ACCEPTED_VERDICT;
    long caseNumber = 0;
    for (Optional<Puzzle> next = caseReader.nextCase(); next.isPresent(); ) {
      Puzzle puzzle = next.get();
      next = caseReader.nextCase();
      caseNumber++;
      if (verdict.isAccepted()) {
        verdict = checker.checkCase(puzzle, next.isEmpty());
        if (!verdict.isAccepted()) {
          String location = "case " + caseNumber + " (" + puzzle + "), ";
          verdict = new Verdict(verdict.type(), location + verdict.reason(), verdict.lineNumber());
        }
      }
    }
    return verdict.isAccepted()
        ? new Verdict(
            VerdictType.ACCEPTED, MessageFormatter.formatCount(caseNumber, "correct answer"))
        : verdict;
  }

  /** Checks {@code output} as the complete answer to {@code puzzle}. */
  public static Verdict checkSingleCase(Puzzle puzzle, InputStream output) throws IOException {
    return new Checker(output).checkCase(puzzle, true);
  }

  private Verdict checkCase(Puzzle puzzle, boolean isLastCase) throws IOException {
    try {
      if (!hasReadFirstToken) {
        hasReadFirstToken = true;
        answerReader.nextToken();
      }
      Verdict verdict = checkAnswer(puzzle, isLastCase);
      if (verdict.isAccepted() && isLastCase && !answerReader.isAtEnd()) {
        throw createFormatException(
            "expected end of output after the last answer, got "
                + MessageFormatter.quoteText(answerReader.getTokenText()));
      }
      return verdict;
    } catch (BadInputException e) {
      return new Verdict(VerdictType.WRONG_FORMAT, "output " + e.getMessage(), e.getLineNumber());
    }
  }

  /** Checks one answer, and leaves the reader on the token after it. */
  private Verdict checkAnswer(Puzzle puzzle, boolean isLastCase)
      throws IOException, BadInputException {
    OptionalLong expectedSteps = StepCountFormula.countSteps(puzzle);
    long firstLineNumber = answerReader.getLineNumber();
    if (answerReader.isImpossible()) {
      answerReader.nextToken();
      return expectedSteps.isEmpty()
          ? ACCEPTED_VERDICT
          : createWrongAnswer(
              firstLineNumber,
              "expected "
                  + MessageFormatter.formatCount(expectedSteps.getAsLong(), "step")
                  + ", got \"impossible\"");
    }
    long declaredSteps = parseDeclaredSteps();
    long maxMoveCount = expectedSteps.orElse(0) + MAX_EXTRA_MOVES;
    State finalState = replayMoves(declaredSteps, maxMoveCount, puzzle);
    if (declaredSteps == 0 && puzzle.k() > 0 && isLastCase && !answerReader.isAtEnd()) {
      return createWrongAnswer(firstLineNumber, "step count is 0, but more output follows");
    }
    if (expectedSteps.isEmpty()) {
      String reason = SolutionMessages.formatImpossibleReason(puzzle);
      return createWrongAnswer(
          firstLineNumber,
          "expected \"impossible\", got "
              + MessageFormatter.formatCount(declaredSteps, "step")
              + ": "
              + reason);
    }
    if (!finalState.hasLevel(puzzle.k())) {
      String levels = finalState.level1() + " and " + finalState.level2();
      return createWrongAnswer(
          lastMoveLineNumber,
          "expected K = " + puzzle.k() + " in a pot, got final levels " + levels);
    }
    if (declaredSteps != expectedSteps.getAsLong()) {
      String expectedText = MessageFormatter.formatCount(expectedSteps.getAsLong(), "step");
      return createWrongAnswer(
          firstLineNumber,
          "not a shortest sequence: expected " + expectedText + ", got " + declaredSteps);
    }
    return ACCEPTED_VERDICT;
  }

  private long parseDeclaredSteps() throws BadInputException {
    OptionalLong count = answerReader.parseStepCount();
    if (count.isEmpty()) {
      String found =
          answerReader.isAtEnd()
              ? "end of output"
              : MessageFormatter.quoteToken(answerReader.getTokenText());
      throw createFormatException("expected a step count or \"impossible\", got " + found);
    }
    return count.getAsLong();
  }

  /** Applies exactly {@code declaredSteps} moves, and sets {@code lastMoveLineNumber}. */
  private State replayMoves(long declaredSteps, long maxMoveCount, Puzzle puzzle)
      throws IOException, BadInputException {
    String declaredText = answerReader.getTokenText(); // Not declaredSteps, which saturates.

    // A loop-carried State is allocated on each iteration, which costs a sixth of the time of
    // check.
    long level1 = 0;
    long level2 = 0;
    for (long moveCount = 0; ; moveCount++) {
      lastMoveLineNumber = answerReader.getLineNumber();
      Optional<Move> move = answerReader.nextToken();
      if (moveCount == declaredSteps) {
        if (move.isPresent()) {
          throw createFormatException("step count is " + declaredText + ", but more moves follow");
        }
        return new State(level1, level2);
      }
      if (move.isEmpty()) {
        throw createMissingMoveException(declaredText, moveCount);
      }
      if (moveCount == maxMoveCount) {
        throw createFormatException(
            "the answer exceeds the expected step count by more than "
                + MAX_EXTRA_MOVES
                + " moves");
      }
      State nextState = new State(level1, level2).applyMove(move.get(), puzzle);
      level1 = nextState.level1();
      level2 = nextState.level2();
    }
  }

  private BadInputException createMissingMoveException(String declaredText, long moveCount) {
    if (answerReader.isAtEnd()
        || answerReader.isImpossible()
        || answerReader.parseStepCount().isPresent()) {
      String found =
          MessageFormatter.formatCount(moveCount, "move")
              + (moveCount == 1 ? " follows" : " follow");
      return createFormatException("step count is " + declaredText + ", but " + found);
    }
    String moves = Arrays.toString(Move.values());
    return createFormatException(
        "expected a move, got "
            + MessageFormatter.quoteToken(answerReader.getTokenText())
            + "; valid moves: "
            + moves);
  }

  private BadInputException createFormatException(String reason) {
    return new BadInputException(answerReader.getLineNumber(), reason);
  }

  private static Verdict createWrongAnswer(long lineNumber, String reason) {
    return new Verdict(
        VerdictType.WRONG_ANSWER,
        "output line " + lineNumber + ": " + reason,
        OptionalLong.of(lineNumber));
  }
}
