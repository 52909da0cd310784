package costlab.scenario.plan;

import costlab.formula.Step;
import costlab.ranking.Outcome;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.report.Value;
import java.util.List;

/** What a plan's reserved GPU time signs for, where that is more than its months count. */
record Reservations(Plan plan) {
  /** A term is of mean months, which the lab's own may miss by this much. */
  private static final double WHOLE_TERMS = 1.02;

  Text caveat() {
    List<GpuTime> longer =
        plan.itemsOf(GpuTime.class).stream()
            .filter(item -> signed(item) > WHOLE_TERMS * counted(item))
            .toList();
    return longer.isEmpty()
        ? Text.EMPTY
        : Text.of(
                "Reserving {} means signing for {} in whole terms, of which the plan counts only {}.",
                Text.list(longer.stream().map(item -> new Value.Words(item.name())).toList()),
                Figure.usd(longer.stream().mapToDouble(this::signed).sum()),
                Figure.usd(longer.stream().mapToDouble(this::counted).sum()))
            .decisive();
  }

  Figure total() {
    return Figure.usd(
        plan.itemsOf(GpuTime.class).stream()
            .mapToDouble(this::signed)
            .filter(usd -> usd > 0)
            .sum());
  }

  private double counted(GpuTime item) {
    return plan.figure(plan.months().of(item).total()).value();
  }

  /** Each month's new GPUs are signed for until the item ends. Unknown where none is reserved. */
  private double signed(GpuTime item) {
    Outcome offer = item.chosen().orElse(null);
    if (offer == null) {
      return Double.NaN;
    }
    double term = offer.value(PlanSheets.GPU_TIME.input("reserved_months"));
    double[] sizes = sizesWhileRunning(item);
    double terms = 0;
    double held = 0;
    for (int month = 0; month < sizes.length; month++) {
      terms += Math.max(0, sizes[month] - held) * Math.ceil((sizes.length - month) / term);
      held = Math.max(held, sizes[month]);
    }
    return terms * offer.value(PlanSheets.GPU_TIME.step("reservation_usd"));
  }

  private double[] sizesWhileRunning(GpuTime item) {
    List<Step> sizes = plan.months().of(item).sizes();
    return sizes.isEmpty()
        ? new double[] {1}
        : sizes.stream()
            .mapToDouble(size -> plan.figure(size).value())
            .filter(size -> size > 0)
            .toArray();
  }
}
