package costlab.scenario.plan;

import costlab.formula.Expr;
import costlab.formula.Step;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.sheet.FormulaSheet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** What an item of reserved GPU time signs for, against what the plan's months count. */
record Reservation(Item item, Step signed, Step isMoreThanCounted) {
  private static final String TERM = "reserved_months";

  static boolean isOf(Item item) {
    return item instanceof GpuTime && item.isReserved();
  }

  /** What the schedule's sheet needs to know of the offer. */
  static Map<String, Expr> given(Item item) {
    return isOf(item)
        ? Map.of(
            "term", item.line().sheet.input(TERM),
            "one_term_usd", item.line().outcome("reservation_usd", ", one term"))
        : Map.of();
  }

  static Optional<Reservation> of(Item item, Supplier<FormulaSheet> schedule) {
    if (!isOf(item)) {
      return Optional.empty();
    }
    FormulaSheet sheet = schedule.get();
    return Optional.of(
        new Reservation(
            item,
            item.line().named(sheet.step("signed_usd"), ", signed for"),
            sheet.step("signs_for_more")));
  }

  /** Empty where the plan counts all that is signed for. */
  static Text caveat(Plan plan) {
    List<Reservation> longer =
        plan.months().reservations().stream()
            .filter(each -> plan.worked().holds(each.isMoreThanCounted))
            .toList();
    return longer.isEmpty()
        ? Text.EMPTY
        : Text.of(
                "Reserving {} means signing for {}, of which the plan counts only {}.",
                Text.list(longer.stream().map(each -> each.words(plan)).toList()),
                Figure.usd(
                    longer.stream().mapToDouble(each -> plan.figure(each.signed).value()).sum()),
                Figure.usd(longer.stream().mapToDouble(each -> plan.cost(each.item).value()).sum()))
            .decisive();
  }

  private Text words(Plan plan) {
    return Text.of("{} ({} at a time)", item.name(), plan.figure(item.line().sheet.input(TERM)));
  }
}
