package costlab.scenario.plan;

import costlab.formula.Expr;
import costlab.formula.Formulas;
import costlab.formula.Quantity;
import costlab.formula.Step;
import costlab.formula.Substitution.Naming;
import costlab.input.Problems;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.sheet.FormulaSheet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * One item over a plan's months.
 *
 * @param sizes for each month, the item's size against that of its first
 * @param costs for each month
 * @param span the two ends of the total
 * @param unpriced what charges of unknown price may add to the total
 * @param reservation empty unless the item is reserved GPU time
 */
record Schedule(
    Item item,
    List<Step> sizes,
    List<Step> costs,
    Step total,
    Optional<Item.Bounds> span,
    Optional<Step> unpriced,
    Optional<Reservation> reservation) {
  static final List<Key<Double>> KEYS =
      List.of(PlanKeys.FROM_MONTH, PlanKeys.TO_MONTH, PlanKeys.GROWTH);

  /** For a plan that says nothing of months. */
  static Schedule once(Item item, Step length) {
    Map<String, Expr> given = given(item, length);
    given.put("from_month", Formulas.number(1));
    return new Schedule(
        item,
        List.of(),
        List.of(item.cost()),
        item.cost(),
        item.span(),
        item.unpriced(),
        Reservation.of(item, () -> PlanSheets.SCHEDULE.with(given, naming(item.line(), "", ""))));
  }

  /** {@code earlier} has the items above this one, whose egress uses up a free allowance first. */
  static Schedule of(Item item, Step length, int months, List<Schedule> earlier) {
    Line line = item.line();
    boolean isEgress = Metered.isListedEgress(line.keys);
    boolean varies = isEgress || (line.keys.isStated(PlanKeys.GROWTH) && !item.sharesATerm());
    List<Step> sizes = new ArrayList<>();
    List<Step> costs = new ArrayList<>();
    List<Step> newTerms = new ArrayList<>();
    Map<String, Expr> always = given(item, length);
    for (int month = 1; month <= months; month++) {
      Map<String, Expr> given = new HashMap<>(always);
      given.put("month", Formulas.number(month));
      given.put("size_before", month == 1 ? Formulas.NOTHING : sizes.get(month - 2));
      Function<Quantity, Naming> naming = naming(line, "month_" + month + "_", ", month " + month);
      Step size = PlanSheets.SCHEDULE.with(given, naming).step("size");
      given.put("size", size);
      given.put("egress_usd", isEgress ? egress(line, size, month, earlier) : Formulas.UNDEFINED);
      FormulaSheet one = PlanSheets.SCHEDULE.with(given, naming);
      sizes.add(size);
      costs.add(line.named(one.step("usd"), varies ? ", month " + month : ""));
      if (Reservation.isOf(item)) {
        newTerms.add(one.step("new_terms"));
      }
    }
    always.putAll(
        Map.of(
            "monthly_low_usd", item.span().map(Item.Bounds::low).orElse(item.cost()),
            "monthly_high_usd", item.span().map(Item.Bounds::high).orElse(item.cost()),
            "monthly_unpriced_usd", Formulas.sum(item.unpriced().stream().toList()),
            "sizes", Formulas.sum(sizes),
            "all_new_terms", Formulas.sum(newTerms),
            "egress_costs", isEgress ? Formulas.sum(costs) : Formulas.UNDEFINED));
    FormulaSheet all = PlanSheets.SCHEDULE.with(always, naming(line, "", ""));
    line.facts
        .put(all.input("from_month"), line.keys.get(PlanKeys.FROM_MONTH))
        .put(all.input("to_month"), line.keys.find(PlanKeys.TO_MONTH).orElse((double) months));
    for (Key<Double> key : KEYS) {
      if (line.keys.isStated(key)) {
        line.fields.add(line.keys.field(key, all.input(key.name())).about(line.name));
      }
    }
    return new Schedule(
        item,
        sizes,
        costs,
        line.named(all.step("total_usd"), ", all months"),
        item.span()
            .map(
                unused ->
                    new Item.Bounds(
                        line.named(all.step("total_low_usd"), ", all months, low end"),
                        line.named(all.step("total_high_usd"), ", all months, high end"))),
        item.unpriced()
            .map(
                unused ->
                    line.named(
                        all.step("total_unpriced_usd"), ", all months, charges of unknown price")),
        Reservation.of(item, () -> all));
  }

  private static Map<String, Expr> given(Item item, Step length) {
    Map<String, Expr> given = new HashMap<>(Reservation.given(item));
    given.put("months", length);
    given.put("monthly_usd", item.cost());
    if (!item.sharesATerm()) {
      given.put("its_term_months", Formulas.UNDEFINED);
    }
    return given;
  }

  /** For how many of a plan's months an item runs at all. */
  static double monthsRunning(Values keys, int months) {
    return Math.max(0, lastMonth(keys, months) - keys.get(PlanKeys.FROM_MONTH) + 1);
  }

  private static double lastMonth(Values keys, int months) {
    return Math.min(months, keys.find(PlanKeys.TO_MONTH).orElse((double) months));
  }

  /** The total itself where the item has no range. */
  Step end(Function<Item.Bounds, Step> end) {
    return span.map(end).orElse(total);
  }

  /** When the item runs; empty where that is every month, at one size. */
  static Text words(Values keys, int months) {
    double from = keys.get(PlanKeys.FROM_MONTH);
    double to = lastMonth(keys, months);
    Text when = Text.EMPTY;
    if (from > to) {
      when = Text.of("It starts after the plan ends.");
    } else if (from > 1 || to < months) {
      when =
          from == to
              ? Text.of("In month {} only.", Figure.number(from))
              : Text.of("In months {} to {}.", Figure.number(from), Figure.number(to));
    }
    double growth = keys.number(PlanKeys.GROWTH);
    return Double.isNaN(growth)
        ? when
        : when.then(
            Text.of(
                "It {} by {} a month.",
                growth < 0 ? "shrinks" : "grows",
                Figure.share(Math.abs(growth))));
  }

  static void check(Values keys, int months, Problems problems) {
    double from = keys.get(PlanKeys.FROM_MONTH);
    if (keys.number(PlanKeys.TO_MONTH) < from) {
      problems.error(
          keys.location(PlanKeys.TO_MONTH),
          keys.path(PlanKeys.TO_MONTH) + " is before from_month; swap them, or remove one");
    } else if (from > months) {
      problems.warning(
          keys.location(PlanKeys.FROM_MONTH),
          keys.path(PlanKeys.FROM_MONTH)
              + " is after month "
              + months
              + ", the plan's last, so the item is not counted; raise months, or start it sooner");
    } else if (months == 1 && keys.isStated(PlanKeys.GROWTH)) {
      problems.warning(
          keys.location(PlanKeys.GROWTH),
          keys.path(PlanKeys.GROWTH) + " changes nothing in a plan of one month; add months");
    }
  }

  /** The gigabytes grow and not the cost, since a month's first gigabytes may be free. */
  private static Expr egress(Line line, Step size, int month, List<Schedule> earlier) {
    List<Expr> before =
        earlier.stream()
            .filter(other -> Metered.usesAllowanceOf(line.keys, other.item))
            .map(other -> other.item.line().sheet.input("gb").times(other.sizes.get(month - 1)))
            .toList();
    return PlanSheets.DATA
        .with(
            Map.of(
                "gb",
                line.sheet.input("gb").times(size),
                "moved_before",
                before.isEmpty() ? Formulas.UNDEFINED : Formulas.sum(before)),
            naming(line, "month_" + month + "_", ", month " + month))
        .step("cost_usd")
        .formula();
  }

  /** An item's months share its inputs, and each has steps of its own. */
  private static Function<Quantity, Naming> naming(Line line, String month, String qualifier) {
    return each ->
        each instanceof Step
            ? new Naming(
                line.id() + "_" + month + each.name(), each.words() + qualifier, each.unit())
            : line.own(each);
  }
}
