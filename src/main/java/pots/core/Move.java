package pots.core;

/**
 * The six moves, in the order in which the search tries them. {@link State#applyMove} defines them.
 */
public enum Move {
  FILL_1("FILL(1)"),
  FILL_2("FILL(2)"),
  DROP_1("DROP(1)"),
  DROP_2("DROP(2)"),
  POUR_2_1("POUR(2,1)"),
  POUR_1_2("POUR(1,2)");

  private final String literal;

  Move(String literal) {
    this.literal = literal;
  }

  /** Returns the equivalent move when pot 1 and pot 2 are swapped. */
  Move swapPots() {
    return switch (this) {
      case FILL_1 -> FILL_2;
      case FILL_2 -> FILL_1;
      case DROP_1 -> DROP_2;
      case DROP_2 -> DROP_1;
      case POUR_2_1 -> POUR_1_2;
      case POUR_1_2 -> POUR_2_1;
    };
  }

  /** Returns the literal of POJ's output format, such as {@code FILL(1)}. */
  @Override
  public String toString() {
    return literal;
  }
}
