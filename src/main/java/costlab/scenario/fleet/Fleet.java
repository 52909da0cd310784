package costlab.scenario.fleet;

import costlab.formula.Evaluation;
import costlab.formula.Step;
import costlab.ranking.CostModel;
import costlab.report.Text;
import costlab.scenario.Wording;
import costlab.sheet.FormulaSheet;

/** The fleet's sheets, and their phrases as text. */
final class Fleet {
  static final FormulaSheet SHEET = FormulaSheet.named("fleet/report");
  static final CostModel MODEL = SHEET.model();
  static final Step COST = SHEET.step("cost_usd");

  private Fleet() {}

  /** Those of the sheet's phrases that hold. */
  static Text say(Evaluation evaluation, String... phrases) {
    return Wording.say(evaluation, SHEET.phrases(phrases));
  }
}
