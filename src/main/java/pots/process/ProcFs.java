package pots.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/**
 * Reads process information from Linux's {@code /proc}. A terminated process yields empty results.
 */
final class ProcFs {
  /** On other systems, a directory named /proc is not procfs and must not be read. */
  private static final boolean IS_LINUX = Platform.CURRENT == Platform.LINUX;

  static final boolean SUPPORTS_MEMORY_USAGE =
      parseMemoryKilobytes(readFile("/proc/self/status")).isPresent();

  static final boolean SUPPORTS_CHILD_LISTS =
      IS_LINUX && new File("/proc/thread-self/children").exists();

  /** The time that a thread has spent on a CPU and on a run queue. */
  record SchedulerTimes(long runningNanos, long waitingNanos) {}

  private ProcFs() {}

  static OptionalLong readMemoryKilobytes(ProcessHandle process) {
    return parseMemoryKilobytes(readFile("/proc/" + process.pid() + "/status"));
  }

  /** Returns VmHWM from {@code status}, or VmRSS if VmHWM is absent, as under gVisor. */
  static OptionalLong parseMemoryKilobytes(String status) {
    for (String label : List.of("\nVmHWM:", "\nVmRSS:")) {
      int labelIndex = status.indexOf(label);
      if (labelIndex >= 0) {
        String number =
            status.substring(labelIndex + label.length(), status.indexOf("kB", labelIndex));
        return OptionalLong.of(Long.parseLong(number.strip()));
      }
    }
    return OptionalLong.empty();
  }

  static List<ProcessHandle> listChildren(ProcessHandle process) {
    List<ProcessHandle> children = new ArrayList<>();
    for (String threadDirectory : listThreadDirectories(process)) {
      for (long pid : readNumbers(threadDirectory + "/children")) {
        ProcessHandle.of(pid).ifPresent(children::add);
      }
    }
    return children;
  }

  /** Returns the scheduler times of each thread of {@code process}, keyed by thread directory. */
  static Map<String, SchedulerTimes> readSchedulerTimes(ProcessHandle process) {
    Map<String, SchedulerTimes> times = new HashMap<>();
    for (String threadDirectory : listThreadDirectories(process)) {
      List<Long> numbers = readNumbers(threadDirectory + "/schedstat");
      if (numbers.size() >= 2) {
        times.put(threadDirectory, new SchedulerTimes(numbers.get(0), numbers.get(1)));
      }
    }
    return times;
  }

  private static List<String> listThreadDirectories(ProcessHandle process) {
    List<String> directories = new ArrayList<>();
    File[] entries = new File("/proc/" + process.pid() + "/task").listFiles();
    for (File threadDirectory : entries == null ? new File[0] : entries) {
      directories.add(threadDirectory.getPath());
    }
    return directories;
  }

  private static List<Long> readNumbers(String path) {
    List<Long> numbers = new ArrayList<>();
    for (String token : readFile(path).strip().split(" ")) {
      if (!token.isEmpty()) {
        numbers.add(Long.valueOf(token));
      }
    }
    return numbers;
  }

  private static String readFile(String path) {
    try (InputStream in = IS_LINUX ? new FileInputStream(path) : InputStream.nullInputStream()) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException processExited) {
      return "";
    }
  }
}
