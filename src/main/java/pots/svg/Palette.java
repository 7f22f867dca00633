package pots.svg;

/** The colors that the diagram and its step labels share. */
final class Palette {
  static final String FOREGROUND = "#1f2328";
  static final String BACKGROUND = "#ffffff";

  private Palette() {}
}
