package costlab.input;

/** A value that cannot be read. The message names it and the fix; the caller adds the place. */
public final class UnreadableValueException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** {@code reason} continues a sentence that starts with the quoted value. */
  public UnreadableValueException(String value, String reason) {
    super(Problem.quote(value) + " " + reason, null, false, false);
  }
}
