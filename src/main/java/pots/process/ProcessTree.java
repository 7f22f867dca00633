package pots.process;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/** A process and its descendants, tracked so that all can be killed. */
final class ProcessTree {
  /** Bounds the suspend-and-scan loop, for a process that cannot be stopped and keeps forking. */
  private static final int MAX_KILL_ROUNDS = 10;

  /** Retained between scans, because Ctrl-C can kill a parent before its children are listed. */
  private final Set<ProcessHandle> members = new HashSet<>();

  private final Process root;

  ProcessTree(Process root) {
    this.root = root;
    members.add(root.toHandle());
  }

  Process getRoot() {
    return root;
  }

  /** Returns the members that are alive, including new descendants. */
  synchronized List<ProcessHandle> getLiveProcesses() {
    scanDescendants();
    return List.copyOf(members);
  }

  /** Adds the current descendants of the members, and returns whether any was new. */
  private boolean scanDescendants() {
    members.removeIf(member -> !member.isAlive());
    int previousSize = members.size();
    Queue<ProcessHandle> parents = new ArrayDeque<>(members);
    while (!parents.isEmpty()) {
      for (ProcessHandle child : listChildren(parents.remove())) {
        if (members.add(child)) {
          parents.add(child);
        }
      }
    }
    return members.size() > previousSize;
  }

  /**
   * Prefers procfs. {@link ProcessHandle#children} restarts whenever the process count grows, so it
   * may not terminate while a process keeps forking.
   */
  private static List<ProcessHandle> listChildren(ProcessHandle parent) {
    return ProcFs.SUPPORTS_CHILD_LISTS ? ProcFs.listChildren(parent) : parent.children().toList();
  }

  /**
   * Kills every member. They are suspended first, or a child forked after the scan would survive.
   */
  synchronized void killAll() {
    members.removeIf(member -> !member.isAlive());
    boolean hasNewMembers = !members.isEmpty();
    for (int round = 0; hasNewMembers && round < MAX_KILL_ROUNDS; round++) {
      suspendAll();
      hasNewMembers = scanDescendants();
    }
    members.forEach(ProcessHandle::destroyForcibly);
  }

  /** Sends SIGSTOP through a shell, since Java cannot. Without a shell, this has no effect. */
  private void suspendAll() {
    List<String> pids = members.stream().map(member -> Long.toString(member.pid())).toList();
    ShellRunner.runScript("kill -s STOP \"$@\"", pids);
  }
}
