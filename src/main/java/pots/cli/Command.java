package pots.cli;

import java.io.IOException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;
import pots.message.BadInputException;

/** A command. Its options use picocli's programmatic API, because annotations slow startup. */
interface Command {
  /** Returns the name of this command on the command line. */
  String getName();

  /** Adds the options, parameters and help text to {@code spec}. */
  void configureSpec(CommandSpec spec);

  /** Returns whether to print the help instead of executing. */
  default boolean isHelpRequested(ParseResult arguments) {
    return arguments.isUsageHelpRequested();
  }

  /**
   * Executes the command and returns the exit code. Usage errors throw {@code ParameterException}.
   */
  int execute(ParseResult arguments, StandardStreams streams)
      throws IOException, BadInputException, InterruptedException;

  /** Reports {@code error}, and returns the exit code. */
  default int handleError(Throwable error, StandardStreams streams) {
    return ErrorHandler.reportError(error, streams);
  }
}
