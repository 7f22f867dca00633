package pots.cli;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import pots.message.BadInputException;
import pots.message.MessageFormatter;

/**
 * Rejects names that the JVM could not decode. It decodes arguments and {@code user.dir} with the
 * locale's charset. Under {@code LC_ALL=C}, non-ASCII bytes become U+FFFD, which names another
 * file.
 */
final class PathValidator {
  private PathValidator() {}

  /** Returns {@code argument}, or throws if it contains U+FFFD. */
  static String requireDecodable(String argument) throws BadInputException {
    if (argument.indexOf(MessageFormatter.REPLACEMENT_CHARACTER) >= 0) {
      boolean isUtf8Locale = "UTF-8".equals(System.getProperty("sun.jnu.encoding"));
      throw new BadInputException(
          "cannot decode "
              + MessageFormatter.quoteText(argument)
              + (isUtf8Locale
                  ? " as UTF-8"
                  : " in the current locale; set LC_ALL=C.UTF-8, or use ASCII"));
    }
    return argument;
  }

  /** Converts {@code name}. Unlike a File, a relative Path is resolved against {@code user.dir}. */
  static Path toPath(String name) throws BadInputException {
    try {
      Path path = Path.of(requireDecodable(name));
      if (!path.isAbsolute()) {
        requireDecodable(System.getProperty("user.dir"));
      }
      return path;
    } catch (InvalidPathException e) {
      throw new BadInputException(e.getMessage());
    }
  }
}
