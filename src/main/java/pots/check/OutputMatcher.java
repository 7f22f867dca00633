package pots.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import pots.core.MoveSequence;
import pots.core.Puzzle;
import pots.core.Solver;
import pots.input.lexer.Whitespace;
import pots.output.AnswerPrinter;

/**
 * Matches the start of an output against the correct answers, with whitespace collapsed. It
 * computes no verdict: it diagnoses an output that {@link Checker} rejects.
 */
public final class OutputMatcher {
  /** A correct {@code answer} found in the output, with the stripped text before and after it. */
  public record AnswerMatch(String prefix, String answer, String suffix) {}

  private static final int MAX_COMPARED_BYTES = 1 << 20;

  private final String output;
  private final List<String> expectedAnswers;

  /** Reads the first MiB of {@code output}. */
  public OutputMatcher(Puzzle puzzle, InputStream output) throws IOException {
    String text = new String(output.readNBytes(MAX_COMPARED_BYTES), UTF_8);
    this.output = Whitespace.collapseWhitespace(text);
    // If there are two shortest answers, the search finds the second one when A and B are swapped.
    Puzzle swapped = new Puzzle(puzzle.b(), puzzle.a(), puzzle.k());
    expectedAnswers =
        List.of(
            formatTokens(new Solver().solve(puzzle)),
            formatTokens(new Solver().solve(swapped).map(MoveSequence::swapPots)));
  }

  /** Returns {@code answer} with a space after each token, truncated past the compared length. */
  private static String formatTokens(Optional<MoveSequence> answer) {
    int maxMoveCount = MAX_COMPARED_BYTES / "FILL(1)".length();
    return AnswerPrinter.formatAnswer(answer, maxMoveCount).replace('\n', ' ');
  }

  /** Returns whether the output is a prefix, possibly empty, of a correct answer. */
  public boolean isAnswerPrefix() {
    return expectedAnswers.stream().anyMatch(answer -> answer.startsWith(output));
  }

  /**
   * Finds a complete correct answer in the output, whose step count is not part of a longer number.
   */
  public Optional<AnswerMatch> findAnswer() {
    for (String expectedAnswer : expectedAnswers) {
      String answer = expectedAnswer.strip();
      for (int index = output.indexOf(answer);
          index >= 0;
          index = output.indexOf(answer, index + 1)) {
        int endIndex = index + answer.length();
        if (!isInsideNumber(index) && !isInsideNumber(endIndex)) {
          String prefix = output.substring(0, index).strip();
          return Optional.of(new AnswerMatch(prefix, answer, output.substring(endIndex).strip()));
        }
      }
    }
    return Optional.empty();
  }

  private boolean isInsideNumber(int index) {
    return index > 0
        && index < output.length()
        && "-0123456789".indexOf(output.charAt(index - 1)) >= 0
        && Character.isDigit(output.charAt(index));
  }
}
