package pots.process;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import pots.message.BadInputException;
import pots.message.MessageFormatter;

/** Diagnoses a command that cannot be started, and suggests a fix. */
final class LaunchDiagnostics {
  private final String executableName;
  private final Platform platform;
  private final boolean isWindows;
  private final ExecutableFile executable;

  LaunchDiagnostics(String executableName, Platform platform) {
    this.executableName = executableName;
    this.platform = platform;
    isWindows = platform == Platform.WINDOWS;
    executable = ExecutableFile.of(executableName, platform);
  }

  /**
   * Rejects a source file that has the execute bit, as every file has on some file systems. The JDK
   * would pass it to the shell, whose errors would be reported as the submission's.
   */
  void rejectSourceFile() throws BadInputException {
    Optional<String> hint = findSourceFileHint();
    if (hint.isEmpty()
        || !executableName.contains("/")
        || List.of("sh", "jar").contains(getExtension())) {
      return;
    }
    String magicBytes = executable.readHead(16);
    if (!magicBytes.isEmpty() && !executable.isScript() && !magicBytes.contains("\0")) {
      throw new BadInputException(formatMessage(hint.get()));
    }
  }

  /**
   * Returns the usage error for {@code exception}, if the command caused it.
   *
   * @throws UncheckedIOException if the system caused it, for example by a process limit
   */
  BadInputException createLaunchException(IOException exception) {
    String cause = (exception.getCause() == null ? exception : exception.getCause()).getMessage();
    // The text is localized, so match the error code, which the JDK writes after "error".
    if (!cause.matches("(?s)[\\w ,]*error(=|: )(" + getCommandErrorCodes() + ")\\b.*")) {
      throw new UncheckedIOException(formatMessage(cause), exception);
    }
    return new BadInputException(formatMessage(findHint().orElse(cause)));
  }

  /**
   * Returns a pattern of the error codes for a missing, forbidden, invalid or misnamed executable.
   */
  private String getCommandErrorCodes() {
    return switch (platform) {
      case LINUX -> "2|7|8|13|20|21|36|40|80";
      case MACOS -> "2|7|8|13|20|21|62|63|85|86|88";
      case WINDOWS -> "2|3|5|11|123|161|191|192|193|206|216|267|740";
    };
  }

  private Optional<String> findHint() {
    File file = executable.file();
    if (file.isDirectory()) {
      return Optional.of("it is a directory, not an executable");
    }
    if (!file.exists()) {
      return Optional.of(
          executableName.strip().contains(" ")
              ? "executable not found; pass COMMAND and each ARG separately"
              : "executable not found");
    }
    Optional<String> sourceHint = findSourceFileHint();
    if (sourceHint.isPresent() && (isWindows || !executable.isScript() || !file.canExecute())) {
      return sourceHint;
    }
    return isWindows ? findWindowsHint() : findPosixHint();
  }

  /** Windows searches the working directory, has no execute bit, and ignores shebang lines. */
  private Optional<String> findWindowsHint() {
    return Optional.of(
        executable.file().getName().toLowerCase(Locale.ROOT).endsWith(".exe")
            ? executable.file().getName()
                + " is not a valid Windows executable; rebuild it for Windows"
            : "not an .exe file; for a script, pass its interpreter as COMMAND");
  }

  private Optional<String> findPosixHint() {
    if (!executableName.contains("/")) {
      return Optional.of(
          "not on the PATH; for the file in the working directory, use ./" + executableName);
    }
    if (!executable.file().canExecute()) {
      return Optional.of("no execute permission; run chmod +x, or pass its interpreter as COMMAND");
    }
    return executable.isScript()
        ? Optional.of("the interpreter on its #! line is not executable, or that line ends in CRLF")
        : Optional.empty();
  }

  private Optional<String> findSourceFileHint() {
    return switch (getExtension()) {
      case "c" -> formatCompileHint("gcc -o ");
      case "cc", "cpp", "cxx" -> formatCompileHint("g++ -o ");
      case "go" -> formatCompileHint("go build -o ");
      case "rs" -> formatCompileHint("rustc -o ");
      case "pas" -> formatCompileHint("fpc -o");
      case "py" -> formatInterpreterHint(isWindows ? "python" : "python3");
      case "js" -> formatInterpreterHint("node");
      case "rb" -> formatInterpreterHint("ruby");
      case "pl" -> formatInterpreterHint("perl");
      case "sh" -> formatInterpreterHint("sh");
      case "ps1" -> formatInterpreterHint(isWindows ? "powershell -File" : "pwsh");
      case "java" -> formatJavaHint();
      case "jar" -> formatInterpreterHint("java -jar");
      default -> Optional.empty();
    };
  }

  private Optional<String> formatCompileHint(String compilerCommand) {
    String buildCommand = compilerCommand + (isWindows ? "mine.exe " : "mine ") + executableName;
    String outputPath = isWindows ? ".\\mine.exe" : "./mine";
    return formatBuildHint(buildCommand, outputPath);
  }

  /** Recommends javac, because {@code java Main.java} would compile the source for every case. */
  private Optional<String> formatJavaHint() {
    File file = executable.file();
    String classPathOption = file.getParent() == null ? "" : "-cp " + file.getParent() + " ";
    String className = file.getName().replaceFirst("\\.\\w+$", "");
    return formatBuildHint("javac " + executableName, "java " + classPathOption + className);
  }

  private static Optional<String> formatBuildHint(String buildCommand, String runCommand) {
    return Optional.of(
        "it is a source file; compile it with: " + buildCommand + ", then judge " + runCommand);
  }

  private Optional<String> formatInterpreterHint(String interpreter) {
    return Optional.of(
        "it requires an interpreter, as in: pots judge -- " + interpreter + " " + executableName);
  }

  private String getExtension() {
    int dotIndex = executableName.lastIndexOf('.');
    return dotIndex < 0 ? "" : executableName.substring(dotIndex + 1).toLowerCase(Locale.ROOT);
  }

  private String formatMessage(String hint) {
    return "cannot start " + MessageFormatter.quoteText(executableName) + ": " + hint;
  }
}
