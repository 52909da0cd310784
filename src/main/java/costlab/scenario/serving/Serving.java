package costlab.scenario.serving;

import costlab.formula.Evaluation;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.ranking.Outcome;
import costlab.report.Text;
import costlab.scenario.Inference;
import costlab.scenario.Wording;
import costlab.sheet.FormulaSheet;

/** The serving sheets, and the quantities in them that several classes read. */
final class Serving {
  static final Inference INFERENCE = Inference.of("serving/report", "serving/hosted");
  static final FormulaSheet SHEET = INFERENCE.sheet();

  static final Step COST = SHEET.step("cost_usd");
  static final Step IS_ESTIMATED = SHEET.step("is_estimated");
  static final Step BATCH = SHEET.step("batch_size");
  static final Input PROFILE_LOAD = SHEET.input("profile_load");
  static final Input PROFILE_MEAN = SHEET.input("profile_mean");

  private Serving() {}

  /** A row's worksheet for other loads, which keeps to the machines that the ranking would rent. */
  static Evaluation resizable(Outcome row) {
    return row.evaluation()
        .with(SHEET.input("least_gpus_rented"), row.value(SHEET.step("machine_kept")));
  }

  /** Those of these phrases whose conditions hold, one after another. */
  static Text say(Evaluation evaluation, String... phrases) {
    return Wording.say(evaluation, SHEET.phrases(phrases));
  }

  /** A line on another way to run the service, which leads where that saves over a fifth. */
  static Text weighed(Text line, double cost, Outcome answer) {
    return cost < 0.8 * answer.objective() ? line.asRival() : line;
  }
}
