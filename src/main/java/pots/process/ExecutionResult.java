package pots.process;

/**
 * The result of one run of a program.
 *
 * @param terminationReason the reason that the run ended
 * @param exitCode the exit code for {@code EXITED}, otherwise 0
 * @param stdout the captured stdout
 * @param stderr the head and tail of stderr
 * @param usage the measured time and memory
 */
public record ExecutionResult(
    TerminationReason terminationReason,
    int exitCode,
    OutputCapture stdout,
    OutputCapture stderr,
    ResourceUsage usage) {
  /** The reasons that a run ends. */
  public enum TerminationReason {
    EXITED,
    TIME_LIMIT_EXCEEDED,
    MEMORY_LIMIT_EXCEEDED,
    OUTPUT_LIMIT_EXCEEDED
  }
}
