package costlab.scenario;

import costlab.catalog.Gpu;
import costlab.catalog.Pricing;
import costlab.formula.Averages;
import costlab.formula.Quantity;
import costlab.formula.Step;
import costlab.ranking.Exclusion;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Output;
import costlab.ranking.Ranking;
import costlab.report.Chart;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Listing;
import costlab.report.Plot;
import costlab.report.Table;
import costlab.report.Tag;
import costlab.report.Text;
import costlab.report.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A ranking of catalog offers, summed up GPU by GPU. */
public final class GpuTables {
  /** More bars than this are a table, not a picture. */
  private static final int BARS = 12;

  private final Comparison comparison;
  private final Wording wording;
  private final Step objective;

  /** Each GPU's rows, in the order of the ranking. */
  private final Map<String, List<Outcome>> byGpu = new LinkedHashMap<>();

  public GpuTables(Comparison comparison) {
    this.comparison = comparison;
    this.wording = comparison.wording();
    this.objective = comparison.calculation().model().objective();
    for (Outcome row : comparison.ranking().outcomes()) {
      byGpu.computeIfAbsent(row.label(Option.GPU), gpu -> new ArrayList<>()).add(row);
    }
  }

  /**
   * Each GPU's best offer, which is the one in the {@link #chart}, and the spread among its
   * providers.
   *
   * @param details further columns. The data has them for the cheapest row, and readers see them
   *     for the best
   */
  public Table byGpu(List<Output> details) {
    List<Output> ofTheBest =
        details.stream()
            .filter(each -> !each.heading().isEmpty())
            .map(each -> each.named("best_" + each.id()))
            .toList();
    List<Output> ofTheLowest =
        details.stream().map(each -> new Output(each.id(), "", each.slot())).toList();
    return new Listing<GpuOffers>()
        .value("gpu", "GPU", its -> wording.value(Option.GPU, its.lowest()))
        .value("best_usd", "Best offer", its -> wording.value(objective, its.best()))
        .value("best_provider", "At", its -> wording.value(Option.PROVIDER, its.best()))
        .outputs(ofTheBest, (slot, its) -> wording.value(slot, its.best()))
        .value("estimated_as", "", its -> wording.value(Option.ESTIMATED_AS, its.lowest()))
        .value("lowest_usd", "", its -> wording.value(objective, its.lowest()))
        .value("lowest_provider", "", its -> wording.value(Option.PROVIDER, its.lowest()))
        .figure("median_usd", "Median listed", objective.unit(), GpuOffers::median)
        .value("highest_usd", "", its -> wording.value(objective, its.highest()))
        .value("highest_provider", "", its -> wording.value(Option.PROVIDER, its.highest()))
        .number("providers", "Providers", GpuOffers::providers)
        .outputs(ofTheLowest, (slot, its) -> wording.value(slot, its.lowest()))
        .value("tags", "", its -> wording.value(Option.WARNINGS, its.lowest()))
        .value("best_tags", "Notes", its -> cautions(its.best()))
        .table(
            "by_gpu",
            "Cost by GPU",
            Text.of(
                "The best offer is the cheapest with the fewest warnings. The order and the median count every listed price, each provider at its cheapest."),
            byGpu.values().stream().map(GpuOffers::of).toList());
  }

  private Value.Tags cautions(Outcome row) {
    return new Value.Tags(wording.tags(row).tags().stream().filter(Tag::setsApart).toList());
  }

  /** One GPU's best row, and the spread of its providers, each at its cheapest. */
  private record GpuOffers(
      Outcome best, Outcome lowest, Outcome highest, double median, int providers) {
    static GpuOffers of(List<Outcome> ranked) {
      Map<String, Outcome> cheapest = new LinkedHashMap<>();
      ranked.forEach(row -> cheapest.putIfAbsent(row.label(Option.PROVIDER), row));
      List<Outcome> rows = List.copyOf(cheapest.values());
      return new GpuOffers(
          Ranking.best(ranked).orElseThrow(),
          rows.get(0),
          rows.get(rows.size() - 1),
          Averages.median(rows.stream().mapToDouble(Outcome::objective)),
          rows.size());
    }
  }

  /** The best row of each of the cheapest GPUs, with its range. Absent where there are not two. */
  public Optional<Chart> chart(Quantity low, Quantity high) {
    if (byGpu.size() < 2) {
      return Optional.empty();
    }
    Outcome headline = comparison.headline().orElseThrow();
    List<Outcome> best =
        byGpu.values().stream()
            .flatMap(rows -> Ranking.best(rows).stream())
            .sorted(
                Comparator.<Outcome, Boolean>comparing(row -> row.penalty() > headline.penalty())
                    .thenComparingDouble(Outcome::objective))
            .limit(BARS)
            .sorted(Comparator.comparingDouble(Outcome::objective))
            .toList();
    List<Plot.Bar> bars =
        best.stream()
            .map(
                row ->
                    new Plot.Bar(
                        label(row, headline),
                        row.objective(),
                        row.value(low),
                        row.value(high),
                        row.equals(headline)))
            .toList();
    Outcome last = best.get(best.size() - 1);
    Text intro =
        Text.of(
                "The best offer for each GPU, from {} for the {} to {} for the {}.",
                wording.value(objective, best.get(0)),
                best.get(0).label(Option.GPU),
                wording.value(objective, last),
                last.label(Option.GPU))
            .then(
                best.stream().anyMatch(row -> !Double.isNaN(row.value(low)))
                    ? Text.of("The thin lines span the 80% range.")
                    : Text.EMPTY);
    return Optional.of(
        new Chart(
            "cost_by_gpu",
            "The cheapest GPUs",
            intro,
            new Plot.Bars(Plot.Axis.linear(objective.heading(), objective.unit()), bars)));
  }

  /** Says where a bar is ruled out, or is not on demand. */
  private static Text label(Outcome row, Outcome headline) {
    String gpu = row.label(Option.GPU);
    String pricing = row.label(Option.PRICING);
    if (row.penalty() > headline.penalty()) {
      return Text.of("{} (ruled out)", gpu);
    }
    return pricing.equals(Pricing.ON_DEMAND.id())
        ? Text.of("{}", gpu)
        : Text.of("{} ({})", gpu, pricing);
  }

  /**
   * The GPUs and offers left out, each with its reason.
   *
   * @param wayOut a sentence on what would make an excluded option work, or empty
   */
  public Table excluded(Function<Exclusion, String> wayOut) {

    SortedMap<String, List<Exclusion>> misses = new TreeMap<>();
    for (Exclusion miss : comparison.ranking().exclusions()) {
      misses.computeIfAbsent(miss.option().label(Option.GPU), gpu -> new ArrayList<>()).add(miss);
    }
    List<List<Value>> rows = new ArrayList<>();
    misses.forEach(
        (gpu, all) -> {
          Exclusion nearest = Collections.max(all, comparison.calculation().model().nearness());
          String scope = byGpu.containsKey(gpu) ? "Some offers only. " : "";
          rows.add(
              excludedRow(
                  gpu,
                  all.size(),
                  (scope + nearest.reason() + " " + wayOut.apply(nearest)).strip()));
        });
    List<String> wanted = comparison.calculation().gpus();
    Set<String> standIns =
        byGpu.values().stream()
            .map(each -> each.get(0).label(Option.ESTIMATED_AS))
            .collect(Collectors.toSet());
    for (Gpu gpu : comparison.scenario().catalog().gpus()) {
      String name = gpu.name();
      if ((wanted.isEmpty() || wanted.contains(name))
          && !byGpu.containsKey(name)
          && !standIns.contains(name)
          && !misses.containsKey(name)) {
        rows.add(
            excludedRow(
                name,
                0,
                "No offer under this name has the pricing, provider and region asked for."));
      }
    }
    return new Table(
        "excluded",
        "GPUs left out",
        Text.of(
            rows.isEmpty()
                ? "None: every GPU asked for has a row."
                : "These have no cost here, which is not the same as costing nothing."),
        List.of(
            new Column("gpu", "GPU"),
            new Column("offers", "Offers"),
            new Column("reason", "Reason")),
        rows);
  }

  private static List<Value> excludedRow(String gpu, int offers, String reason) {
    return List.of(new Value.Words(gpu), Figure.number(offers), new Value.Words(reason));
  }
}
