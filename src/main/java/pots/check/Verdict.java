package pots.check;

import java.util.OptionalLong;

/**
 * The result of checking answers, or of one run of a submission.
 *
 * @param type the verdict type
 * @param reason the diagnostic message
 * @param lineNumber the output line that contains the error, if any
 */
public record Verdict(VerdictType type, String reason, OptionalLong lineNumber) {
  /** Creates a verdict without a line number. */
  public Verdict(VerdictType type, String reason) {
    this(type, reason, OptionalLong.empty());
  }

  /** The verdict types. {@link Checker} returns only the first three. */
  public enum VerdictType {
    ACCEPTED("accepted"),
    WRONG_ANSWER("wrong answer"),
    WRONG_FORMAT("wrong output format"),
    RUNTIME_ERROR("runtime error"),
    TIME_LIMIT("time limit exceeded"),
    MEMORY_LIMIT("memory limit exceeded");

    private final String label;

    VerdictType(String label) {
      this.label = label;
    }

    @Override
    public String toString() {
      return label;
    }
  }

  /** Returns whether {@code type} is {@code ACCEPTED}. */
  public boolean isAccepted() {
    return type == VerdictType.ACCEPTED;
  }
}
