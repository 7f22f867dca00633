package pots.cli;

/** The exit codes. docs/reference.md lists them with the same text as the help. */
final class ExitCode {
  static final int OK = 0;
  static final int REJECTED = 1;
  static final int BAD_INPUT = 2;
  static final int WRONG_FORMAT = 2;
  static final int INTERNAL_ERROR = 3;
  static final int KATTIS_ACCEPTED = 42;
  static final int KATTIS_REJECTED = 43;

  /** The shell's exit code for SIGINT. */
  static final int INTERRUPTED = 130;

  /** The shell's exit code for SIGPIPE. */
  static final int BROKEN_PIPE = 141;

  /** The last lines of every command's help. */
  static final String SIGNAL_CODES_HELP =
      """
        129  terminated by SIGHUP
        130  terminated by SIGINT (Ctrl-C)
        143  terminated by SIGTERM
      """;

  /** The help lines for the exit codes of {@link ErrorHandler}. */
  static final String ERROR_CODES_HELP =
      """
        2    invalid input or usage error
        3    internal or system error, such as a write error or out of memory
        141  broken pipe on stdout
      """
          + SIGNAL_CODES_HELP;

  private ExitCode() {}
}
