package costlab.scenario.plan;

import costlab.formula.Expr;
import costlab.formula.Formulas;
import costlab.formula.Step;
import costlab.formula.Substitution.Naming;
import costlab.keys.Values;
import costlab.scenario.Scenario;
import costlab.sheet.FormulaSheet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Adds up plan/turns.sheet's reservations over the terms of an item that grows or shrinks. */
final class QuieterTerms {
  private static final String HELD = "reservations_then";

  private QuieterTerms() {}

  /** The {@code sheet} itself for an item that is steady, or whose job pays for no term. */
  static FormulaSheet of(FormulaSheet sheet, Values item, double termMonths, Scenario plan) {
    if (!item.isStated(PlanKeys.GROWTH) || !(termMonths > 0)) {
      return sheet;
    }
    int terms = (int) Math.ceil(plan.values().get(PlanKeys.MONTHS) / termMonths);
    record Summed(FormulaSheet sheet, int terms) {}
    return plan.context().shared(new Summed(sheet, terms), () -> summed(sheet, terms));
  }

  private static FormulaSheet summed(FormulaSheet sheet, int terms) {
    Map<String, Expr> sums = new HashMap<>();
    for (String end : List.of("", "_low", "_high")) {
      List<Step> held = IntStream.range(1, terms).mapToObj(away -> held(sheet, end, away)).toList();
      sums.put("other_terms" + end, Formulas.sum(held));
    }
    return sheet.with(sums);
  }

  private static Step held(FormulaSheet sheet, String end, int away) {
    String when = ", " + away + (away == 1 ? " term" : " terms") + " from the busiest";
    return sheet
        .with(
            Map.of("terms_away", Formulas.number(away)),
            each ->
                each.name().equals(HELD + end)
                    ? new Naming(each.name() + "_" + away, each.words() + when, each.unit())
                    : Naming.of(each))
        .step(HELD + end);
  }
}
