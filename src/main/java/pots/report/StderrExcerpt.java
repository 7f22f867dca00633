package pots.report;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import pots.message.MessageFormatter;
import pots.process.OutputCapture;

/**
 * Selects the lines of stderr for the report: the head, where Java reports an error, and the tail,
 * where Python does. Of a sanitizer report it always includes a failed assertion, the error line
 * and the first frame in the submission's source, and omits the library frames and the shadow
 * bytes.
 */
final class StderrExcerpt {
  private static final int HEAD_LINE_COUNT = 12;
  private static final int TAIL_LINE_COUNT = 6;

  /** The retained start of a long line, which names an error or a function. */
  private static final int LINE_HEAD_WIDTH = 70;

  /** The retained end of a long line, which has a frame's location or a failed assertion. */
  private static final int LINE_TAIL_WIDTH = 50;

  /** A line of stderr and its one-based {@code number}, not counting blank lines. */
  private record Line(long number, String text) {}

  /** The tests whose first matching line is selected at any position. */
  private final List<Predicate<String>> unmatchedSelectors =
      new ArrayList<>(
          List.of(
              SanitizerOutput::isFailedAssertion,
              SanitizerOutput::isErrorLine,
              SanitizerOutput::isUserFrame));

  private final List<Line> selectedLines = new ArrayList<>();
  private final Deque<Line> tailLines = new ArrayDeque<>();
  private boolean hasUserFrame;
  private boolean isAfterErrorLine;
  private boolean isInShadowDump;
  private long blankLineCount;
  private long lastLineNumber;

  private StderrExcerpt() {}

  /** Returns the lines of the excerpt, with the count of omitted lines at each gap. */
  static List<String> formatStderr(OutputCapture stderr) {
    StderrExcerpt excerpt = new StderrExcerpt();
    excerpt.hasUserFrame = stderr.streamLines().anyMatch(SanitizerOutput::isUserFrame);
    stderr.forEachLine(excerpt::addLine);
    return excerpt.formatLines();
  }

  private void addLine(String text, long lineNumber) {
    if (text.isBlank()) {
      blankLineCount++;
      return;
    }
    lastLineNumber = lineNumber - blankLineCount;
    isAfterErrorLine |= SanitizerOutput.isErrorLine(text);
    isInShadowDump |= isAfterErrorLine && SanitizerOutput.isShadowDumpStart(text);
    boolean isUserFrame = SanitizerOutput.isUserFrame(text);
    if (isInShadowDump || (hasUserFrame && !isUserFrame && SanitizerOutput.isFrame(text))) {
      return;
    }
    boolean isFirstMatch = unmatchedSelectors.removeIf(selector -> selector.test(text));
    Line line = new Line(lastLineNumber, text);
    if (selectedLines.size() < HEAD_LINE_COUNT || isFirstMatch) {
      selectedLines.add(line);
    } else {
      tailLines.add(line);
      if (tailLines.size() > TAIL_LINE_COUNT) {
        tailLines.remove();
      }
    }
  }

  private List<String> formatLines() {
    selectedLines.addAll(tailLines);
    selectedLines.sort(Comparator.comparingLong(Line::number));
    List<String> lines = new ArrayList<>();
    long previousNumber = 0;
    for (Line line : selectedLines) {
      addOmissionMarker(line.number - previousNumber - 1, lines);
      lines.add(MessageFormatter.formatHeadAndTail(line.text, LINE_HEAD_WIDTH, LINE_TAIL_WIDTH));
      previousNumber = line.number;
    }
    addOmissionMarker(lastLineNumber - previousNumber, lines);
    return lines;
  }

  private static void addOmissionMarker(long omittedCount, List<String> lines) {
    if (omittedCount > 0) {
      lines.add("... " + MessageFormatter.formatCount(omittedCount, "line") + " omitted");
    }
  }
}
