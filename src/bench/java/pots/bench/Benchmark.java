package pots.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import pots.bench.ComparisonReporter.Baseline;
import pots.testing.Oracle;

/** Defines and runs the benchmark rows. See docs/performance.md for the command and the method. */
public final class Benchmark {
  private static final String JAR = "target/pots.jar";
  private static final int MEGABYTE = 1 << 20;
  private static final List<String> POTS_COMMAND = BenchmarkFiles.createJavaCommand(JAR);

  private final Optional<List<String>> gridBfs = BenchmarkFiles.buildNativeBaseline("grid_bfs");
  private final Optional<List<String>> simulate = BenchmarkFiles.buildNativeBaseline("simulate");
  private final Path emptyInput = BenchmarkFiles.writeInputFile("nothing.in", List.of());
  private final Path sample = BenchmarkFiles.writeInputFile("sample.in", List.of("3 5 4"));
  private final Path domain = BenchmarkFiles.writeInputFile("domain.in", Oracle.getDomain());
  private final Baseline emptyJar =
      new Baseline(
          "empty jar",
          new TimedCommand(
              BenchmarkFiles.buildJavaBaseline("Empty"), emptyInput, OutputVerifier.ofText("")));
  private final Baseline gridOnDomain = createBaseline("`grid_bfs.c`, domain", gridBfs, domain);
  private final Random random;
  private final ComparisonReporter reporter;

  private Benchmark(long seed) throws IOException, InterruptedException {
    random = new Random(seed);
    reporter = new ComparisonReporter(seed);
  }

  /** Runs all rows. {@code args[0]} is an optional random seed. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Benchmark benchmark = new Benchmark(args.length > 0 ? Long.parseLong(args[0]) : 1);
    benchmark.measureSingleCase();
    benchmark.measureDomain();
    benchmark.measureParsing();
    benchmark.measureLargeCases();
    benchmark.measureCheckAndJudge();
  }

  private void measureSingleCase() throws IOException, InterruptedException {
    Optional<List<String>> scanner = Optional.of(BenchmarkFiles.buildJavaBaseline("ScannerBfs"));
    for (String numbers : List.of("3 5 4", "99 100 50")) {
      Path input =
          BenchmarkFiles.writeInputFile(numbers.replace(' ', '-') + ".in", List.of(numbers));
      String workload = "`" + numbers + "` piped";
      reporter.measureRow(workload, createSolveCommand(POTS_COMMAND, input), emptyJar);
      reporter.measureRow(
          workload,
          createSolveCommand(POTS_COMMAND, input),
          createBaseline("`ScannerBfs`", scanner, input));
    }
    Baseline nativeBaseline = createBaseline("`grid_bfs.c`", gridBfs, sample);
    reporter.measureRow("`3 5 4` piped", createSolveCommand(POTS_COMMAND, sample), nativeBaseline);
    measureStartup("3 5 4", OutputVerifier.ofAnswers(sample, true));
    measureStartup("-a 3 -b 5 -k 4", OutputVerifier.ofAnswers(sample, true));
    measureStartup("--count 3 5 4", OutputVerifier.ofAnswers(sample, false));
    measureStartup("--explain 3 5 4", OutputVerifier.ofSubstring("Pot 2 holds 4 litres."));
    measureStartup(
        "--svg 3 5 4", OutputVerifier.ofText(Files.readString(Path.of("docs/3-5-4.svg"))));
  }

  private void measureStartup(String args, OutputVerifier verifier)
      throws IOException, InterruptedException {
    reporter.measureRow("`" + args + "`", createPotsCommand(args, verifier), emptyJar);
  }

  private void measureDomain() throws IOException, InterruptedException {
    List<String> cases = Oracle.getDomain();
    Collections.shuffle(cases, random);
    Path shuffled = BenchmarkFiles.writeInputFile("shuffled.in", cases);
    for (Path input : List.of(shuffled, domain)) {
      String workload = input.equals(domain) ? "domain, in order" : "domain, shuffled";
      TimedCommand measured = createSolveCommand(POTS_COMMAND, input);
      reporter.measureRow(workload, measured, createBaseline("`grid_bfs.c`", gridBfs, input));
      reporter.measureRow(workload, measured, createBaseline("`simulate.c`", simulate, input));
    }
    List<String> smallHeapCommand = BenchmarkFiles.createJavaCommand(JAR, "-Xmx64m");
    Path tenfold =
        BenchmarkFiles.writeInputFile(
            "tenfold.in", Collections.nCopies(10, String.join("\n", cases)));
    Baseline singleDomain =
        new Baseline("domain once", createSolveCommand(smallHeapCommand, shuffled));
    reporter.measureRow(
        "domain ten times, `-Xmx64m`", createSolveCommand(smallHeapCommand, tenfold), singleDomain);

    List<String> rows = new ArrayList<>(List.of("No,Pot A,Pot B,Target,Notes"));
    cases.forEach(line -> rows.add(rows.size() + "," + line.replace(' ', ',') + ",some text"));
    TimedCommand fromTable = createReformattedCommand("table.csv", rows, shuffled);
    reporter.measureRow("domain as a table of five columns, `-Xmx64m`", fromTable, singleDomain);

    List<String> alignedRows = new ArrayList<>(List.of("No         A    B    K  Notes"));
    for (String line : cases) {
      String values = String.format("%5s%5s%5s", (Object[]) line.split(" "));
      alignedRows.add(String.format("%-7s%s  some text", alignedRows.size(), values));
    }
    TimedCommand fromAlignedTable = createReformattedCommand("aligned.txt", alignedRows, shuffled);
    reporter.measureRow("the same table, space-aligned", fromAlignedTable, singleDomain);

    List<String> decimals = cases.stream().map(line -> line.replace(" ", ".0 ") + ".0").toList();
    TimedCommand fromDecimals = createReformattedCommand("decimals.in", decimals, shuffled);
    reporter.measureRow("domain written as `3.0`, `-Xmx64m`", fromDecimals, singleDomain);

    List<String> subset = cases.subList(0, 100_000);
    Path subsetFile = BenchmarkFiles.writeInputFile("many.in", subset);
    TimedCommand explainCommand =
        createPotsCommand("--explain -i " + subsetFile, OutputVerifier.ofHeadings(subset));
    reporter.measureRow(
        "`--explain`, 100,000 cases",
        explainCommand,
        new Baseline("their answers", createSolveCommand(POTS_COMMAND, subsetFile)));
  }

  /** Returns a command that solves {@code lines}, which have the cases of {@code plainFile}. */
  private static TimedCommand createReformattedCommand(
      String name, List<String> lines, Path plainFile) throws IOException {
    return new TimedCommand(
        BenchmarkFiles.createJavaCommand(JAR, "-Xmx64m"),
        BenchmarkFiles.writeInputFile(name, lines),
        OutputVerifier.ofAnswers(plainFile, true));
  }

  /** Measures comments that match A, B and K, the worst case, and multiline fields. */
  private void measureParsing() throws IOException, InterruptedException {
    List<String> cases = Oracle.getDomain();
    Collections.shuffle(cases, random);
    List<String> smallHeapCommand = BenchmarkFiles.createJavaCommand(JAR, "-Xmx64m");
    Path lines = BenchmarkFiles.writeInputFile("lines.in", takeFirstMegabyte(cases));
    Baseline plain =
        new Baseline("1 MB of plain lines", createSolveCommand(smallHeapCommand, lines));

    String commentText = " find K from A and B";
    for (int repeatCount : List.of(1, 45)) {
      List<String> comments =
          takeFirstMegabyte(Collections.nCopies(MEGABYTE, "#" + commentText.repeat(repeatCount)));
      comments.add("3 5 4");
      TimedCommand command =
          new TimedCommand(
              smallHeapCommand,
              BenchmarkFiles.writeInputFile("comments-" + repeatCount + ".in", comments),
              OutputVerifier.ofAnswers(sample, true));
      reporter.measureRow(
          "1 MB of " + (repeatCount == 1 ? "short" : "long") + " comments", command, plain);
    }

    String note = ",\"" + "say \"\"x\"\"\n".repeat(900) + "\"";
    List<String> rows =
        takeFirstMegabyte(
            cases.subList(0, 1000).stream().map(line -> line.replace(' ', ',') + note).toList());
    Path plainCasesFile =
        BenchmarkFiles.writeInputFile("single-line.in", cases.subList(0, rows.size()));
    rows.add(0, "A,B,K,Notes");
    TimedCommand multilineCommand =
        new TimedCommand(
            smallHeapCommand,
            BenchmarkFiles.writeInputFile("multiline.csv", rows),
            OutputVerifier.ofAnswers(plainCasesFile, true));
    reporter.measureRow("1 MB of multiline fields", multilineCommand, plain);
  }

  private static List<String> takeFirstMegabyte(List<String> lines) {
    List<String> prefix = new ArrayList<>();
    int byteCount = 0;
    while (byteCount < MEGABYTE) {
      String line = lines.get(prefix.size());
      prefix.add(line);
      byteCount += line.length() + 1;
    }
    return prefix;
  }

  private void measureLargeCases() throws IOException, InterruptedException {
    Path medium = writeRandomCases("medium.in", 2000, 40_000);
    Baseline simulated = createBaseline("`simulate.c`", simulate, medium);
    reporter.measureRow(
        "2,000 cases to 40,000", createSolveCommand(POTS_COMMAND, medium), simulated);

    List<String> largeHeapCommand = BenchmarkFiles.createJavaCommand(JAR, "-Xmx256m");
    Path longest = BenchmarkFiles.writeInputFile("longest.in", List.of("4999999 5000000 2500000"));
    Path tenthLength = BenchmarkFiles.writeInputFile("tenth.in", List.of("499999 500000 250000"));
    String workload = "9,999,996 steps, `-Xmx256m`";
    TimedCommand measured = createSolveCommand(largeHeapCommand, longest);
    reporter.measureRow(
        workload,
        measured,
        new Baseline("999,996 steps", createSolveCommand(largeHeapCommand, tenthLength)));
    reporter.measureRow(workload, measured, createBaseline("`simulate.c`", simulate, longest));

    Path huge = writeRandomCases("huge.in", 1_000_000, 1_000_000_000_000_000_000L);
    TimedCommand countCommand =
        createPotsCommand("--count -i " + huge, OutputVerifier.ofAnswers(huge, false));
    reporter.measureRow("`--count`, 1,000,000 cases to 10^18", countCommand, gridOnDomain);
  }

  private void measureCheckAndJudge() throws IOException, InterruptedException {
    String files =
        sample + " " + BenchmarkFiles.writeOutputFile("sample.out", POTS_COMMAND, sample);
    TimedCommand checkSingleCase =
        createPotsCommand("check " + files, OutputVerifier.ofText("ok 1 correct answer"));
    reporter.measureRow("`check`, one case", checkSingleCase, emptyJar);

    files = domain + " " + BenchmarkFiles.writeOutputFile("domain.out", POTS_COMMAND, domain);
    TimedCommand checkDomain =
        createPotsCommand("check " + files, OutputVerifier.ofText("ok 671650 correct answers"));
    reporter.measureRow("`check`, domain", checkDomain, gridOnDomain);

    String program = gridBfs.map(command -> command.get(0)).orElse("");
    TimedCommand judge =
        createPotsCommand("judge -- " + program, OutputVerifier.ofSubstring("accepted: all"));
    Baseline startupBaseline =
        new Baseline(emptyJar.name(), gridBfs.flatMap(compiled -> emptyJar.command()));
    reporter.measureRow("`judge` on `grid_bfs.c`", judge, startupBaseline);

    List<String> cases = Oracle.getDomain();
    Collections.shuffle(cases, random);
    Path subset = BenchmarkFiles.writeInputFile("some.in", cases.subList(0, 20_000));
    TimedCommand judgeSubset =
        createPotsCommand(
            "judge -i " + subset + " -- " + program, OutputVerifier.ofSubstring("all 20000"));
    String loop = "while read -r line; do echo \"$line\" | \"$0\"; done";
    Baseline shell =
        createBaseline(
            "a shell loop", gridBfs.map(compiled -> List.of("sh", "-c", loop, program)), subset);
    reporter.measureRow("`judge -i` on `grid_bfs.c`, 20,000 cases", judgeSubset, shell);

    int coreCount = Runtime.getRuntime().availableProcessors();
    String parallelScript =
        ("rm -f $0.*; split -l "
                + (20_000 + coreCount - 1) / coreCount
                + " $0 $0.; ls $0.* | xargs -P "
                + coreCount)
            + (" -I{} \"$@\" judge -i {} -- " + program + " && echo all passed");
    List<String> recipe = new ArrayList<>(List.of("sh", "-c", parallelScript, subset.toString()));
    recipe.addAll(POTS_COMMAND);
    TimedCommand parallelCommand =
        new TimedCommand(recipe, emptyInput, OutputVerifier.ofSubstring("all passed"));
    reporter.measureRow("the same, split over all cores", parallelCommand, shell);
  }

  private Path writeRandomCases(String name, int caseCount, long maxCapacity) throws IOException {
    List<String> cases = new ArrayList<>();
    while (cases.size() < caseCount) {
      long a = 1 + random.nextLong(maxCapacity);
      long b = 1 + random.nextLong(maxCapacity);
      cases.add(a + " " + b + " " + (1 + random.nextLong(Math.max(a, b))));
    }
    return BenchmarkFiles.writeInputFile(name, cases);
  }

  private TimedCommand createPotsCommand(String args, OutputVerifier verifier) {
    List<String> command = new ArrayList<>(POTS_COMMAND);
    command.addAll(List.of(args.split(" ")));
    return new TimedCommand(command, emptyInput, verifier);
  }

  private static TimedCommand createSolveCommand(List<String> command, Path input) {
    return new TimedCommand(command, input, OutputVerifier.ofAnswers(input, true));
  }

  private static Baseline createBaseline(String name, Optional<List<String>> command, Path input) {
    return new Baseline(name, command.map(program -> createSolveCommand(program, input)));
  }
}
