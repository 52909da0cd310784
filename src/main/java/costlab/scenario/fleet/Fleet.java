package costlab.scenario.fleet;

import costlab.formula.Evaluation;
import costlab.formula.Quantity;
import costlab.formula.Sentence;
import costlab.formula.Step;
import costlab.ranking.CostModel;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Wording;
import costlab.sheet.FormulaSheet;
import java.util.List;

/** The fleet's sheets, and their phrases as text. */
final class Fleet {
  static final FormulaSheet SHEET = FormulaSheet.named("fleet/report");
  static final CostModel MODEL = SHEET.model().build();
  static final Step COST = SHEET.step("cost_usd");

  private Fleet() {}

  /** Those of the sheet's phrases that hold. */
  static Text say(Evaluation evaluation, String... phrases) {
    Text text = Text.EMPTY;
    for (String name : phrases) {
      Sentence phrase = SHEET.phrase(name);
      if (evaluation.holds(phrase.condition())) {
        List<Value> figures =
            phrase.slots().stream()
                .map(slot -> Wording.value((Quantity) slot, evaluation))
                .toList();
        text = text.then(Text.between(phrase.literals(), figures));
      }
    }
    return text;
  }
}
