package costlab.review;

import costlab.report.Text;

/** One part of a change: the cost just before a swap, and just after it. Either may be NaN. */
record Cause(Text words, double fromUsd, double toUsd) {
  /** Whether two costs differ by more than the order of their arithmetic could explain. */
  static boolean differ(double a, double b) {
    return Double.isNaN(a) != Double.isNaN(b) || Math.abs(a - b) > 1e-12 * Math.abs(a);
  }

  double usd() {
    return toUsd - fromUsd;
  }
}
