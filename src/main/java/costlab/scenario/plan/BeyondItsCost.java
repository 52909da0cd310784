package costlab.scenario.plan;

import costlab.catalog.Pricing;
import costlab.formula.Facts;
import costlab.formula.Sentence;
import costlab.formula.Worksheet;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.report.Report;
import costlab.report.Text;
import costlab.scenario.OwnedMachine;
import costlab.scenario.Wording;
import costlab.sheet.FormulaSheet;
import java.util.List;
import java.util.stream.Stream;

/** Fills in plan/beyond-its-cost.sheet from a used scenario's results. */
record BeyondItsCost(Outcome row, Wording wording) {
  private static final FormulaSheet SHEET = PlanSheets.BEYOND;
  private static final List<Sentence> OWED = SHEET.phrases("signed", "bought");
  private static final List<Sentence> OTHERS =
      SHEET.phrases("present_value", "uneven_months", "falling_rents", "one_variant", "whole_days");
  private static final Worksheet WORKSHEET =
      new Worksheet(
          List.of(),
          Stream.concat(OWED.stream(), OTHERS.stream()).flatMap(Sentence::formulas).toList());

  static BeyondItsCost of(UsedScenario item, Plan plan) {
    double monthsRunning = Schedule.monthsRunning(item.line().keys, plan.months().count);
    Report report = item.report();
    Facts.Builder facts =
        Facts.builder()
            .put(SHEET.input("item_months"), monthsRunning)
            .put(SHEET.input("runs"), item.line().keys.get(PlanKeys.RUNS))
            .put(
                SHEET.input("is_a_block"),
                item.result(Option.PRICING).equals(Pricing.CAPACITY_BLOCK.id()))
            .put(SHEET.input(OwnedMachine.WINS), OwnedMachine.wins(report))
            .put(SHEET.input("upfront_usd"), OwnedMachine.paidUpFront(report));
    Stream.of(
            "cost_usd",
            "years",
            "wall_hours",
            Report.TOTAL_SPEND,
            OwnedMachine.DISCOUNT_RATE,
            OwnedMachine.PRICE_FALL,
            ByMonth.DEAREST,
            Report.SIGNED)
        .forEach(result -> facts.put(SHEET.input(result), report.number(result)));
    Option named = Option.SOLE.with(Option.NAME, item.name());
    Outcome row = new Outcome(named, WORKSHEET.evaluate(facts.build()), Double.NaN, 0);
    return new BeyondItsCost(row, plan.comparison().wording());
  }

  /** What is signed for, or paid up front. */
  Text owed() {
    return wording.say(row, OWED);
  }

  List<Text> others() {
    return OTHERS.stream().map(phrase -> wording.say(row, List.of(phrase))).toList();
  }
}
