package pots.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Times pairs of commands, and prints their ratios as a Markdown table. */
final class ComparisonReporter {
  /**
   * The reference of a row. {@code command} is empty if the C compiler that it needs is missing.
   */
  record Baseline(String name, Optional<TimedCommand> command) {
    Baseline(String name, TimedCommand command) {
      this(name, Optional.of(command));
    }
  }

  private final Set<TimedCommand> verifiedCommands = new HashSet<>();

  ComparisonReporter(long seed) throws IOException {
    printLine(
        "Java %s (%s), %s %s, %s, %d cores, seed %d.%n",
        System.getProperty("java.version"),
        System.getProperty("java.vendor"),
        System.getProperty("os.name"),
        System.getProperty("os.arch"),
        readProcessorName(),
        Runtime.getRuntime().availableProcessors(),
        seed);
    printLine("| Workload | Baseline | Pots, ms | Baseline, ms | Ratio | Interquartile range |");
    printLine("|---|---|--:|--:|--:|--:|");
  }

  /**
   * Measures and prints one row. The ratio is the time of {@code measured} over {@code baseline}.
   */
  void measureRow(String workload, TimedCommand measured, Baseline baseline)
      throws IOException, InterruptedException {
    if (baseline.command.isEmpty()) {
      printLine("| %s | %s | | | no C compiler | |", workload, baseline.name);
      return;
    }
    TimedCommand reference = baseline.command.get();
    for (TimedCommand command : List.of(measured, reference)) {
      if (verifiedCommands.add(command)) {
        command.verifyOutput();
      }
    }
    double millis = Math.max(measured.measureMillis(), reference.measureMillis());
    int pairCount = millis < 150 ? 151 : millis < 5000 ? 15 : 5;
    double[] measuredTimes = new double[pairCount];
    double[] referenceTimes = new double[pairCount];
    double[] ratios = new double[pairCount];
    for (int i = 0; i < pairCount; i++) {
      if (i % 2 == 0) {
        measuredTimes[i] = measured.measureMillis();
        referenceTimes[i] = reference.measureMillis();
      } else {
        referenceTimes[i] = reference.measureMillis();
        measuredTimes[i] = measured.measureMillis();
      }
      ratios[i] = measuredTimes[i] / referenceTimes[i];
    }
    printLine(
        "| %s | %s | %.1f | %.1f | **%.2f** | %.2f-%.2f |",
        workload,
        baseline.name,
        getQuartile(measuredTimes, 2),
        getQuartile(referenceTimes, 2),
        getQuartile(ratios, 2),
        getQuartile(ratios, 1),
        getQuartile(ratios, 3));
  }

  private static double getQuartile(double[] values, int quartileIndex) {
    return Arrays.stream(values).sorted().toArray()[(values.length - 1) * quartileIndex / 4];
  }

  private static String readProcessorName() throws IOException {
    Path cpuInfo = Path.of("/proc/cpuinfo");
    return (Files.exists(cpuInfo) ? Files.readAllLines(cpuInfo) : List.<String>of())
        .stream()
            .filter(line -> line.startsWith("model name"))
            .map(line -> line.substring(line.indexOf(':') + 1).strip())
            .findFirst()
            .orElse("processor not named");
  }

  private static void printLine(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
