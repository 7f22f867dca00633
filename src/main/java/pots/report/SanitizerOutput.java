package pots.report;

import java.util.regex.Pattern;

/** Classifies the lines of a GCC or Clang sanitizer report. */
final class SanitizerOutput {
  private static final Pattern ERROR_LINE =
      Pattern.compile("==\\d+==ERROR: \\w+Sanitizer|: runtime error: ");

  /** Matches the end of the message of {@code assert} or of a libstdc++ precondition. */
  private static final Pattern FAILED_ASSERTION = Pattern.compile("Assertion [`'].{1,200}' failed");

  private static final Pattern FRAME = Pattern.compile(" *#\\d+ 0x\\p{XDigit}+ ");

  /** Matches the end of a frame that has debug information: {@code :7} or {@code :7:12}. */
  private static final Pattern LINE_NUMBER = Pattern.compile(":\\d+$");

  /**
   * Matches a reserved function name, or a path of the standard library or the sanitizer runtime.
   */
  private static final Pattern LIBRARY_LOCATION =
      Pattern.compile(
          String.join(
              "|",
              "^ *#\\d+ \\S+ in (__|_IO_)",
              " /usr/(local/)?(include|lib)/",
              "/include/c\\+\\+/",
              "/(lib/gcc|libstdc\\+\\+-v3|libsanitizer|compiler-rt|sysdeps|csu)/",
              " (\\./)?(assert|stdlib|libio|stdio-common|malloc)/"));

  private SanitizerOutput() {}

  /** Returns whether {@code line} is the first line of a report, which names the error. */
  static boolean isErrorLine(String line) {
    return ERROR_LINE.matcher(line).find();
  }

  /** Returns whether {@code line} gives the cause of an abort, which the report after it omits. */
  static boolean isFailedAssertion(String line) {
    return FAILED_ASSERTION.matcher(line).find();
  }

  static boolean isFrame(String line) {
    return FRAME.matcher(line).lookingAt();
  }

  /**
   * Returns whether {@code line} is a stack frame with a line number in the submission's source.
   */
  static boolean isUserFrame(String line) {
    return isFrame(line)
        && LINE_NUMBER.matcher(line).find()
        && !LIBRARY_LOCATION.matcher(line).find();
  }

  /** Returns whether {@code line} starts the dump of shadow bytes and its legend. */
  static boolean isShadowDumpStart(String line) {
    return line.startsWith("Shadow bytes around");
  }
}
