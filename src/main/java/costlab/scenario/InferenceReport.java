package costlab.scenario;

import costlab.catalog.Pricing;
import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.formula.Units;
import costlab.ranking.Exclusion;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.report.Chart;
import costlab.report.Figure;
import costlab.report.Plot;
import costlab.report.Report;
import costlab.report.Text;
import costlab.sheet.FormulaSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Ranks a scenario that runs a model, and lays out what the pages of such kinds share. */
public final class InferenceReport {
  private final FormulaSheet sheet;
  private final Market market;
  private final TokenOffers hosted;
  private final Comparison comparison;
  private final GpuTables gpus;
  private final Sensitivity sensitivity;

  /**
   * @param facts those that only this kind's sheets need
   */
  public InferenceReport(Inference kind, Scenario scenario, Facts facts) {
    sheet = kind.sheet();
    market = new Market(scenario, Generation.needs(scenario));
    hosted = Hosted.offers(kind.hosted(), scenario, kind.calculation(scenario, market, facts));
    comparison = new Comparison(scenario, hosted.calculation());
    gpus = new GpuTables(comparison);
    sensitivity = new Sensitivity(comparison);
  }

  public Comparison comparison() {
    return comparison;
  }

  /** The best row at another kind of price. */
  public Optional<Outcome> bestAt(Pricing pricing) {
    return comparison
        .ranker()
        .rank(comparison.calculation().among(market.withOwnPrice(pricing)))
        .headline();
  }

  /**
   * The headline against the quoted price by the token, where there are both.
   *
   * @param scalable gives a row's worksheet in which only the load need change
   */
  public Optional<BreakEven> breakEven(Input load, Function<Outcome, Evaluation> scalable) {
    return comparison
        .headline()
        .flatMap(
            row ->
                hosted
                    .seller()
                    .map(
                        seller ->
                            new BreakEven(
                                sheet,
                                load,
                                scalable.apply(row),
                                comparison.wording().name(row),
                                seller)));
  }

  /** The answer, the ranking and the offers by the token. */
  public Report.Builder start(String caption, List<Text> caveats, Optional<BreakEven> breakEven) {
    List<Text> lines = new ArrayList<>();
    refusal().ifPresent(lines::add);
    UnaskedQuote.caveat(comparison, market.unaskedQuotes()).ifPresent(lines::add);
    lines.addAll(hosted.verdict(comparison));
    lines.addAll(caveats);

    MeasuredRates.caveat(comparison.scenario()).ifPresent(lines::add);
    Report.Builder report = comparison.report(caption, lines);
    report.result(
        "weights_gb",
        Figure.of(sheet.step("replica_weights_gb"), comparison.calculation().evaluation()));
    gpus.chart(sheet.step("cost_low_usd"), sheet.step("cost_high_usd")).ifPresent(report::exhibit);
    report
        .exhibit(gpus.byGpu(sheet.columns("by_gpu")))
        .exhibit(
            comparison.rankingTable(
                "Provider ranking", "cost", market.leftOut(comparison.calculation())));
    hosted.addTo(report);
    breakEven.ifPresent(
        each ->
            report
                .exhibit(each.chart())
                .exhibit(each.table())
                .question("When does renting beat paying by the token?", each.summary()));
    comparison
        .featured()
        .filter(row -> row.holds(sheet.step("is_estimated")))
        .map(this::memory)
        .ifPresent(report::exhibit);
    return report;
  }

  /** Half, the same and double of these keys, and of the length of a reply. */
  public Map<String, List<Double>> usualWhatIfs(String... keys) {
    Map<String, List<Double>> usual = sensitivity.usual(keys);
    usual.putAll(sensitivity.usual("output_tokens"));
    return usual;
  }

  /**
   * Adds the what-ifs and the small print.
   *
   * @param loadKey the key that decides how many replicas there are
   */
  public Report finish(Report.Builder report, String loadKey, Map<String, List<Double>> whatIfs) {
    WhatIfCharts charts = new WhatIfCharts(comparison);
    report.exhibits(sensitivity.tables(whatIfs, sheet.columns("what_if")));
    charts.tornado().ifPresent(report::exhibit);
    charts.heat(loadKey, "output_tokens").ifPresent(report::exhibit);
    return report
        .exhibit(gpus.excluded(InferenceReport::wayOut))
        .exhibit(comparison.inputsTable())
        .note(
            Text.of(
                "Every request is taken to be of average length. Narrower weights or a narrower cache may"
                    + " change the model's answers, which is not weighed here."))
        .sources(Sources.of(comparison))
        .build();
  }

  private Chart memory(Outcome row) {
    return new Chart(
        "memory",
        "Memory of a replica",
        comparison.wording().say(sheet.phrase("memory_taken"), row),
        new Plot.Stack(
            Plot.Axis.linear("Memory", Units.GB),
            List.of(
                new Plot.Slab("Weights", row.value(sheet.step("replica_weights_gb"))),
                new Plot.Slab("KV cache", row.value(sheet.step("batch_cache_gb")))),
            new Plot.Slab("Usable", row.value(sheet.step("usable_gb")))));
  }

  /** Where nothing has a cost, why the nearest try failed. */
  private Optional<Text> refusal() {
    return comparison
        .nearestMiss()
        .filter(miss -> comparison.headline().isEmpty())
        .map(
            miss ->
                Text.of(
                    "The {} comes nearest. {}",
                    miss.option().label(Option.GPU),
                    (miss.reason() + " " + wayOut(miss)).strip()));
  }

  private static String wayOut(Exclusion miss) {
    return switch (miss.unmet().condition().name()) {
      case "holds_a_request" -> "It needs a larger instance or a narrower precision.";
      case "meets_floor" -> "It needs a larger instance or a lower floor.";
      default -> "";
    };
  }
}
