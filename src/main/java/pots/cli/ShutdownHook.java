package pots.cli;

/** A task that runs if SIGINT, SIGTERM or SIGHUP arrives before {@link #removeHook}. */
final class ShutdownHook {
  private final Thread thread;

  /** Registers {@code task}, or throws {@link InterruptedException} if shutdown has begun. */
  ShutdownHook(Runnable task) throws InterruptedException {
    thread = new Thread(task);
    try {
      Runtime.getRuntime().addShutdownHook(thread);
    } catch (IllegalStateException shuttingDown) {
      throw new InterruptedException();
    }
  }

  /** Throws {@link InterruptedException} if shutdown has begun, so that no result is reported. */
  void removeHook() throws InterruptedException {
    try {
      Runtime.getRuntime().removeShutdownHook(thread);
    } catch (IllegalStateException shuttingDown) {
      throw new InterruptedException();
    }
  }
}
