package pots.message;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Formats, quotes and escapes the values in messages. */
public final class MessageFormatter {
  /** The answer to a case that has no solution. */
  public static final String IMPOSSIBLE = "impossible";

  /** The JVM's substitute for a byte sequence that it cannot decode. */
  public static final char REPLACEMENT_CHARACTER = 0xfffd;

  private static final int MAX_QUOTED_LENGTH = 64;
  private static final String ELLIPSIS = "...";

  private MessageFormatter() {}

  /** Returns {@code count} and the inflected {@code noun}, such as "1 step" or "6 steps". */
  public static String formatCount(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Returns {@code duration} with millisecond precision, such as "2 s" or "0.25 s". */
  public static String formatSeconds(Duration duration) {
    return BigDecimal.valueOf(duration.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
  }

  /** Returns the path and cause of {@code exception}, using {@code path} if the JDK gives none. */
  public static String formatFileError(String path, IOException exception) {
    String message = exception.getMessage();
    if (exception instanceof AccessDeniedException) {
      return message + ": permission denied";
    }
    if (exception instanceof NoSuchFileException) {
      return message + ": no such directory";
    }
    boolean hasPath =
        exception instanceof FileSystemException || exception instanceof FileNotFoundException;
    return hasPath ? message : path + ": " + message;
  }

  /** Returns a message such as {@code A must be an integer, got "3.5"}. */
  public static String formatInvalidValue(String parameter, String requirement, String value) {
    return formatViolation(parameter, requirement, value) + describeNonAscii(value.codePoints());
  }

  /**
   * Returns {@link #formatInvalidValue} without a code point, for a value whose syntax is valid.
   */
  public static String formatViolation(String parameter, String requirement, String value) {
    return parameter + " must be " + requirement + ", got " + quoteText(value);
  }

  /**
   * Returns {@link #formatInvalidValue} for a value of a case. It names no digit's code point,
   * because a case may have any Unicode digits.
   */
  public static String formatInvalidCaseValue(String parameter, String requirement, String value) {
    return formatViolation(parameter, requirement, value)
        + describeNonAscii(value.codePoints().filter(codePoint -> !Character.isDigit(codePoint)));
  }

  /** Quotes a {@code token} that must be ASCII, and names its first non-ASCII code point. */
  public static String quoteToken(String token) {
    return quoteText(token) + describeNonAscii(token.codePoints());
  }

  /** A character such as a full-width comma may look identical to the valid one. */
  private static String describeNonAscii(IntStream codePoints) {
    OptionalInt first = codePoints.filter(codePoint -> codePoint > 0x7f).findFirst();
    return first.isEmpty() || first.getAsInt() == REPLACEMENT_CHARACTER
        ? ""
        : String.format(Locale.ROOT, " (contains non-ASCII U+%04X)", first.getAsInt());
  }

  /** Returns {@code line} escaped, and truncated after {@code maxWidth} code points. */
  public static String formatExcerpt(String line, int maxWidth) {
    return truncateText(escapeLine(truncateText(line, maxWidth)), maxWidth);
  }

  /**
   * Returns {@code line} escaped, with "..." for the text between its first {@code headWidth} and
   * last {@code tailWidth} code points.
   */
  public static String formatHeadAndTail(String line, int headWidth, int tailWidth) {
    String escaped = escapeLine(truncateMiddle(line, headWidth, tailWidth));
    return truncateMiddle(escaped, headWidth, tailWidth); // Escape sequences lengthen the text.
  }

  private static String truncateMiddle(String text, int headLength, int tailLength) {
    if (text.codePointCount(0, text.length()) <= headLength + ELLIPSIS.length() + tailLength) {
      return text;
    }
    return truncateText(text, headLength)
        + text.substring(text.offsetByCodePoints(text.length(), -tailLength));
  }

  private static String escapeLine(String line) {
    return escapeText(line.replace("\t", "    "));
  }

  /** Returns {@code text} truncated, escaped and in double quotes. */
  public static String quoteText(String text) {
    return '"' + escapeText(truncateText(text, MAX_QUOTED_LENGTH)) + '"';
  }

  /** Returns the first {@code maxLength} code points of {@code text}, plus "..." if truncated. */
  public static String truncateText(String text, int maxLength) {
    return text.codePointCount(0, text.length()) <= maxLength
        ? text
        : text.substring(0, text.offsetByCodePoints(0, maxLength)) + ELLIPSIS;
  }

  /** Replaces control, format, surrogate and line separator characters with escape sequences. */
  public static String escapeText(String text) {
    StringBuilder escaped = new StringBuilder();
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      int codePoint = text.codePointAt(i);
      switch (Character.getType(codePoint)) {
        case Character.CONTROL,
            Character.FORMAT,
            Character.SURROGATE,
            Character.LINE_SEPARATOR,
            Character.PARAGRAPH_SEPARATOR -> {
          escaped.append(escapeCodePoint(codePoint));
        }
        default -> escaped.appendCodePoint(codePoint);
      }
    }
    return escaped.toString();
  }

  private static String escapeCodePoint(int codePoint) {
    String hex = Integer.toHexString(codePoint);
    return switch (codePoint) {
      case '\t' -> "\\t";
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      default -> "\\u" + "0".repeat(Math.max(0, 4 - hex.length())) + hex;
    };
  }
}
