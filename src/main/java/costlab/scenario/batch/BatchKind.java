package costlab.scenario.batch;

import costlab.formula.Facts;
import costlab.input.Node;
import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.ranking.Outcome;
import costlab.report.CostPeriod;
import costlab.report.Report;
import costlab.scenario.BenchmarkFiles;
import costlab.scenario.BreakEven;
import costlab.scenario.Hosted;
import costlab.scenario.Inference;
import costlab.scenario.InferenceReport;
import costlab.scenario.Kind;
import costlab.scenario.Market;
import costlab.scenario.MeasuredRates;
import costlab.scenario.MeasuredUnder;
import costlab.scenario.NamedFiles;
import costlab.scenario.OfOneModel;
import costlab.scenario.Scenario;
import costlab.scenario.Shape;
import costlab.scenario.Supplied;
import costlab.scenario.Titles;
import costlab.sheet.Chapter;
import costlab.sheet.FormulaSheet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The {@code batch} kind. */
public final class BatchKind implements Kind {
  /** Apart from the kind, so that a lab with no batch job loads none of it. */
  private static final class Batch {
    static final Inference INFERENCE = Inference.of("batch/report", "batch/hosted");
    static final FormulaSheet SHEET = INFERENCE.sheet();
    static final Key<Double> REQUESTS = SHEET.number("requests");
    static final List<Key<?>> KEYS =
        Stream.<List<Key<?>>>of(
                Shape.KEYS,
                SHEET.keys("requests", "input_tokens", "output_tokens", "deadline_hours"),
                SHEET.keys("precision", "kv_precision", "weights_gb", "setup_hours"),
                SHEET.keys("gpus_per_replica", "max_batch", "prefix_cache_hit_rate"),
                SHEET.keys("sliding_window", "sliding_window_layers", "gpu_memory_utilization"),
                List.of(
                    Key.of(
                        "spot",
                        new GroupType(SHEET.keys("interruptions_per_day", "restart_minutes")),
                        "Assumptions for spot prices. The defaults are not measurements."),
                    MeasuredRates.KEY,
                    Hosted.API_PRICE),
                SHEET.keys("billing"),
                Market.KEYS)
            .flatMap(List::stream)
            .toList();
  }

  @Override
  public String id() {
    return "batch";
  }

  @Override
  public String name() {
    return "Batch inference";
  }

  @Override
  public String question() {
    return "What does it cost to run this model over this corpus?";
  }

  @Override
  public CostPeriod period() {
    return CostPeriod.JOB;
  }

  @Override
  public List<Key<?>> keys() {
    return Batch.KEYS;
  }

  @Override
  public Supplied supplied(Node.Mapping keys, NamedFiles files) {
    return BenchmarkFiles.fill(keys, files);
  }

  @Override
  public MeasuredUnder measuredUnder() {
    return MeasuredRates.MEASURED_UNDER;
  }

  @Override
  public String title(Values values) {
    return Titles.model(values) + " over " + Titles.amount(values, Batch.REQUESTS);
  }

  @Override
  public Supplied changedFrom(Supplied written, Supplied changed) {
    return OfOneModel.changedFrom(written, changed);
  }

  @Override
  public List<Chapter> formulas() {
    return Batch.SHEET.chapters();
  }

  @Override
  public Report report(Scenario scenario) {
    InferenceReport page = new InferenceReport(Batch.INFERENCE, scenario, Facts.NONE);
    Optional<BreakEven> breakEven = page.breakEven(Batch.REQUESTS.input(), Outcome::evaluation);
    Report.Builder report = page.start("Estimated cost", List.of(), breakEven);
    report.result("break_even_requests", BreakEven.loadOf(breakEven));
    return page.finish(report, "requests", page.usualWhatIfs("requests", "deadline_hours"));
  }
}
