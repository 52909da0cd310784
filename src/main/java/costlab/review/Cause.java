package costlab.review;

import costlab.report.Text;
import java.util.List;

/**
 * One part of a change: the cost just before a swap, and just after it. Either may be NaN.
 *
 * @param keys the paths of the scenario's keys that its words name
 */
record Cause(Text words, List<String> keys, double fromUsd, double toUsd) {
  /** Whether two costs differ by more than the order of their arithmetic could explain. */
  static boolean differ(double a, double b) {
    return Double.isNaN(a) != Double.isNaN(b) || Math.abs(a - b) > 1e-12 * Math.abs(a);
  }

  double usd() {
    return toUsd - fromUsd;
  }
}
