package costlab.scenario.ownership;

import static costlab.scenario.ownership.Ownership.SHEET;
import static costlab.scenario.ownership.OwnershipKeys.GPU;
import static costlab.scenario.ownership.OwnershipKeys.GPU_COUNT;
import static costlab.scenario.ownership.OwnershipKeys.PRICE_FALL;
import static costlab.scenario.ownership.OwnershipKeys.TERM;
import static costlab.scenario.ownership.OwnershipKeys.UTILIZATION;

import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.ranking.Calculation;
import costlab.ranking.Outcome;
import costlab.report.Column;
import costlab.report.CostPeriod;
import costlab.report.Figure;
import costlab.report.Place;
import costlab.report.Report;
import costlab.report.Value;
import costlab.scenario.Comparison;
import costlab.scenario.Kind;
import costlab.scenario.OwnedMachine;
import costlab.scenario.Scenario;
import costlab.scenario.Sensitivity;
import costlab.scenario.Sources;
import costlab.scenario.Titles;
import costlab.scenario.WhatIfCharts;
import costlab.sheet.Chapter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;

/** The {@code ownership} kind. */
public final class OwnershipKind implements Kind {
  @Override
  public String id() {
    return OwnedMachine.KIND;
  }

  @Override
  public String name() {
    return "Ownership";
  }

  @Override
  public String question() {
    return "Is it cheaper to buy these GPUs or to rent them?";
  }

  @Override
  public CostPeriod period() {
    return CostPeriod.TERM;
  }

  @Override
  public List<Key<?>> keys() {
    return OwnershipKeys.ALL;
  }

  @Override
  public String title(Values values) {
    return "Buy or rent "
        + values.get(GPU_COUNT).intValue()
        + " × "
        + values.get(GPU)
        + " for "
        + Titles.amount(values, TERM);
  }

  /** What owning costs is stated for these GPUs, and would not follow a change to them. */
  @Override
  public boolean isEditable(String path, Values values) {
    return !path.equals(GPU.name()) && !path.equals(GPU_COUNT.name());
  }

  @Override
  public List<Chapter> formulas() {
    return SHEET.chapters();
  }

  @Override
  public Report report(Scenario scenario) {
    new Slips(scenario).check();
    Ownership ownership = Ownership.of(scenario);
    Choices choices = new Choices(scenario);
    Calculation calculation = choices.calculation(ownership);
    Comparison comparison = new Comparison(scenario, calculation);
    Outcome rental = comparison.featured().orElseThrow();
    OwnershipExhibits exhibits = new OwnershipExhibits(comparison, rental);
    Rivals rivals = new Rivals(comparison, rental);
    Sensitivity sensitivity = new Sensitivity(comparison, "Change in renting", rivals::after);

    Report.Builder report =
        comparison.report(
            rental.holds(SHEET.formula("is_discounted"))
                ? "Cost over the term, in present value"
                : "Cost over the term",
            new OwnershipCaveats(comparison, choices).all());
    report.result(OwnedMachine.GPU, new Value.Words(scenario.values().get(GPU)));
    boolean owns = comparison.headline().orElseThrow().holds(SHEET.input("is_owned"));
    report.result(OwnedMachine.WINS, new Value.Flag(owns));
    report.result(Report.SIGNED, Figure.usd(owns ? 0 : rental.value(SHEET.step(Report.SIGNED))));
    report.result("best_rent_usd", Figure.of(SHEET.step("rent_usd"), rental.evaluation()));
    for (String name : List.of("saving_usd", "break_even_utilization", "payback_month")) {
      report.result("best_rent_" + name, Figure.of(SHEET.step(name), rental.evaluation()));
    }
    report
        .exhibit(exhibits.cumulativeChart())
        .exhibit(
            comparison.rankingTable(
                "Owning and renting, ranked", "cost over the term", choices.leftOut(calculation)))
        .exhibit(exhibits.breakEvens())
        .exhibit(exhibits.grid(rivals).at(Place.WHAT_IF))
        .exhibit(exhibits.costs(ownership))
        .exhibits(
            sensitivity.tables(
                usualWhatIfs(scenario.values()), SHEET.columns("what_if"), whatIfWords()));
    // The GPU count is left out, since the costs that go with it would not move.
    List<Field> costs =
        calculation.fields().stream()
            .filter(field -> !field.input().equals(GPU_COUNT.input()))
            .toList();
    Calculation owned =
        Calculation.of(
            ownership.model(),
            Facts.of(GPU_COUNT.input(), scenario.values().get(GPU_COUNT)),
            costs,
            List.of(choices.own()));
    new WhatIfCharts(new Comparison(scenario, owned)).tornado().ifPresent(report::exhibit);
    // A workbook follows one row, so where that is owning it carries the best rental's price too.
    boolean buys = comparison.headline().orElseThrow().holds(SHEET.input("is_owned"));
    report.calculation(
        owned
            .adjustedBy(calculation.adjustments())
            .among(List.of(buys ? rental.option().with(Choices.OWNED) : rental.option())));
    report.exhibit(exhibits.cumulativeTable()).exhibit(comparison.inputsTable());
    new OwnershipQuestions(comparison, exhibits, rental).addTo(report, rivals);
    return report.sources(Sources.of(comparison)).build().warnedBy(rivals.caveats());
  }

  private static List<Sensitivity.Worded> whatIfWords() {
    return List.of(
        new Sensitivity.Worded(
            new Column("break_even_in_words", "Break-even utilisation"),
            SHEET.step("break_even_utilization"),
            "none"),
        new Sensitivity.Worded(
            new Column("payback_in_words", "Payback month"),
            SHEET.step("payback_month"),
            "not within the term"));
  }

  private static Map<String, List<Double>> usualWhatIfs(Values values) {
    Map<String, List<Double>> usual = new LinkedHashMap<>();
    BiConsumer<Key<Double>, DoubleStream> add =
        (key, points) ->
            usual.put(
                key.name(),
                DoubleStream.concat(points, DoubleStream.of(values.get(key)))
                    .sorted()
                    .distinct()
                    .boxed()
                    .toList());
    add.accept(UTILIZATION, DoubleStream.of(0.2, 0.4, 0.6, 0.8, 1));
    add.accept(TERM, DoubleStream.of(2, 3, 4, 5));
    add.accept(PRICE_FALL, DoubleStream.of(0, 0.1, 0.2, 0.3));
    return usual;
  }
}
