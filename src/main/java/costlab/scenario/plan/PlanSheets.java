package costlab.scenario.plan;

import costlab.formula.Expr;
import costlab.formula.Formulas;
import costlab.formula.Step;
import costlab.sheet.Chapter;
import costlab.sheet.FormulaSheet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The sheet of a plan's totals, and one for each form of item. */
final class PlanSheets {
  static final FormulaSheet TOTALS = FormulaSheet.named("plan/totals");
  static final FormulaSheet GPU_TIME = FormulaSheet.named("plan/gpu-time");
  static final FormulaSheet TOKENS = FormulaSheet.named("plan/tokens");
  static final FormulaSheet DATA = FormulaSheet.named("plan/data");
  static final FormulaSheet FEE = FormulaSheet.named("plan/fee");
  static final FormulaSheet SCENARIO = FormulaSheet.named("plan/scenario");
  static final FormulaSheet BEYOND = FormulaSheet.named("plan/beyond-its-cost");

  static final FormulaSheet SCHEDULE = FormulaSheet.named("plan/schedule");
  static final FormulaSheet MONTH = FormulaSheet.named("plan/month");
  private static final FormulaSheet OWED = FormulaSheet.named("plan/owed");

  private PlanSheets() {}

  static List<Chapter> chapters() {
    return Stream.of(TOTALS, GPU_TIME, TOKENS, DATA, FEE, SCENARIO, BEYOND, SCHEDULE, MONTH, OWED)
        .flatMap(sheet -> sheet.chapters().stream())
        .distinct()
        .toList();
  }

  /** The totals of these items. */
  static FormulaSheet totals(List<Item> items, Months months) {
    Function<Item, Expr> cost = item -> months.of(item).total();
    Map<String, Expr> sums = new HashMap<>();
    sums.put("months", months.length);
    sums.put("item_costs", sum(items, cost));
    sums.put("known_costs", sum(items, item -> cost.apply(item).orElse(Formulas.NOTHING)));
    if (items.stream().anyMatch(item -> item.span().isPresent())) {
      sums.put("item_low_ends", sum(items, item -> months.of(item).end(Item.Bounds::low)));
      sums.put("item_high_ends", sum(items, item -> months.of(item).end(Item.Bounds::high)));
    }
    List<Step> unpriced =
        items.stream().flatMap(item -> months.of(item).unpriced().stream()).toList();
    sums.put("unpriced_costs", Formulas.sum(unpriced));
    List<Step> reservations = new ArrayList<>();
    List<Step> owedLater = new ArrayList<>();
    for (Item item : items) {
      Schedule its = months.of(item);
      Optional<Step> signed =
          item instanceof UsedScenario used
              ? used.signed()
              : its.reservation().map(Reservation::signed);
      if (item.sharesATerm() || its.reservation().isPresent()) {
        signed.ifPresent(reservations::add);
      }
      // The plan already counts a job's whole terms.
      if (!item.sharesATerm()) {
        signed.ifPresent(sum -> owedLater.add(owedLater(item, sum, its.total())));
      }
    }
    sums.put("reservations", Formulas.sum(reservations));
    sums.put("owed_later", Formulas.sum(owedLater));
    double longestTerm =
        items.stream()
            .filter(months::include)
            .mapToDouble(item -> item instanceof UsedScenario used ? used.monthsPaidAtOnce() : 0)
            .max()
            .orElse(0);
    sums.put("longest_term", Formulas.constant(longestTerm, months.length.unit()));
    return TOTALS.with(sums);
  }

  private static Step owedLater(Item item, Step signed, Step counted) {
    Line line = item.line();
    Expr share =
        item instanceof UsedScenario ? line.sheet.step("reserved_share") : Formulas.number(1);
    FormulaSheet sheet =
        OWED.with(Map.of("signed", signed, "counted", counted, "reserved_share", share), line::own);
    return line.named(sheet.step("owed_later_usd"), ", owed after the plan");
  }

  static Expr sum(List<Item> items, Function<Item, Expr> term) {
    return Formulas.sum(items.stream().map(term).toList());
  }
}
