package pots.process;

/** The operating systems that differ in process launch and termination. */
public enum Platform {
  LINUX,
  WINDOWS,
  /** Also represents the BSDs. */
  MACOS;

  /** The platform of this JVM. */
  public static final Platform CURRENT = of(System.getProperty("os.name"));

  /** Returns the platform for a value of {@code os.name}. */
  public static Platform of(String osName) {
    return osName.equals("Linux") ? LINUX : osName.startsWith("Windows") ? WINDOWS : MACOS;
  }
}
