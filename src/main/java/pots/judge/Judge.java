package pots.judge;

import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongConsumer;
import pots.check.Checker;
import pots.check.OutputMatcher;
import pots.check.Verdict;
import pots.check.Verdict.VerdictType;
import pots.core.Puzzle;
import pots.core.StepCountFormula;
import pots.message.BadInputException;
import pots.message.MessageFormatter;
import pots.process.ExecutionResult;
import pots.process.ExecutionResult.TerminationReason;
import pots.process.ProcessMonitor;
import pots.process.Program;
import pots.process.ResourceLimits;
import pots.process.ResourceUsage;
import pots.process.RunRequest;
import pots.process.ShellRunner;

/** Runs a submission on test cases sequentially, until the first failure. */
public final class Judge {
  /** The exit codes for SIGHUP, SIGINT, SIGTERM and Windows Ctrl-C, which reach a process group. */
  private static final Set<Integer> PROCESS_GROUP_SIGNAL_CODES = Set.of(129, 130, 143, 0xC000013A);

  /** The time allowed for such a signal to reach this JVM too. */
  private static final int SIGNAL_DELAY_MILLIS = 200;

  private final Program program;
  private final ResourceLimits limits;
  private final LongConsumer progressListener;
  private long passedCount;
  private ResourceUsage peakUsage = ResourceUsage.NONE;

  /** Creates a judge that passes the count of passed cases to {@code progressListener}. */
  public Judge(Program program, ResourceLimits limits, LongConsumer progressListener) {
    this.program = program;
    this.limits = limits;
    this.progressListener = progressListener;
  }

  /**
   * Returns the first failed case, or empty if all {@code cases} pass.
   *
   * @throws BadInputException if the program cannot be started, or an input error precedes the
   *     first failure
   */
  public Optional<FailedCase> runCases(CaseSource cases)
      throws IOException, BadInputException, InterruptedException {
    Optional<Process> suspendGuard = ShellRunner.startSuspendGuard();
    try {
      for (Optional<Puzzle> next = cases.nextCase(); next.isPresent(); next = cases.nextCase()) {
        Puzzle puzzle = next.get();
        ExecutionResult result = runCase(puzzle);
        Verdict verdict = computeVerdict(result, puzzle);
        if (!verdict.isAccepted()) {
          Thread.sleep(
              PROCESS_GROUP_SIGNAL_CODES.contains(result.exitCode()) ? SIGNAL_DELAY_MILLIS : 0);
          return Optional.of(new FailedCase(passedCount + 1, puzzle, verdict, result));
        }
        peakUsage = peakUsage.getMaximum(result.usage());
        progressListener.accept(++passedCount);
      }
      return Optional.empty();
    } finally {
      suspendGuard.ifPresent(Process::destroy);
    }
  }

  /**
   * Runs one case. A timeout of the first run is retried once: it may include a virus scan or
   * build.
   */
  private ExecutionResult runCase(Puzzle puzzle)
      throws IOException, BadInputException, InterruptedException {
    RunRequest request =
        new RunRequest(
            puzzle + "\n",
            getOutputLimitMebibytes(puzzle) << 20,
            stdout -> Checker.checkSingleCase(puzzle, stdout).isAccepted());
    ExecutionResult result = ProcessMonitor.runProgram(program, request, limits);
    boolean shouldRetry =
        passedCount == 0
            && result.terminationReason() == TerminationReason.TIME_LIMIT_EXCEEDED
            && new OutputMatcher(puzzle, result.stdout().openStream()).isAnswerPrefix();
    return shouldRetry ? ProcessMonitor.runProgram(program, request, limits) : result;
  }

  /** Returns the verdict for {@code result}. The output decides it only after exit code 0. */
  private Verdict computeVerdict(ExecutionResult result, Puzzle puzzle) throws IOException {
    Verdict outputVerdict = Checker.checkSingleCase(puzzle, result.stdout().openStream());
    return switch (result.terminationReason()) {
      case EXITED ->
          result.exitCode() == 0
              ? outputVerdict
              : new Verdict(VerdictType.RUNTIME_ERROR, "exit code " + result.exitCode());
      case TIME_LIMIT_EXCEEDED ->
          new Verdict(
              VerdictType.TIME_LIMIT,
              "killed at the time limit of "
                  + MessageFormatter.formatSeconds(limits.time())
                  + "\nCommon causes: an infinite loop, or a search that does"
                  + " not mark visited states.");
      case MEMORY_LIMIT_EXCEEDED ->
          new Verdict(
              VerdictType.MEMORY_LIMIT,
              ("resident memory of " + result.usage().getMegabytes() + " MB exceeds the limit of ")
                  + (limits.megabytes() + " MB\n")
                  + "Common cause: a search that does not mark visited states.");
      case OUTPUT_LIMIT_EXCEEDED ->
          new Verdict(
              VerdictType.WRONG_FORMAT,
              "stdout exceeds the output limit of " + getOutputLimitMebibytes(puzzle) + " MiB",
              outputVerdict.lineNumber());
    };
  }

  /** Returns 1 MiB, plus 1 MiB per 65,536 steps of the expected answer (16 bytes per step). */
  private static int getOutputLimitMebibytes(Puzzle puzzle) {
    return 1 + Math.toIntExact(StepCountFormula.countSteps(puzzle).orElse(0) >> 16);
  }

  /** Returns the number of cases that have passed. */
  public long getPassedCount() {
    return passedCount;
  }

  /** Returns the maximum time and memory over the passed cases. */
  public ResourceUsage getPeakUsage() {
    return peakUsage;
  }
}
