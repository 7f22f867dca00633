package pots.process;

import java.time.Duration;

/**
 * The resource limits of one run.
 *
 * @param time the time limit
 * @param megabytes the resident memory limit per process, in units of 2^20 bytes
 */
public record ResourceLimits(Duration time, long megabytes) {
  /** Returns whether this system reports process memory. If not, the memory limit has no effect. */
  public static boolean canMeasureMemory() {
    return ProcFs.SUPPORTS_MEMORY_USAGE;
  }
}
