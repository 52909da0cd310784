package costlab.scenario.training;

import costlab.keys.Key;
import costlab.keys.Values;
import costlab.report.CostPeriod;
import costlab.report.Report;
import costlab.scenario.Kind;
import costlab.scenario.Scenario;
import costlab.scenario.Titles;
import costlab.sheet.Chapter;
import java.util.List;

/** The {@code training} kind. */
public final class TrainingKind implements Kind {
  @Override
  public String id() {
    return "training";
  }

  @Override
  public String name() {
    return "Training";
  }

  @Override
  public String question() {
    return "What will it cost to train or fine-tune this model?";
  }

  @Override
  public CostPeriod period() {
    return CostPeriod.JOB;
  }

  @Override
  public List<Key<?>> keys() {
    return TrainingKeys.ALL;
  }

  @Override
  public String title(Values values) {
    String method =
        values
            .get(Training.SHEET.choice("method"))
            .replace("qlora", "QLoRA")
            .replace("lora", "LoRA");
    return Titles.model(values)
        + " "
        + method
        + " fine-tune on "
        + Titles.amount(values, Training.SHEET.number("tokens"));
  }

  @Override
  public List<Chapter> formulas() {
    return Training.SHEET.chapters();
  }

  @Override
  public Report report(Scenario scenario) {
    return TrainingReport.of(scenario);
  }
}
