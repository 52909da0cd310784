package costlab.review;

import java.util.Locale;

/** What became of a scenario or a file. */
enum ChangeStatus {
  ADDED,
  REMOVED,
  CHANGED,
  UNCHANGED;

  static ChangeStatus of(boolean wasThere, boolean isThere, boolean differs) {
    return !wasThere ? ADDED : !isThere ? REMOVED : differs ? CHANGED : UNCHANGED;
  }

  String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
