package pots.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.Map;
import pots.process.ProcFs.SchedulerTimes;

/**
 * Measures the time charged to a run: wall-clock time, minus the time that this JVM was suspended
 * and the time that the run waited for a CPU.
 */
final class ExecutionTimer {
  /** A longer interval between samples counts as suspension, except for the CPU time used in it. */
  private static final long MAX_SAMPLE_INTERVAL_NANOS = MILLISECONDS.toNanos(50);

  private static final SchedulerTimes ZERO_TIMES = new SchedulerTimes(0, 0);

  private Map<String, SchedulerTimes> previousTimes = Map.of();
  private long lastSampleNanos;
  private long wallNanos;
  private long runningNanos;
  private long waitingNanos;

  ExecutionTimer(long nanoTime) {
    lastSampleNanos = nanoTime;
  }

  /** Records the scheduler times of the run's threads, sampled at {@code nanoTime}. */
  void addSample(long nanoTime, Map<String, SchedulerTimes> currentTimes) {
    long runningDelta = 0;
    long maxWaitingDelta = 0;
    for (Map.Entry<String, SchedulerTimes> thread : currentTimes.entrySet()) {
      SchedulerTimes previous = previousTimes.getOrDefault(thread.getKey(), ZERO_TIMES);
      runningDelta += thread.getValue().runningNanos() - previous.runningNanos();
      maxWaitingDelta =
          Math.max(maxWaitingDelta, thread.getValue().waitingNanos() - previous.waitingNanos());
    }
    wallNanos +=
        Math.min(nanoTime - lastSampleNanos, Math.max(MAX_SAMPLE_INTERVAL_NANOS, runningDelta));
    lastSampleNanos = nanoTime;
    runningNanos += runningDelta;
    waitingNanos += maxWaitingDelta;
    previousTimes = currentTimes;
  }

  /** Returns the charged time. CPU time is a lower bound, so self-contention is not subtracted. */
  Duration getElapsedTime() {
    return Duration.ofNanos(Math.min(wallNanos, Math.max(wallNanos - waitingNanos, runningNanos)));
  }
}
