package pots.cli;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;
import pots.judge.FailedCase;
import pots.judge.Judge;
import pots.message.BadInputException;
import pots.message.MessageFormatter;
import pots.process.Program;
import pots.process.ResourceLimits;
import pots.report.FailureReportPrinter;

/** {@code pots judge}: runs a submission on test cases, and reports the first failure. */
final class JudgeCommand implements Command {
  @Override
  public String getName() {
    return "judge";
  }

  @Override
  public void configureSpec(CommandSpec spec) {
    spec.parser().stopAtPositional(true); // Arguments after COMMAND are not parsed.
    spec.addPositional(
            OptionSpecs.createPositionals(
                "COMMAND", "The executable and its arguments, run without a shell."))
        .addOption(
            OptionSpecs.createOption(
                "FILE",
                "Read the cases from FILE; - is stdin (default: 250 built-in cases).",
                "-i",
                "--input"))
        .addOption(
            OptionSpecs.createOption(
                "SECONDS", "Time limit per case (default: 2).", "--time-limit"))
        .addOption(
            OptionSpecs.createOption(
                "MB", "Resident memory limit per process (default: 1024).", "--memory-limit"));
    spec.usageMessage()
        .customSynopsis("pots judge [OPTION...] -- COMMAND [ARG...]")
        .description(
            "Runs a program on test cases and reports the first failure.",
            "Each case starts one process with your privileges. This is not a sandbox.",
            "")
        .footer(
            """

            Examples:
              pots judge -- ./mine
              pots judge --time-limit 5 -- python3 mine.py
              pots cases --all > all.in && pots judge -i all.in -- ./mine

            Exit codes:
              0    all cases passed
              1    the program failed a case
            """
                + ExitCode.ERROR_CODES_HELP);
  }

  @Override
  public int execute(ParseResult arguments, StandardStreams streams)
      throws IOException, BadInputException, InterruptedException {
    Program program = new Program(parseCommand(arguments));
    ResourceLimits limits =
        new ResourceLimits(parseTimeLimit(arguments), parseMemoryLimit(arguments));
    PathValidator.toPath(System.getProperty("java.io.tmpdir")); // It may be undecodable too.
    JudgeInput input =
        arguments.hasMatchedOption("-i")
            ? JudgeInput.ofFile(arguments.matchedOptionValue("-i", ""), streams)
            : JudgeInput.ofTestSuite();
    FileDescriptorLimit.requireFreeDescriptors();
    Judge judge;
    Optional<FailedCase> failedCase;
    ShutdownHook shutdownHook = new ShutdownHook(program::close);
    try (program;
        ProgressIndicator progress = new ProgressIndicator(streams, input.caseCount())) {
      judge = new Judge(program, limits, progress::updateProgress);
      failedCase = judge.runCases(input.cases());
    } finally {
      shutdownHook.removeHook();
    }
    if (failedCase.isPresent()) {
      FailureReportPrinter.printReport(
          failedCase.get(), program, input.caseCount(), streams.getOutput());
      return ExitCode.REJECTED;
    }
    streams
        .getOutput()
        .writeLine("accepted: all " + MessageFormatter.formatCount(judge.getPassedCount(), "case"));
    streams.getOutput().flush();
    streams.printError(FailureReportPrinter.formatUsage(judge.getPeakUsage()));
    return ExitCode.OK;
  }

  private static List<String> parseCommand(ParseResult arguments) throws BadInputException {
    List<String> command = OptionSpecs.getPositionals(arguments);
    if (command.isEmpty()) {
      throw OptionSpecs.createUsageError(arguments, "missing COMMAND, as in: pots judge -- ./mine");
    }
    for (String argument : command) {
      PathValidator.requireDecodable(argument);
    }
    List<String> rawArguments = arguments.originalArgs();
    if (!rawArguments.get(rawArguments.size() - command.size() - 1).equals("--")) {
      for (String argument : command) {
        if (arguments.commandSpec().optionsMap().containsKey(argument.split("=", 2)[0])) {
          String hint =
              "move it before COMMAND, or put -- before COMMAND to pass it to the program";
          throw OptionSpecs.createUsageError(
              arguments,
              "judge option " + MessageFormatter.quoteText(argument) + " follows COMMAND; " + hint);
        }
      }
    }
    return command;
  }

  private static Duration parseTimeLimit(ParseResult arguments) {
    String text = arguments.matchedOptionValue("--time-limit", "2");
    double seconds = text.matches("\\d*\\.?\\d+") ? Double.parseDouble(text) : 0;
    if (seconds < 0.001 || seconds > 3600) {
      throw OptionSpecs.createUsageError(
          arguments,
          MessageFormatter.formatInvalidValue(
              "--time-limit", "a number of seconds from 0.001 to 3600", text));
    }
    return Duration.ofMillis(Math.round(seconds * 1000));
  }

  private static long parseMemoryLimit(ParseResult arguments) {
    if (!arguments.hasMatchedOption("--memory-limit")) {
      return 1024;
    }
    if (!ResourceLimits.canMeasureMemory()) {
      throw OptionSpecs.createUsageError(
          arguments, "--memory-limit is unsupported on this system: /proc reports no memory usage");
    }
    String text = arguments.matchedOptionValue("--memory-limit", "");
    long megabytes = text.matches("\\d{1,7}") ? Long.parseLong(text) : 0;
    if (megabytes < 1 || megabytes > 1_000_000) {
      throw OptionSpecs.createUsageError(
          arguments,
          MessageFormatter.formatInvalidValue(
              "--memory-limit", "an integer number of MB from 1 to 1000000", text));
    }
    return megabytes;
  }
}
