package pots.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;
import pots.check.TestSuite;
import pots.core.Puzzle;
import pots.message.BadInputException;
import pots.message.MessageFormatter;

/** {@code pots cases}: prints test cases, or writes them as files with their answers. */
final class CasesCommand implements Command {
  @Override
  public String getName() {
    return "cases";
  }

  @Override
  public void configureSpec(CommandSpec spec) {
    spec.addOption(
            OptionSpecs.createFlag("Print all 671,650 cases that are valid on POJ.", "--all")
                .build())
        .addOption(
            OptionSpecs.createOption(
                "DIR",
                "Write the test suite to DIR as 001.in, 001.out, ... Existing files are never"
                    + " overwritten.",
                "--dir"));
    spec.usageMessage()
        .customSynopsis("pots cases [--all | --dir DIR]")
        .description("Prints the 150 cases of the test suite, smallest first.", "")
        .footer(
            """

            Examples:
              pots cases --all > all.in
              pots cases --dir test

            Exit codes:
              0    success
            """
                + ExitCode.ERROR_CODES_HELP);
  }

  @Override
  public int execute(ParseResult arguments, StandardStreams streams)
      throws BadInputException, InterruptedException {
    boolean printsDomain = arguments.hasMatchedOption("--all");
    if (!arguments.hasMatchedOption("--dir")) {
      for (Puzzle puzzle :
          printsDomain ? TestSuite.getDomain(Puzzle.POJ_MAX_CAPACITY) : TestSuite.getCases()) {
        streams.getOutput().writeLine(puzzle.toString());
      }
      return ExitCode.OK;
    }
    String directoryName = arguments.matchedOptionValue("--dir", "");
    if (printsDomain || directoryName.isEmpty()) {
      throw OptionSpecs.createUsageError(
          arguments,
          printsDomain
              ? "--all and --dir are mutually exclusive"
              : "--dir must be a directory path, got \"\"");
    }
    try {
      new SuiteDirectoryWriter(PathValidator.toPath(directoryName)).writeSuite();
    } catch (FileAlreadyExistsException e) {
      throw new BadInputException(
          "cannot write to --dir: " + e.getFile() + " already exists; no files were written");
    } catch (IOException e) {
      throw new UncheckedIOException(
          "cannot write to --dir: " + MessageFormatter.formatFileError(directoryName, e), e);
    }
    return ExitCode.OK;
  }
}
