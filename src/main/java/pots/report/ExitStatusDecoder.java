package pots.report;

import java.util.Locale;
import pots.process.Platform;

/**
 * Decodes the exit code of a crashed process: 128 plus a signal number, or on Windows an NTSTATUS
 * code, which is negative as an {@code int}.
 */
final class ExitStatusDecoder {
  private static final int SIGNAL_OFFSET = 128;
  private static final int STATUS_BREAKPOINT = 0x80000003;

  private static final String MISSING_RETURN_HINT =
      "\nCommon cause: a missing return statement in a non-void function.";
  private static final String DIVISION_BY_ZERO_HINT =
      "\nCommon cause: integer division or modulo by zero.";
  private static final String ABORT_HINT =
      "\nCommon causes: a failed assertion, an uncaught exception, or a buffer\noverflow.";
  private static final String INVALID_ADDRESS_HINT =
      "\nCommon causes: an array index out of bounds, an invalid pointer, a stack"
          + "\noverflow, or a missing return statement.";
  private static final String DLL_HINT =
      "\nPut the compiler's bin directory first on the PATH, or link with -static.";

  private ExitStatusDecoder() {}

  /** Returns whether {@code exitCode} encodes a signal or a Windows exception. */
  static boolean isCrash(int exitCode, Platform platform) {
    return platform == Platform.WINDOWS
        ? exitCode >>> 28 == 0xC || exitCode == STATUS_BREAKPOINT
        : exitCode > SIGNAL_OFFSET && exitCode < SIGNAL_OFFSET + 32;
  }

  /**
   * Returns the name and common causes of the crash for {@code exitCode}, or "" if it is no crash.
   */
  static String describeCrash(int exitCode, Platform platform) {
    if (!isCrash(exitCode, platform)) {
      return "";
    }
    return platform == Platform.WINDOWS
        ? String.format(Locale.ROOT, ": 0x%X%s", exitCode, describeWindowsException(exitCode))
        : describeSignal(exitCode - SIGNAL_OFFSET, platform);
  }

  private static String describeSignal(int signalNumber, Platform platform) {
    if (signalNumber == (platform == Platform.LINUX ? 7 : 10)) {
      return ": SIGBUS, bus error" + INVALID_ADDRESS_HINT;
    }
    return switch (signalNumber) {
      case 4 -> ": SIGILL, illegal instruction" + MISSING_RETURN_HINT;
      case 5 -> ": SIGTRAP, trap" + MISSING_RETURN_HINT;
      case 6 -> ": SIGABRT, aborted" + ABORT_HINT;
      case 8 -> ": SIGFPE, arithmetic exception" + DIVISION_BY_ZERO_HINT;
      case 9 ->
          ": SIGKILL, killed"
              + "\nCommon causes: the system is out of memory, or a ulimit was exceeded.";
      case 11 -> ": SIGSEGV, segmentation fault" + INVALID_ADDRESS_HINT;
      default -> "";
    };
  }

  private static String describeWindowsException(int code) {
    return switch (code) {
      case STATUS_BREAKPOINT ->
          ", breakpoint\nCommon cause: a failed runtime check in a debug build.";
      case 0xC0000005 -> ", access violation" + INVALID_ADDRESS_HINT;
      case 0xC000001D -> ", illegal instruction" + MISSING_RETURN_HINT;
      case 0xC0000094 -> ", division by zero" + DIVISION_BY_ZERO_HINT;
      case 0xC00000FD -> ", stack overflow\nCommon causes: deep recursion, or a large local array.";
      case 0xC0000135 -> ", DLL not found" + DLL_HINT;
      case 0xC0000139 -> ", incompatible DLL version" + DLL_HINT;
      case 0xC0000374 -> ", heap corruption\nCommon causes: a buffer overflow, or a double free.";
      case 0xC0000409 -> ", fail-fast exception" + ABORT_HINT;
      default -> "";
    };
  }
}
