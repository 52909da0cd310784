package costlab.cli;

/** The exit codes, which users' scripts rely on. */
final class Exit {
  static final int DONE = 0;

  /** The lab has errors, or a {@code --check} failed. */
  static final int INVALID = 1;

  static final int USAGE = 2;
  static final int OVER_THRESHOLD = 3;

  /** An I/O or internal failure. */
  static final int FAILED = 4;

  private Exit() {}
}
