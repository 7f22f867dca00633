package pots.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pots.process.ProcFs.SchedulerTimes;

class ExecutionTimerTest {
  private static final long NANOS_PER_MILLI = 1_000_000;

  /** Each row gives the milliseconds per sampling interval, for 100 samples. */
  @ParameterizedTest
  @CsvSource({
    "sleeping,               10,   1, 0,   0,  1000",
    "running,                10,   1, 10,  0,  1000",
    "under CPU load,         10,   1, 3,   7,  300",
    "sleeping after a wait,  10,   4, 0,   2,  800",
    "self-contention,        10,   10, 2,  8,  1000",
    "suspended,              9000, 1, 0,   0,  5000",
    "delayed sampling,       200,  1, 200, 0,  20000"
  })
  void elapsedTimeExcludesSuspensionAndRunQueueWait(
      String scenario,
      long intervalMillis,
      int threadCount,
      long runningMillis,
      long waitingMillis,
      long expectedMillis) {
    ExecutionTimer timer = new ExecutionTimer(0);
    for (int sample = 1; sample <= 100; sample++) {
      Map<String, SchedulerTimes> times = new HashMap<>();
      for (int thread = 0; thread < threadCount; thread++) {
        times.put(
            "thread " + thread,
            new SchedulerTimes(
                sample * runningMillis * NANOS_PER_MILLI,
                sample * waitingMillis * NANOS_PER_MILLI));
      }
      timer.addSample(sample * intervalMillis * NANOS_PER_MILLI, times);
    }
    assertThat(timer.getElapsedTime()).as(scenario).hasMillis(expectedMillis);
  }
}
