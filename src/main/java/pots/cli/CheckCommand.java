package pots.cli;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;
import pots.check.Checker;
import pots.check.Verdict;
import pots.check.Verdict.VerdictType;
import pots.message.BadInputException;
import pots.message.MessageFormatter;

/** {@code pots check}: the checker, with the testlib or the Kattis calling convention. */
final class CheckCommand implements Command {
  /** The message prefix for any error that the submission did not cause. */
  private static final String FAIL_PREFIX = "FAIL ";

  private static final List<String> HELP_OPTIONS = List.of("-h", "--help");

  @Override
  public String getName() {
    return "check";
  }

  @Override
  public void configureSpec(CommandSpec spec) {
    spec.addPositional(
            OptionSpecs.createPositionals(
                "FILE",
                "INPUT contains the cases, OUTPUT the answers to check; - is stdin. ANSWER is"
                    + " ignored."))
        .addOption(
            OptionSpecs.createFlag(
                    "Exit with 42 (accepted) or 43 (rejected), and write the verdict to"
                        + " FEEDBACK_DIR/judgemessage.txt. Further arguments are ignored.",
                    "--kattis")
                .preprocessor(new IgnoreHostOptionsPreprocessor())
                .build());
    spec.usageMessage()
        .customSynopsis(
            "pots check INPUT OUTPUT [ANSWER]",
            "       pots check --kattis INPUT ANSWER FEEDBACK_DIR < OUTPUT")
        .description("Checks answers, and reports the first error.", "")
        .footer(
            """

            Example:
              ./mine < cases.in | pots check cases.in -

            Exit codes:
              0    ok
              1    wrong answer
              2    wrong output format
              3    FAIL: usage error, invalid INPUT, or internal error
              42   ok, with --kattis
              43   wrong answer or wrong output format, with --kattis
            """
                + ExitCode.SIGNAL_CODES_HELP);
  }

  @Override
  public int execute(ParseResult arguments, StandardStreams streams)
      throws IOException, BadInputException {
    List<String> files = OptionSpecs.getPositionals(arguments);
    if (arguments.hasMatchedOption("--kattis")) {
      if (files.size() < 3 || files.get(2).isEmpty()) {
        throw OptionSpecs.createUsageError(
            arguments,
            "--kattis expects INPUT ANSWER FEEDBACK_DIR, got "
                + (files.size() < 3
                    ? MessageFormatter.formatCount(files.size(), "argument")
                    : "an empty FEEDBACK_DIR"));
      }
      File feedbackFile =
          new File(PathValidator.requireDecodable(files.get(2)), "judgemessage.txt");
      return executeForKattis(files.get(0), feedbackFile, streams);
    }
    if (files.size() < 2 || files.size() > 3) {
      throw OptionSpecs.createUsageError(
          arguments,
          "expected INPUT OUTPUT [ANSWER], got "
              + MessageFormatter.formatCount(files.size(), "argument"));
    }
    Verdict verdict = checkFiles(files.get(0), files.get(1), streams);
    streams.printError(formatVerdict(verdict));
    if (verdict.isAccepted()) {
      return ExitCode.OK;
    }
    return verdict.type() == VerdictType.WRONG_ANSWER ? ExitCode.REJECTED : ExitCode.WRONG_FORMAT;
  }

  /**
   * Requires the help option to be the sole argument: a host reads exit code 0 as accepted, and a
   * file name may start with -h.
   */
  @Override
  public boolean isHelpRequested(ParseResult arguments) {
    List<String> rawArguments = arguments.originalArgs();
    boolean isSoleArgument = rawArguments.size() == 2 && HELP_OPTIONS.contains(rawArguments.get(1));
    if (arguments.isUsageHelpRequested() && !isSoleArgument) {
      boolean mayBePath = Collections.disjoint(rawArguments, HELP_OPTIONS);
      throw OptionSpecs.createUsageError(
          arguments,
          "-h or --help must be the only argument"
              + (mayBePath ? "; put -- before a path that starts with -" : ""));
    }
    return isSoleArgument;
  }

  @Override
  public int handleError(Throwable error, StandardStreams streams) {
    streams.printError(FAIL_PREFIX + ErrorHandler.formatError(error));
    return ExitCode.INTERNAL_ERROR; // Exit codes 1 and 2 are verdicts.
  }

  private static int executeForKattis(String inputName, File feedbackFile, StandardStreams streams)
      throws IOException, BadInputException {
    Verdict verdict;
    try {
      verdict = checkFiles(inputName, StandardStreams.STDIN_NAME, streams);
    } catch (IOException | BadInputException e) {
      writeFeedback(feedbackFile, FAIL_PREFIX + ErrorHandler.formatError(e));
      throw e;
    }
    writeFeedback(feedbackFile, formatVerdict(verdict));
    return verdict.isAccepted() ? ExitCode.KATTIS_ACCEPTED : ExitCode.KATTIS_REJECTED;
  }

  private static Verdict checkFiles(String inputName, String outputName, StandardStreams streams)
      throws IOException, BadInputException {
    boolean isOutputStdin = outputName.equals(StandardStreams.STDIN_NAME);
    if (isOutputStdin && inputName.equals(outputName)) {
      throw new BadInputException("INPUT and OUTPUT cannot both be stdin (-)");
    }
    InputStream input = openFile("INPUT", inputName, streams);
    // A missing OUTPUT is the submission's error, but an invalid INPUT takes precedence.
    boolean isOutputMissing = !isOutputStdin && isMissing(outputName);
    InputStream output =
        isOutputMissing ? InputStream.nullInputStream() : openFile("OUTPUT", outputName, streams);
    try {
      Verdict verdict = Checker.checkAllCases(input, output);
      return isOutputMissing
          ? new Verdict(VerdictType.WRONG_FORMAT, "OUTPUT \"" + outputName + "\" does not exist")
          : verdict;
    } catch (BadInputException e) {
      throw new BadInputException("invalid INPUT \"" + inputName + "\": " + e.getMessage());
    }
  }

  private static InputStream openFile(String parameter, String name, StandardStreams streams)
      throws BadInputException {
    try {
      return streams.openInput(name);
    } catch (IOException e) {
      throw new BadInputException(
          "cannot read " + parameter + " " + MessageFormatter.formatFileError(name, e));
    }
  }

  /** Returns whether {@code name} is known not to exist. False in an inaccessible directory. */
  private static boolean isMissing(String name) throws BadInputException {
    // File is tried first, because it works in a directory whose name the locale cannot decode.
    return !new File(name).exists() && Files.notExists(PathValidator.toPath(name));
  }

  private static String formatVerdict(Verdict verdict) {
    return (verdict.isAccepted() ? "ok" : verdict.type()) + " " + verdict.reason();
  }

  private static void writeFeedback(File feedbackFile, String line) {
    try (OutputStream out = new FileOutputStream(feedbackFile)) {
      out.write(StandardStreams.encodeLine(line));
    } catch (IOException e) {
      throw new UncheckedIOException(
          "cannot write feedback file "
              + MessageFormatter.formatFileError(feedbackFile.getPath(), e),
          e);
    }
  }

  /** Stops option parsing at the first positional, because a Kattis host appends its own flags. */
  private static final class IgnoreHostOptionsPreprocessor implements IParameterPreprocessor {
    @Override
    public boolean preprocess(
        Stack<String> args, CommandSpec spec, ArgSpec option, Map<String, Object> info) {
      spec.parser().stopAtPositional(true);
      return false;
    }
  }
}
