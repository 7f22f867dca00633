package pots.process;

import java.time.Duration;

/**
 * The measured resource usage of a run.
 *
 * @param time the time charged to the run
 * @param kilobytes the peak resident memory of any one of its processes, or 0 if never sampled
 */
public record ResourceUsage(Duration time, long kilobytes) {
  public static final ResourceUsage NONE = new ResourceUsage(Duration.ZERO, 0);

  /** Returns the component-wise maximum of this usage and {@code other}. */
  public ResourceUsage getMaximum(ResourceUsage other) {
    return new ResourceUsage(
        time.compareTo(other.time) > 0 ? time : other.time, Math.max(kilobytes, other.kilobytes));
  }

  /** Returns the memory in units of 2^20 bytes, rounded up. */
  public long getMegabytes() {
    return (kilobytes + 1023) >> 10;
  }
}
