package pots.cli;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import pots.message.BadInputException;
import pots.message.MessageFormatter;

/** Parses the arguments with picocli, and executes the selected command. */
final class CommandDispatcher {
  /** The subcommands, which are recognized only as the first argument. */
  private static final List<Command> SUBCOMMANDS =
      List.of(new CheckCommand(), new CasesCommand(), new JudgeCommand());

  private static final Command ROOT = new SolveCommand(SUBCOMMANDS);

  private CommandDispatcher() {}

  static int dispatchCommand(String[] args, StandardStreams streams)
      throws IOException, BadInputException, InterruptedException {
    if (args[0].equals("help")) {
      return dispatchCommand(toHelpArguments(Arrays.copyOfRange(args, 1, args.length)), streams);
    }
    // No option needs picocli's converters for dates or SQL, which are slow to load.
    System.setProperty("picocli.converters.excludes", ".*");
    CommandSpec rootSpec = createSpec(ROOT);
    Command command = findCommand(args);
    // Only the selected subcommand is registered. That starts faster, and makes "3 5 4 check" an
    // error, where picocli would silently discard the numbers.
    if (command != ROOT) {
      rootSpec.addSubcommand(command.getName(), createSpec(command));
    }
    try {
      ParseResult parseResult = new CommandLine(rootSpec).setExpandAtFiles(false).parseArgs(args);
      ParseResult arguments = parseResult.hasSubcommand() ? parseResult.subcommand() : parseResult;
      // Help is written to BufferedOutput, because picocli's writers suppress write errors.
      if (command.isHelpRequested(arguments)) {
        streams.getOutput().writeLine(formatHelp(arguments.commandSpec()));
        return ExitCode.OK;
      }
      if (arguments.isVersionHelpRequested()) {
        streams
            .getOutput()
            .writeLine("pots " + CommandDispatcher.class.getPackage().getImplementationVersion());
        return ExitCode.OK;
      }
      return command.execute(arguments, streams);
    } catch (ParameterException e) {
      String name = e.getCommandLine().getCommandSpec().qualifiedName();
      LookalikeOptionDetector.rejectLookalikeOption(args);
      throw new BadInputException(e.getMessage() + "; see " + name + " --help");
    } catch (BadInputException e) {
      LookalikeOptionDetector.rejectLookalikeOption(args);
      throw e;
    }
  }

  /** Translates the arguments after {@code help} to the equivalent {@code -h} command line. */
  private static String[] toHelpArguments(String[] topics) throws BadInputException {
    Command command = findCommand(topics);
    if (topics.length == 1 && command != ROOT) {
      return new String[] {command.getName(), "-h"};
    }
    String topic = String.join(" ", topics);
    if (List.of("", "-h", "--help", "help", ROOT.getName()).contains(topic)) {
      return new String[] {"-h"};
    }
    List<String> names = SUBCOMMANDS.stream().map(Command::getName).toList();
    throw new BadInputException(
        "COMMAND must be one of "
            + String.join(", ", names)
            + ", got "
            + MessageFormatter.quoteToken(topic)
            + "; see pots --help");
  }

  /** Returns the command that {@code args} selects. */
  static Command findCommand(String[] args) {
    for (Command command : SUBCOMMANDS) {
      if (args.length > 0 && command.getName().equals(args[0])) {
        return command;
      }
    }
    return ROOT;
  }

  private static CommandSpec createSpec(Command command) {
    CommandSpec spec = CommandSpec.create().name(command.getName()).interpolateVariables(false);
    spec.usageMessage().sortOptions(false);
    command.configureSpec(spec);
    return spec.addOption(
        OptionSpecs.createFlag("Print this help.", "-h", "--help").usageHelp(true).build());
  }

  private static String formatHelp(CommandSpec spec) {
    if (spec.parent() == null) {
      for (Command command : SUBCOMMANDS) {
        spec.addSubcommand(command.getName(), createSpec(command));
      }
    }
    String help = spec.commandLine().getUsageMessage(Ansi.OFF);
    return help.replace(System.lineSeparator(), "\n").stripTrailing();
  }
}
