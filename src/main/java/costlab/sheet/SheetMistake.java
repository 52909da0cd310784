package costlab.sheet;

/** A mistake in a sheet. Sheets ship with costlab, so it is a bug and never a user's problem. */
public final class SheetMistake extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** A line of a sheet. */
  record SheetLine(String sheet, int line) {
    SheetMistake mistake(String message) {
      return new SheetMistake(sheet + ".sheet:" + line + ": " + message);
    }
  }

  private SheetMistake(String message) {
    super(message);
  }
}
