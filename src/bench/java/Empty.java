/** Baseline: the cost of starting the JVM on a jar. */
public final class Empty {
  /** Does nothing. */
  public static void main(String[] args) {}
}
