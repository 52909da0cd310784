package costlab.review;

/** The base names nothing to compare with. The message gives the way out. */
public final class UnknownBaseException extends Exception {
  private static final long serialVersionUID = 1;

  UnknownBaseException(String message) {
    super(message);
  }
}
