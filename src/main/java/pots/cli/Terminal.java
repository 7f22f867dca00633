package pots.cli;

import java.io.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import pots.process.Platform;

/** Detects terminals. The queries are slow, so callers defer them until the result is needed. */
final class Terminal {
  private Terminal() {}

  /** Returns whether both stdin and stdout are terminals. */
  static boolean isInteractive() {
    Console console = System.console();
    return console != null && isTerminal(console);
  }

  static boolean isStdinTerminal() {
    return isTerminalDescriptor(0);
  }

  static boolean isStderrTerminal() {
    return isTerminalDescriptor(2);
  }

  /** Returns the prompt for interactive input. */
  static String formatPrompt(Platform platform) {
    String eofKeys = platform == Platform.WINDOWS ? "Ctrl-Z, then Enter," : "Ctrl-D";
    return "Enter one case per line as A B K, such as 3 5 4. " + eofKeys + " ends the input.";
  }

  /** Tests one {@code descriptor} on Linux. Other systems fall back to {@link #isInteractive}. */
  private static boolean isTerminalDescriptor(int descriptor) {
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor)).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException procFsUnavailable) {
      return isInteractive();
    }
  }

  /** Calls {@code Console.isTerminal}: since JDK 22, redirected streams may also have a console. */
  private static boolean isTerminal(Console console) {
    try {
      return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }
}
