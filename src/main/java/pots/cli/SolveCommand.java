package pots.cli;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;
import pots.input.CaseArgumentParser;
import pots.message.BadInputException;
import pots.message.MessageFormatter;
import pots.output.AnswerPrinter;
import pots.output.BufferedOutput;
import pots.output.CountPrinter;
import pots.output.ExplanationPrinter;
import pots.output.Printer;
import pots.svg.DiagramPrinter;

/** The root command: reads cases from arguments, options or a file, and prints their answers. */
final class SolveCommand implements Command {
  private final List<Command> subcommands;

  SolveCommand(List<Command> subcommands) {
    this.subcommands = subcommands;
  }

  @Override
  public String getName() {
    return "pots";
  }

  @Override
  public void configureSpec(CommandSpec spec) {
    spec.addPositional(OptionSpecs.createPositionals("A B K", "One case, as three integers."))
        .addOption(
            OptionSpecs.createOption(
                "A", "Capacity of pot 1 in litres, 1 to 10^18.", "-a", "--pot1"))
        .addOption(
            OptionSpecs.createOption(
                "B", "Capacity of pot 2 in litres, 1 to 10^18.", "-b", "--pot2"))
        .addOption(
            OptionSpecs.createOption("K", "Target volume in litres, 0 to 10^18.", "-k", "--target"))
        .addOption(
            OptionSpecs.createOption(
                "FILE", "Read one case per line from FILE (default: -, stdin).", "-i", "--input"))
        .addOption(
            OptionSpecs.createFlag("Print only the step count, or 'impossible'.", "--count")
                .build())
        .addOption(
            OptionSpecs.createFlag("Print a table of the levels after each move.", "--explain")
                .build())
        .addOption(OptionSpecs.createFlag("Print an SVG diagram of one case.", "--svg").build())
        .addOption(
            OptionSpecs.createFlag("Print the version.", "-V", "--version")
                .versionHelp(true)
                .build());
    spec.usageMessage()
        .customSynopsis(
            "pots [--count | --explain | --svg] [A B K | -a A -b B -k K | -i FILE]",
            "       pots COMMAND ...")
        .commandListHeading("%nCommands (see pots COMMAND --help):%n")
        .description(
            "Prints a shortest FILL/DROP/POUR sequence that leaves exactly K litres in one of two"
                + " pots of A and B litres, or 'impossible' (POJ 3414).",
            "")
        .footer(
            """

            Examples:
              echo 3 5 4 | pots
              pots 3 5 4
              pots --count -a 99 -b 100 -k 50
              pots --svg 3 5 4 > answer.svg
              pots -i cases.in | diff - cases.out

            Exit codes:
              0    success, including 'impossible'
            """
                + ExitCode.ERROR_CODES_HELP);
  }

  @Override
  public int execute(ParseResult arguments, StandardStreams streams)
      throws IOException, BadInputException {
    Printer printer = selectPrinter(arguments, streams.getOutput());
    List<String> caseArguments = getCaseArguments(arguments);
    if (caseArguments.isEmpty()) {
      String inputFile = arguments.matchedOptionValue("-i", StandardStreams.STDIN_NAME);
      SolveRunner.solveAllCases(streams.openCaseReader(inputFile), printer);
    } else {
      boolean usesOptions = arguments.hasMatchedOption("-k");
      SolveRunner.solveSingleCase(
          usesOptions
              ? CaseArgumentParser.parseOptionValues(caseArguments)
              : CaseArgumentParser.parsePositionals(caseArguments),
          printer);
    }
    return ExitCode.OK;
  }

  private boolean isSubcommand(String argument) {
    for (Command subcommand : subcommands) {
      if (subcommand.getName().equals(argument)) {
        return true;
      }
    }
    return false;
  }

  private static Printer selectPrinter(ParseResult arguments, BufferedOutput out) {
    List<Printer> selected = new ArrayList<>();
    if (arguments.hasMatchedOption("--count")) {
      selected.add(new CountPrinter(out));
    }
    if (arguments.hasMatchedOption("--explain")) {
      selected.add(new ExplanationPrinter(out));
    }
    if (arguments.hasMatchedOption("--svg")) {
      selected.add(new DiagramPrinter(out));
    }
    if (selected.size() > 1) {
      throw OptionSpecs.createUsageError(
          arguments, "--count, --explain and --svg are mutually exclusive");
    }
    return selected.isEmpty() ? new AnswerPrinter(out) : selected.get(0);
  }

  /**
   * Returns the unparsed arguments for A, B and K, or an empty list if the cases come from a file.
   */
  private List<String> getCaseArguments(ParseResult arguments) throws BadInputException {
    List<String> positionals = OptionSpecs.getPositionals(arguments);
    for (String argument : positionals) {
      PathValidator.requireDecodable(argument);
      if (isSubcommand(argument)) {
        throw OptionSpecs.createUsageError(
            arguments,
            "command " + MessageFormatter.quoteText(argument) + " must be the first argument");
      }
    }
    rejectNonCasePositionals(arguments, positionals);
    List<String> optionValues = new ArrayList<>();
    List<String> missingOptions = new ArrayList<>();
    for (String name : List.of("-a", "-b", "-k")) {
      if (arguments.hasMatchedOption(name)) {
        optionValues.add(PathValidator.requireDecodable(arguments.matchedOptionValue(name, "")));
      } else {
        missingOptions.add(name);
      }
    }
    List<String> caseArguments = optionValues.isEmpty() ? positionals : optionValues;
    if ((!optionValues.isEmpty() && !positionals.isEmpty())
        || (!caseArguments.isEmpty() && arguments.hasMatchedOption("-i"))) {
      throw OptionSpecs.createUsageError(
          arguments, "A B K, -a -b -k and -i FILE are mutually exclusive");
    }
    if (!caseArguments.isEmpty() && caseArguments.size() != 3) {
      throw OptionSpecs.createUsageError(
          arguments,
          optionValues.isEmpty()
              ? "expected 3 arguments (A B K), got " + caseArguments.size()
              : (missingOptions.size() == 1 ? "missing option " : "missing options ")
                  + String.join(", ", missingOptions));
    }
    return caseArguments;
  }

  /** Rejects {@code positionals} that are a stray argument, a file name or a misspelled command. */
  private static void rejectNonCasePositionals(ParseResult arguments, List<String> positionals) {
    if (positionals.isEmpty()) {
      return;
    }
    String argument = positionals.get(0);
    boolean hasCaseOption = false;
    for (String name : List.of("-i", "-a", "-b", "-k")) {
      hasCaseOption |= arguments.hasMatchedOption(name);
    }
    if (hasCaseOption && positionals.size() != 3) {
      throw OptionSpecs.createUsageError(
          arguments, "unexpected argument " + MessageFormatter.quoteText(argument));
    }
    File file = new File(argument);
    if (positionals.size() == 1 && file.exists() && !file.isDirectory()) {
      throw OptionSpecs.createUsageError(
          arguments,
          "expected A B K, got the file "
              + MessageFormatter.quoteText(argument)
              + "; to read it, use -i "
              + argument);
    }
    if (!argument.isEmpty() && Character.isLetter(argument.charAt(0))) {
      throw OptionSpecs.createUsageError(
          arguments,
          "expected a command or the integer A, got " + MessageFormatter.quoteToken(argument));
    }
  }
}
