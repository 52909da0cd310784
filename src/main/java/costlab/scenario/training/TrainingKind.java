package costlab.scenario.training;

import costlab.input.Node;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.report.CostPeriod;
import costlab.report.Report;
import costlab.scenario.Kind;
import costlab.scenario.MeasuredUnder;
import costlab.scenario.NamedFiles;
import costlab.scenario.Scenario;
import costlab.scenario.Shape;
import costlab.scenario.Supplied;
import costlab.scenario.Titles;
import costlab.sheet.Chapter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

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
  public Supplied supplied(Node.Mapping keys, NamedFiles files) {
    return TrainerFiles.fill(keys, files);
  }

  @Override
  public MeasuredUnder measuredUnder() {
    List<Key<?>> identity = new ArrayList<>(Shape.KEYS);
    Stream.of("method", "objective", "precision")
        .map(Training.SHEET::choice)
        .forEach(identity::add);
    return new MeasuredUnder(
        identity,
        List.of(),
        Training.SHEET.keys(
            "seq_len",
            "micro_batch",
            "packing",
            "activation_checkpointing",
            "sharding",
            "lora_rank",
            "response_tokens"));
  }

  @Override
  public String title(Values values) {
    String method =
        values
            .get(Training.SHEET.choice("method"))
            .replace("qlora", "QLoRA")
            .replace("lora", "LoRA");
    String objective = values.get(Training.SHEET.choice("objective"));
    return Titles.model(values)
        + " "
        + method
        + (objective.equals("sft") ? " fine-tune" : " " + objective.toUpperCase(Locale.ROOT))
        + " on "
        + Titles.amount(values, TrainingKeys.size(values));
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
