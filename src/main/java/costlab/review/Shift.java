package costlab.review;

import costlab.formula.Money;
import costlab.report.Text;
import java.util.stream.DoubleStream;

/**
 * An amount other than a scenario's cost, on both sides. More is worse, and either may be NaN.
 *
 * @param isLimited whether a rise is held to the reviewer's limit, as that of the cost is
 */
record Shift(double beforeUsd, double afterUsd, Text words, boolean isLimited) {
  /** "$100 to $150 in all (+50%)", where {@code what} is "in all". */
  static Shift of(double before, double after, Text what, Money money) {
    Amounts amounts = Amounts.showing(DoubleStream.of(before, after, after - before), money);
    Text words =
        Cause.differ(before, after)
            ? Text.of("{} to {} {}", amounts.cost(before), amounts.cost(after), what)
                .then(percent(before, after, ""))
            : Text.of("still {} {}", amounts.cost(after), what);
    return new Shift(before, after, words, true);
  }

  /** "(+50%)"; empty where either end is unknown, or the earlier one is nothing. */
  static Text percent(double before, double after, String suffix) {
    double share = (after - before) / Math.abs(before);
    return Double.isFinite(share) ? Text.of("({}{})", Amounts.share(share), suffix) : Text.EMPTY;
  }

  Shift limitedIf(boolean holds) {
    return new Shift(beforeUsd, afterUsd, words, holds);
  }

  boolean isKnown() {
    return !Double.isNaN(beforeUsd + afterUsd);
  }

  boolean hasMoved() {
    return Cause.differ(beforeUsd, afterUsd);
  }

  /** Whether it only repeats a change of cost, as a plan's total does while its months stay. */
  boolean follows(double costBefore, double costAfter) {
    return isLimited && Math.abs(afterUsd / beforeUsd - costAfter / costBefore) < 1e-9;
  }
}
