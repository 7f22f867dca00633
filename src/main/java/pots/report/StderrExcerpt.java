package pots.report;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import pots.message.MessageFormatter;
import pots.process.OutputCapture;

/**
 * Selects the lines of stderr for the report: the head, where Java reports an error, and the tail,
 * where Python does. Of a sanitizer report it always includes the error line and the first frame in
 * the submission's source, and omits the library frames and the shadow bytes.
 */
final class StderrExcerpt {
  private static final int HEAD_LINE_COUNT = 12;
  private static final int TAIL_LINE_COUNT = 6;
  private static final int MAX_WIDTH = 120;

  /** Matches a long stack frame, of which the start and the end, with file and line, are kept. */
  private static final Pattern LONG_FRAME = Pattern.compile("^( *#\\d+ .{50}).{4,}(.{50})$");

  /** A line of stderr and its one-based {@code number}, not counting blank lines. */
  private record Line(long number, String text) {}

  private final List<Line> selectedLines = new ArrayList<>();
  private final Deque<Line> tailLines = new ArrayDeque<>();
  private boolean hasUserFrame;
  private boolean hasSelectedErrorLine;
  private boolean hasSelectedUserFrame;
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
    isInShadowDump |= hasSelectedErrorLine && SanitizerOutput.isShadowDumpStart(text);
    boolean isUserFrame = SanitizerOutput.isUserFrame(text);
    if (isInShadowDump || (hasUserFrame && !isUserFrame && SanitizerOutput.isFrame(text))) {
      return;
    }
    boolean isFirstErrorLine = !hasSelectedErrorLine && SanitizerOutput.isErrorLine(text);
    boolean isFirstUserFrame = !hasSelectedUserFrame && isUserFrame;
    hasSelectedErrorLine |= isFirstErrorLine;
    hasSelectedUserFrame |= isFirstUserFrame;
    Line line = new Line(lastLineNumber, text);
    if (selectedLines.size() < HEAD_LINE_COUNT || isFirstErrorLine || isFirstUserFrame) {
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
      lines.add(
          MessageFormatter.formatExcerpt(
              LONG_FRAME.matcher(line.text).replaceFirst("$1...$2"), MAX_WIDTH));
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
