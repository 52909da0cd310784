package costlab.review;

import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Text;
import costlab.report.Value;
import java.util.List;

/**
 * Where a plan stands against its budget. With no total it is never within it, though its known
 * items alone may be over.
 *
 * @param amount unknown unless it is a plan with a budget
 */
record Budget(
    Figure amount,
    boolean isOver,
    boolean isWithin,
    boolean isOverAtTheHighEnd,
    boolean signsPast,
    Figure total,
    boolean isOfOneMonth) {
  static Budget of(Report report) {
    Figure amount =
        report.results().get("budget_usd") instanceof Figure stated
            ? stated
            : Figure.usd(Double.NaN);
    double headroom = report.number("headroom_usd");
    return new Budget(
        amount,
        headroom < 0 || Threshold.exceeds(report.number(Report.KNOWN), amount.value()),
        headroom >= 0,
        report.results().get("high_end_within_budget") instanceof Value.Flag fits && !fits.holds(),
        report.results().get("signs_past_budget") instanceof Value.Flag past && past.holds(),
        amount.at(report.number(Report.TOTAL)),
        report.number("months") == 1);
  }

  /** Empty where it stands as it did. */
  Text since(Budget was) {
    Text signing =
        signsPast && !was.signsPast
            ? Text.of("now signs for more than its budget of {}", amount)
            : Text.EMPTY;
    return Phrases.joined(List.of(side(was), signing), "; ");
  }

  /** Empty unless it is gone, has changed sides, or has gained the total that settles its side. */
  private Text side(Budget was) {
    if (was.amount.isKnown() && !amount.isKnown()) {
      return Text.of("no longer has a budget, which was {}", total.at(was.amount.value()));
    }
    boolean isSettled = total.isKnown() && !was.total.isKnown();
    if (isOver && (!was.isOver || isSettled)) {
      return Text.of("{} over {}", was.isOver ? "still" : "now", words());
    }
    if (isWithin && (was.isOver || isSettled)) {
      return Text.of("now within {}", words());
    }
    return isWithin && isOverAtTheHighEnd != was.isOverAtTheHighEnd
        ? Text.of(
            "its high end is {} over its budget of {}",
            isOverAtTheHighEnd ? "now" : "no longer",
            amount)
        : Text.EMPTY;
  }

  /** The costs beside it are for a month, and the budget is for all of them. */
  private Text words() {
    return isOfOneMonth || !total.isKnown()
        ? Text.of("its budget of {}", amount)
        : Text.of("its budget of {}, with {} in all", amount, total);
  }
}
