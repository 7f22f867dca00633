package pots.process;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs internal shell scripts, and selects the JDK's process launch mechanism. */
public final class ShellRunner {
  /**
   * Prevents a hang on Ctrl-Z. A JVM thread in vfork cannot be stopped until its child calls exec,
   * so if SIGTSTP stops the child first, the job never stops and the terminal hangs. Java cannot
   * handle SIGTSTP, so this script traps it and resumes each child with flag 64 (PF_FORKNOEXEC). It
   * exits at the latest when the JVM closes its stdin.
   */
  private static final String SUSPEND_GUARD_SCRIPT =
      """
      free() {
        for list in /proc/$PPID/task/*/children; do
          read -r children < "$list"
          for child in $children; do
            read -r stat < "/proc/$child/stat" && set -- ${stat##*) } &&
              [ $(($7 & 64)) != 0 ] && kill -s CONT "$child"
          done
        done
      }
      trap 'free; caught=yes' TSTP
      while caught=; read -r line || [ "$caught" ]; do :; done
      """;

  static {
    // The default mechanism execs a helper first. VFORK saves two fifths of the time for short
    // runs. It exists only on Linux, and JDK 25 deprecates it.
    if (Platform.CURRENT == Platform.LINUX && Runtime.version().feature() < 25) {
      System.getProperties().putIfAbsent("jdk.lang.Process.launchMechanism", "VFORK");
    }
  }

  private ShellRunner() {}

  /** Starts {@link #SUSPEND_GUARD_SCRIPT} where supported. Destroy it after the last launch. */
  public static Optional<Process> startSuspendGuard() {
    return ProcFs.SUPPORTS_CHILD_LISTS
        ? startScript(SUSPEND_GUARD_SCRIPT, List.of())
        : Optional.empty();
  }

  /** Runs {@code script} to completion, and returns whether it started and exited with 0. */
  static boolean runScript(String script, List<String> arguments) {
    Optional<Process> shell = startScript(script, arguments);
    return shell.isPresent() && shell.get().onExit().join().exitValue() == 0;
  }

  /** Starts {@code script}, or returns empty without a shell. On Windows, /bin/sh is untrusted. */
  private static Optional<Process> startScript(String script, List<String> arguments) {
    if (Platform.CURRENT == Platform.WINDOWS) {
      return Optional.empty();
    }
    List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", script, "sh"));
    command.addAll(arguments);
    try {
      return Optional.of(
          new ProcessBuilder(command)
              .redirectOutput(Redirect.DISCARD)
              .redirectError(Redirect.DISCARD)
              .start());
    } catch (IOException shellUnavailable) {
      return Optional.empty();
    }
  }
}
