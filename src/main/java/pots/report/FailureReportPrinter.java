package pots.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import pots.check.Verdict;
import pots.core.MoveSequence;
import pots.core.Puzzle;
import pots.core.Solver;
import pots.judge.FailedCase;
import pots.message.MessageFormatter;
import pots.output.AnswerPrinter;
import pots.output.BufferedOutput;
import pots.process.Platform;
import pots.process.Program;
import pots.process.ResourceLimits;
import pots.process.ResourceUsage;

/** Prints the result of judging. A failure report fits two screens, for any amount of output. */
public final class FailureReportPrinter {
  private static final int MAX_EXPECTED_MOVES = 12;

  private FailureReportPrinter() {}

  /**
   * Prints the report for {@code failedCase}. {@code caseCount} is empty if unknown. The last
   * section repeats the verdict with its reason, so that both remain visible on a terminal.
   */
  public static void printReport(
      FailedCase failedCase, Program program, OptionalLong caseCount, BufferedOutput out)
      throws IOException {
    Verdict verdict = failedCase.verdict();
    String crashDescription =
        ExitStatusDecoder.describeCrash(failedCase.result().exitCode(), Platform.CURRENT);
    List<String> reasonLines =
        new ArrayList<>((verdict.reason() + crashDescription).lines().toList());
    reasonLines.addAll(FailureHints.findHints(failedCase, program));
    String totalSuffix = caseCount.isPresent() ? " of " + caseCount.getAsLong() : "";
    out.writeLine(verdict.type() + " on case " + failedCase.caseNumber() + totalSuffix);
    printSection("Input", List.of(failedCase.puzzle().toString()), out);
    printSection(
        "Expected output (one shortest answer)", formatExpectedAnswer(failedCase.puzzle()), out);
    List<String> outputLines = OutputExcerpt.formatOutput(failedCase);
    printSection("Actual output", outputLines.isEmpty() ? List.of("(none)") : outputLines, out);
    printSection("Stderr", StderrExcerpt.formatStderr(failedCase.result().stderr()), out);
    printSection("Reason for " + verdict.type() + " on " + failedCase.puzzle(), reasonLines, out);
  }

  /** Returns a line that compares {@code peakUsage} with POJ's limits. */
  public static String formatUsage(ResourceUsage peakUsage) {
    String memory =
        peakUsage.kilobytes() > 0
            ? peakUsage.getMegabytes() + " MB"
            : ResourceLimits.canMeasureMemory()
                ? "not sampled, runs too short"
                : "not measured on this system";
    return ("slowest case: "
            + MessageFormatter.formatSeconds(peakUsage.time())
            + " (POJ limit: 1 s); ")
        + ("peak memory: " + memory + " (POJ limit: 64 MB)");
  }

  private static List<String> formatExpectedAnswer(Puzzle puzzle) {
    Optional<MoveSequence> answer = new Solver().solve(puzzle);
    List<String> lines =
        new ArrayList<>(AnswerPrinter.formatAnswer(answer, MAX_EXPECTED_MOVES).lines().toList());
    int omittedCount = answer.map(MoveSequence::length).orElse(0) - MAX_EXPECTED_MOVES;
    if (omittedCount > 0) {
      String omittedMoves = MessageFormatter.formatCount(omittedCount, "more move");
      lines.add("... and " + omittedMoves + "; for the full answer, run: pots " + puzzle);
    }
    return lines;
  }

  private static void printSection(String heading, List<String> lines, BufferedOutput out) {
    if (!lines.isEmpty()) {
      out.writeLine(heading + ":");
      lines.forEach(line -> out.writeLine("  " + line));
    }
  }
}
