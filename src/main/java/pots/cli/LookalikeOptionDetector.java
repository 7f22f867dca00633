package pots.cli;

import java.io.File;
import java.util.regex.Pattern;
import pots.message.BadInputException;
import pots.message.MessageFormatter;

/**
 * Diagnoses an option that was pasted from a document, where an en dash may replace the hyphen. It
 * is parsed as a positional, so the error that it causes names something else.
 */
final class LookalikeOptionDetector {
  /** Matches an option's name, with any dash or minus sign and in any script. */
  private static final Pattern OPTION_NAME = Pattern.compile("[\\p{Pd}−]+\\p{L}[\\p{L}\\p{Pd}−]*");

  private LookalikeOptionDetector() {}

  /** Throws for the first non-ASCII option in {@code args}. Call it only after a command failed. */
  static void rejectLookalikeOption(String[] args) throws BadInputException {
    for (String argument : args) {
      if (argument.equals("--")) {
        return;
      }
      String name = argument.split("=", 2)[0];
      // The value in -iFILE, and an existing file's name, may have any character.
      boolean mayBePath = argument.startsWith("-i") || new File(argument).exists();
      if (OPTION_NAME.matcher(name).matches()
          && name.chars().anyMatch(c -> c > 0x7f)
          && !mayBePath) {
        throw new BadInputException("unknown option " + MessageFormatter.quoteToken(name));
      }
    }
  }
}
