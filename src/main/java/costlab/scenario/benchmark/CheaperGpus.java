package costlab.scenario.benchmark;

import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Comparison;
import costlab.scenario.Market;
import costlab.scenario.Price;
import costlab.scenario.Specs;
import costlab.scenario.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The results whose peak memory would fit a GPU that costs less by the hour. */
final class CheaperGpus {
  /** A result at its best price, and on the cheapest GPU that would hold it. */
  private record Swap(Outcome measured, Outcome cheaper) {
    /** The share of the measured speed at which the two are equal value. */
    Figure breakEven() {
      return Figure.share(cheaper.value(Worth.HOURLY) / measured.value(Worth.HOURLY));
    }
  }

  private final Benchmark benchmark;
  private final Comparison comparison;
  private final Wording wording;
  private final Market market;
  private final List<Swap> swaps = new ArrayList<>();

  CheaperGpus(
      Benchmark benchmark, Comparison comparison, Candidates candidates, List<Outcome> best) {
    this.benchmark = benchmark;
    this.comparison = comparison;
    this.wording = comparison.wording();
    this.market = candidates.market();
    for (Outcome row : best) {
      Result result = benchmark.resultOf(row);
      if (!Double.isNaN(result.peakMemoryGb())) {
        comparison.calculation().among(candidates.onAnyGpu(result)).rank().outcomes().stream()
            .filter(other -> isCheaperGpu(other, row))
            .min(Comparator.comparingDouble(other -> other.value(Worth.HOURLY)))
            .ifPresent(other -> swaps.add(new Swap(row, other)));
      }
    }
  }

  /** The offers named, for their credits. */
  List<Option> options() {
    return swaps.stream().map(swap -> swap.cheaper().option()).toList();
  }

  /** Says so where the headline would fit a cheaper GPU that no result has tried. */
  Optional<Text> caveat() {
    return swaps.stream()
        .filter(swap -> comparison.headline().filter(swap.measured()::equals).isPresent())
        .filter(swap -> !isMeasured(swap.cheaper()))
        .findFirst()
        .map(
            swap ->
                wording
                    .say(
                        swap.cheaper(),
                        "Its {} would also fit the {} at {}, for {}.",
                        BenchmarkModel.PEAK_MEMORY,
                        Option.GPU,
                        Option.PROVIDER,
                        Worth.HOURLY)
                    .then(
                        Text.of(
                            "That was not measured, and is better value if it reaches {} of the"
                                + " speed.",
                            swap.breakEven())));
  }

  Optional<Table> table() {
    if (swaps.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Table(
            "cheaper_gpus",
            "Results that would fit a cheaper GPU",
            Text.of(
                "The cheapest GPU by the hour that holds each result's peak memory. It is better"
                    + " value only if it reaches the share of the speed shown."),
            List.of(
                new Column("name", "Result"),
                new Column("gpu", "Would fit"),
                new Column("usd_per_hour", "Per hour"),
                new Column("break_even_speed", "Speed needed"),
                new Column("provider", "Provider"),
                new Column("peak_memory_gb", "GB used"),
                new Column("vram_gb", "GB it has"),
                new Column("measured", "Measured here"),
                new Column("observed_on", "Price date"),
                new Column("tags", "Notes on its price")),
            swaps.stream().map(this::row).toList()));
  }

  private List<Value> row(Swap swap) {
    Outcome cheaper = swap.cheaper();
    return List.of(
        wording.name(swap.measured()),
        wording.value(Option.GPU, cheaper),
        wording.value(Worth.HOURLY, cheaper),
        swap.breakEven(),
        wording.value(Option.PROVIDER, cheaper),
        wording.value(BenchmarkModel.PEAK_MEMORY, cheaper),
        wording.value(Specs.MEMORY, cheaper),
        new Value.Flag(isMeasured(cheaper)),
        wording.value(Option.OBSERVED_ON, cheaper),
        Wording.tags(Price.TAGS, cheaper.evaluation()));
  }

  /** Leaves out what could not simply be rented in its place. */
  private boolean isCheaperGpu(Outcome other, Outcome row) {
    return other.demerits() == 0
        && (other.holds(BenchmarkModel.ON_DEMAND)
            || other.label(Option.PRICING).equals(row.label(Option.PRICING)))
        && other.value(Specs.MEMORY) >= other.value(BenchmarkModel.PEAK_MEMORY)
        && (!other.holds(Specs.NOT_CUDA) || row.holds(Specs.NOT_CUDA))
        && other.value(Worth.HOURLY) < row.value(Worth.HOURLY)
        && !isOn(benchmark.resultOf(row), other);
  }

  private boolean isMeasured(Outcome offer) {
    return benchmark.results().stream().anyMatch(result -> isOn(result, offer));
  }

  private boolean isOn(Result result, Outcome offer) {
    String gpu = offer.label(Option.GPU);
    return result.gpu().isEmpty()
        ? result.name().equalsIgnoreCase(gpu)
        : market.namesOf(result.gpu()).contains(gpu);
  }
}
