package costlab.scenario.trial;

import costlab.formula.Numbers;
import costlab.formula.Units;
import costlab.input.Problem;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.ranking.Option;
import costlab.ranking.Output;
import costlab.report.CostPeriod;
import costlab.report.Report;
import costlab.report.Source;
import costlab.report.Text;
import costlab.scenario.CommonKeys;
import costlab.scenario.Comparison;
import costlab.scenario.Kind;
import costlab.scenario.NamedFiles;
import costlab.scenario.Scenario;
import costlab.scenario.Sensitivity;
import costlab.scenario.Sources;
import costlab.scenario.Supplied;
import costlab.scenario.Titles;
import costlab.sheet.Chapter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The {@code trial} kind. */
public final class TrialKind implements Kind {
  @Override
  public String id() {
    return "trial";
  }

  @Override
  public String name() {
    return "Trial";
  }

  @Override
  public String question() {
    return "Which configuration gives the same result for the least?";
  }

  @Override
  public CostPeriod period() {
    return CostPeriod.JOB;
  }

  @Override
  public List<Key<?>> keys() {
    return TrialKeys.ALL;
  }

  @Override
  public String title(Values values) {
    return values
        .find(CommonKeys.TITLE)
        .orElse("A trial of " + Titles.count(values.list(TrialKeys.VARIANTS), "variant"));
  }

  @Override
  public Supplied changedFrom(Supplied written, Supplied changed) {
    boolean isMoved =
        NamedFiles.items(written, TrialKeys.VARIANTS).stream()
            .anyMatch(variant -> changed.differsAt(variant + "." + TrialKeys.GPU.name(), written));
    return isMoved
        ? changed.saying(
            Text.of(
                    "You have changed a variant's GPU, and its timings are still those of the GPU that it ran on. Measure it again.")
                .decisive())
        : changed;
  }

  @Override
  public List<Chapter> formulas() {
    return Stream.of(TrialModel.SHEET, TrialModel.PACKAGE)
        .flatMap(sheet -> sheet.chapters().stream())
        .distinct()
        .toList();
  }

  @Override
  public Report report(Scenario given) {
    List<Variant> variants = Variant.all(given);
    Rentals rentals = new Rentals(given, variants);
    Scenario scenario =
        variants.stream().anyMatch(rentals::isMadeUp) ? madeUp(given, variants, rentals) : given;
    Comparison comparison = new Comparison(scenario, rentals.calculation());
    Spending spending = new Spending(comparison, rentals);
    variants.forEach(spending::check);
    scenario.problems().throwIfErrors();

    TrialModel model = rentals.model();
    Timings timings = new Timings(variants);
    TrialManifest manifest = new TrialManifest(scenario.values(), variants);
    Sensitivity sensitivity = new Sensitivity(comparison);
    List<Output> whatIf = new ArrayList<>(model.sheet().columns("what_if"));
    whatIf.add(
        Output.shown(
            model.sheet().step("package_days"),
            model.packages().isEmpty() ? "" : "Package (days)"));

    Report.Builder report =
        comparison
            .report(
                "Cost per accepted result",
                Stream.of(timings.overlaps(), manifest.differences())
                    .filter(line -> !line.isEmpty())
                    .toList())
            .result(Report.TOTAL_SPEND, spending.total())
            .exhibit(
                comparison.rankingTable(
                    "Variants, ranked",
                    "cost per accepted result",
                    Text.of("A variant with no accepted result comes last.")))
            .exhibit(spending.excluded())
            .exhibits(timings.exhibits());
    spending.packages().ifPresent(report::exhibit);
    manifest.table().ifPresent(report::exhibit);
    return report
        .exhibits(sensitivity.tables(usualWhatIfs(comparison, sensitivity, variants), whatIf))
        .exhibit(timings.runs())
        .exhibit(comparison.inputsTable())
        .question(
            "Which variant is the fastest?",
            timings
                .fastest()
                .then(
                    Text.of(
                        "Speed saves money only if it shortens the rental or delivers more results.")))
        .question(
            "What did the whole trial cost?",
            Text.of(
                "{} for all variants, of which {} went on those with no valid run.",
                spending.total(),
                spending.onExcluded()))
        .question("Did the variants do the same work?", manifest.answer())
        .note(validity(scenario.values()))
        .note(
            Text.of(
                "Accepted results are stated by the scenario's author, not counted from the runs: repeats of a benchmark are not deliverables."))
        .note(
            Text.of(
                "Each variant is charged a rental of its own. Storage, egress, tax and people's time are left out."))
        .sources(
            List.of(
                new Source(
                    scenario.heading().illustrative() ? "Runs (illustrative)" : "Runs",
                    Text.of("data/{}", scenario.values().get(TrialKeys.RUNS)))))
        .sources(Sources.of(comparison))
        .build()
        .warnedBy(rentals.olderPrices());
  }

  /** A made-up price marks the whole report, and may not outrank a real one. */
  private static Scenario madeUp(Scenario scenario, List<Variant> variants, Rentals rentals) {
    for (Variant variant : variants) {
      if (!rentals.isMadeUp(variant)
          && (variant.isHourly() || !rentals.packagesOf(variant.name()).isEmpty())) {
        scenario
            .problems()
            .error(
                variant.keys().location(),
                Problem.quote(variant.name())
                    + " has a real price, and cannot be ranked with the illustrative packages of other variants; give them real prices too, or make two trials");
      }
    }
    return scenario.asIllustrative();
  }

  private static Map<String, List<Double>> usualWhatIfs(
      Comparison comparison, Sensitivity sensitivity, List<Variant> variants) {
    String best = comparison.headline().map(row -> row.label(Option.NAME)).orElse("");
    Stream<String> accepted =
        variants.stream()
            .filter(variant -> variant.name().equals(best))
            .map(variant -> variant.keys().path(TrialKeys.ACCEPTED));
    return sensitivity.usual(
        Stream.concat(Stream.of(TrialKeys.WINDOW.name()), accepted).toArray(String[]::new));
  }

  private static Text validity(Values values) {
    return Text.of(
            "A run is valid only when its ids are complete and match, and its corpus was accepted.")
        .then(
            values
                .find(TrialKeys.MIN_QUALITY)
                .map(
                    least ->
                        Text.of(
                            "Its quality must also be at least {}.",
                            Numbers.bare(least, Units.NUMBER, Numbers.OPERAND)))
                .orElse(Text.EMPTY));
  }
}
