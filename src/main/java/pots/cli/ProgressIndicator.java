package pots.cli;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.OptionalLong;

/** A terminal status line with the count of passed cases and the estimated remaining time. */
final class ProgressIndicator implements AutoCloseable {
  private static final long REDRAW_INTERVAL_NANOS = MILLISECONDS.toNanos(100);

  private final StandardStreams streams;
  private final OptionalLong caseCount;
  private final boolean isEnabled;
  private final long startNanos = System.nanoTime();
  private long lastDrawNanos = startNanos - REDRAW_INTERVAL_NANOS;
  private int lineWidth;

  ProgressIndicator(StandardStreams streams, OptionalLong caseCount) {
    this.streams = streams;
    this.caseCount = caseCount;
    isEnabled = Terminal.isStderrTerminal();
  }

  void updateProgress(long passedCount) {
    long nowNanos = System.nanoTime();
    if (isEnabled && nowNanos - lastDrawNanos >= REDRAW_INTERVAL_NANOS) {
      lastDrawNanos = nowNanos;
      drawLine(formatProgress(passedCount, caseCount, Duration.ofNanos(nowNanos - startNanos)));
    }
  }

  static String formatProgress(long passedCount, OptionalLong caseCount, Duration elapsed) {
    if (caseCount.isEmpty()) {
      return passedCount + " passed";
    }
    String countText = passedCount + " of " + caseCount.getAsLong() + " passed";
    if (elapsed.toSeconds() == 0) {
      return countText; // Too few samples for an estimate.
    }
    long remainingSeconds =
        1
            + elapsed
                .multipliedBy(caseCount.getAsLong() - passedCount)
                .dividedBy(passedCount)
                .toSeconds();
    return countText
        + ", about "
        + (remainingSeconds < 100 ? remainingSeconds + " s" : (remainingSeconds + 30) / 60 + " min")
        + " left";
  }

  private void drawLine(String text) {
    streams.printStatusLine(text + " ".repeat(Math.max(0, lineWidth - text.length())));
    lineWidth = text.length();
  }

  @Override
  public void close() {
    if (lineWidth > 0) {
      drawLine("");
    }
  }
}
