package pots.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pots.message.BadInputException;
import pots.process.ExecutionResult.TerminationReason;
import pots.process.ProcFs.SchedulerTimes;

/** Monitors one run of a program until it exits or exceeds a limit. */
public final class ProcessMonitor {
  /**
   * The size of the head and of the tail of stderr: a sanitizer prints 256 frames of up to 4 KB.
   */
  private static final int STDERR_LIMIT_BYTES = 1 << 20;

  private static final int POLL_INTERVAL_MILLIS = 10;

  /** The minimum wait after the exit, while a child process holds stdout open. */
  private static final int MIN_DRAIN_MILLIS = 100;

  /** The maximum wait after the exit, while stdout is open and the output is incomplete. */
  private static final int MAX_DRAIN_MILLIS = 2000;

  private final RunRequest request;
  private final ResourceLimits limits;
  private final OutputCapture stdout;
  private final OutputCapture stderr = OutputCapture.withHeadAndTail(STDERR_LIMIT_BYTES);
  private final ProcessTree tree;
  private final ExecutionTimer timer;
  private Duration chargedTime = Duration.ZERO;
  private long peakKilobytes;
  private int drainMillis;

  private ProcessMonitor(Program program, RunRequest request, ResourceLimits limits)
      throws BadInputException, InterruptedException {
    this.request = request;
    this.limits = limits;
    stdout = OutputCapture.withLimit(request.outputLimitBytes());
    tree = program.startRun(request.stdin(), stdout, stderr);
    timer = new ExecutionTimer(System.nanoTime());
  }

  /**
   * Runs {@code program} once. Its processes are killed before this method returns or throws.
   *
   * @throws BadInputException if the command is not executable
   */
  public static ExecutionResult runProgram(
      Program program, RunRequest request, ResourceLimits limits)
      throws IOException, BadInputException, InterruptedException {
    ProcessMonitor monitor;
    TerminationReason reason;
    try {
      monitor = new ProcessMonitor(program, request, limits);
      reason = monitor.awaitTermination(monitor.tree.getRoot());
    } finally {
      program.endRun();
    }
    return monitor.collectResult(reason);
  }

  private TerminationReason awaitTermination(Process process)
      throws IOException, InterruptedException {
    // The first timeouts are shorter, to sample the memory of a short run.
    for (int timeoutMillis = 2;
        ;
        timeoutMillis = Math.min(2 * timeoutMillis, POLL_INTERVAL_MILLIS)) {
      boolean hasExited = process.waitFor(timeoutMillis, MILLISECONDS);
      boolean isComplete = hasExited && stdout.awaitCompletion(POLL_INTERVAL_MILLIS);
      sampleUsage(isComplete ? List.of() : tree.getLiveProcesses());
      // A child that holds the pipe may never write to it, so the drain time is not charged.
      boolean isDraining = drainMillis > 0 && !isComplete;
      if (!isDraining) {
        chargedTime = timer.getElapsedTime();
      }
      if (stdout.hasExceededLimit()) {
        return TerminationReason.OUTPUT_LIMIT_EXCEEDED;
      }
      if (getUsage().getMegabytes() > limits.megabytes()) {
        return TerminationReason.MEMORY_LIMIT_EXCEEDED;
      }
      drainMillis += hasExited ? POLL_INTERVAL_MILLIS : 0;
      if (isComplete || (hasExited && isDrainFinished(process))) {
        return TerminationReason.EXITED;
      }
      if (isTimeLimitExceeded() && process.isAlive()) {
        return TerminationReason.TIME_LIMIT_EXCEEDED;
      }
    }
  }

  private void sampleUsage(List<ProcessHandle> processes) {
    Map<String, SchedulerTimes> threadTimes = new HashMap<>();
    for (ProcessHandle process : processes) {
      threadTimes.putAll(ProcFs.readSchedulerTimes(process));
      peakKilobytes = Math.max(peakKilobytes, ProcFs.readMemoryKilobytes(process).orElse(0));
    }
    timer.addSample(System.nanoTime(), threadTimes);
  }

  private ResourceUsage getUsage() {
    return new ResourceUsage(chargedTime, peakKilobytes);
  }

  private boolean isTimeLimitExceeded() {
    return timer.getElapsedTime().compareTo(limits.time()) > 0;
  }

  private boolean isDrainFinished(Process process) throws IOException {
    return drainMillis >= MIN_DRAIN_MILLIS
        && (drainMillis >= MAX_DRAIN_MILLIS
            || isTimeLimitExceeded()
            || process.exitValue() != 0
            || request.outputPredicate().isComplete(stdout.openStream()));
  }

  private ExecutionResult collectResult(TerminationReason reason) throws InterruptedException {
    stdout.awaitCompletion(0); // Rethrows a read error, which must not become a verdict.
    stderr.awaitCompletion(Math.max(0, MIN_DRAIN_MILLIS - drainMillis));
    stdout.freezeContent();
    stderr.freezeContent();
    int exitCode = reason == TerminationReason.EXITED ? tree.getRoot().exitValue() : 0;
    return new ExecutionResult(reason, exitCode, stdout, stderr, getUsage());
  }
}
