package costlab.scenario.benchmark;

import static costlab.scenario.benchmark.BenchmarkKeys.SHEET;

import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.TagRule;
import costlab.report.Listing;
import costlab.report.Table;
import costlab.report.Text;
import costlab.scenario.Comparison;
import costlab.scenario.Market;
import costlab.scenario.Wording;
import costlab.sheet.FormulaSheet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The results whose peak memory would fit a GPU that costs less by the hour. */
final class CheaperGpus {
  /** A result at its best price, and on the cheapest GPU that would hold it. */
  private record Downgrade(Outcome measured, Outcome cheaper) {}

  private final Benchmark benchmark;
  private final Comparison comparison;
  private final Wording wording;
  private final Market market;
  private final List<Downgrade> swaps = new ArrayList<>();

  CheaperGpus(
      Benchmark benchmark, Comparison comparison, Candidates candidates, List<Outcome> best) {
    this.benchmark = benchmark;
    this.comparison = comparison;
    this.wording = comparison.wording();
    this.market = candidates.market();
    for (Outcome row : best) {
      if (!Double.isNaN(benchmark.resultOf(row).peakMemoryGb())) {
        comparison.calculation().among(candidates.inPlaceOf(row)).rank().outcomes().stream()
            .filter(other -> isCheaperGpu(other, row))
            .min(Comparator.comparingDouble(other -> other.value(BenchmarkModel.HOURLY)))
            .ifPresent(other -> swaps.add(new Downgrade(row, other)));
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
        .map(swap -> wording.say(SHEET.phrase("would_also_fit"), swap.cheaper()));
  }

  Optional<Table> table() {
    if (swaps.isEmpty()) {
      return Optional.empty();
    }
    List<TagRule> onPrices = FormulaSheet.named("price").tags();
    Text intro =
        Text.of(
            "The cheapest GPU by the hour that holds each result's peak memory, and that could win under its provider's billing. It is better"
                + " value only if it reaches the share of the speed shown.");
    return Optional.of(
        new Listing<Downgrade>()
            .value("name", "Result", swap -> wording.name(swap.measured()))
            .outputs(
                SHEET.columns("cheaper_gpus"), (slot, swap) -> wording.value(slot, swap.cheaper()))
            .flag("measured", "Measured here", swap -> isMeasured(swap.cheaper()))
            .value(
                "observed_on",
                "Price date",
                swap -> wording.value(Option.OBSERVED_ON, swap.cheaper()))
            .value(
                "tags",
                "Notes on its price",
                swap -> Wording.tags(onPrices, swap.cheaper().evaluation()))
            .table("cheaper_gpus", "Results that would fit a cheaper GPU", intro, swaps));
  }

  /** Leaves out what could not simply be rented in its place. */
  private boolean isCheaperGpu(Outcome other, Outcome row) {
    return other.penalty() == 0
        && (other.holds(BenchmarkModel.ON_DEMAND)
            || other.label(Option.PRICING).equals(row.label(Option.PRICING)))
        && other.holds(SHEET.step("is_cheaper_and_fits"))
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
