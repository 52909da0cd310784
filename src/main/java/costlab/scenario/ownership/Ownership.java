package costlab.scenario.ownership;

import costlab.formula.Formulas;
import costlab.formula.Input;
import costlab.formula.Unit;
import costlab.ranking.CostModel;
import costlab.ranking.Outcome;
import costlab.report.Text;
import costlab.scenario.Scenario;
import costlab.scenario.Wording;
import costlab.sheet.FormulaSheet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The ownership sheets, with an input for each cost that a scenario names. */
record Ownership(CostModel model, List<Input> upfrontItems, List<Input> yearlyItems) {
  static final FormulaSheet SHEET = FormulaSheet.named("ownership/report");

  /** One model serves all scenarios whose costs have the same names. */
  static Ownership of(Scenario scenario) {
    record CostNames(List<String> upfront, List<String> yearly) {}
    CostNames names =
        new CostNames(
            List.copyOf(scenario.values().map(OwnershipKeys.UPFRONT).keySet()),
            List.copyOf(scenario.values().map(OwnershipKeys.YEARLY).keySet()));
    return scenario
        .context()
        .shared(
            names, () -> of(items("upfront", names.upfront()), items("yearly", names.yearly())));
  }

  /** Those of the sheet's phrases that hold for a row. */
  static Text say(Wording wording, Outcome row, String... phrases) {
    return wording.say(row, SHEET.phrases(phrases));
  }

  private static Ownership of(List<Input> upfront, List<Input> yearly) {
    FormulaSheet summed =
        SHEET.with(
            Map.of("upfront_items", Formulas.sum(upfront), "yearly_items", Formulas.sum(yearly)));
    return new Ownership(summed.model(), upfront, yearly);
  }

  private static List<Input> items(String when, List<String> names) {
    Unit unit = SHEET.input(when + "_items").unit();
    return IntStream.range(0, names.size())
        .mapToObj(
            i -> new Input(when + "_" + (i + 1), names.get(i) + " (" + when + ")", unit, List.of()))
        .toList();
  }
}
