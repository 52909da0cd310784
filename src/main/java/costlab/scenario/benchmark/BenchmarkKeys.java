package costlab.scenario.benchmark;

import static costlab.formula.Units.USD_PER_HOUR;

import costlab.formula.Range;
import costlab.keys.ChoiceType;
import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.ListType;
import costlab.keys.NameType;
import costlab.keys.PlainType;
import costlab.keys.Values;
import costlab.scenario.Market;
import costlab.scenario.Price;
import costlab.sheet.FormulaSheet;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The keys of a benchmark file. Those for each measure's figure and work are in {@link Metric}. */
final class BenchmarkKeys {
  /** With its names as they are written, and not yet in a measure's words. */
  static final FormulaSheet SHEET = FormulaSheet.named("benchmark/report");

  static final Key<String> MEASURE =
      Key.of(
              "measure",
              new ChoiceType(Stream.of(Metric.values()).map(Metric::id).toList()),
              "What every result gives: score, tokens_per_second, minutes_per_run,"
                  + " images_per_second or iterations_per_second.")
          .required();
  static final Key<String> BASELINE =
      Key.text("baseline", "The name of the result that scores 100, or the figure that does.");
  static final Key<String> BILLING = SHEET.choice("billing");
  static final Key<String> TOKENS_COUNTED =
      Key.of(
          "tokens_counted",
          new ChoiceType(List.of("output", "input", "all")),
          "With tokens_per_second: which tokens the rates count.");

  // These three stand in a result, or at the top for every result.
  static final Key<String> MEASURED_BY =
      Key.text("measured_by", "Who ran the benchmark and vouches for it; unverified if not given.");
  static final Key<String> SOURCE =
      Key.text("source", "Where the figure was published: a title or an address.");
  static final Key<Double> PEAK_MEMORY = SHEET.number("peak_memory_gb");

  static final Key<String> NAME =
      Key.text("name", "What to call the result; its GPU if not given.");
  static final Key<String> GPU =
      Key.of("gpu", NameType.GPU, "With no usd_per_hour, it is priced at every offer of this GPU.");
  static final Key<Double> GPU_COUNT = SHEET.number("gpu_count");
  static final Key<Double> PRICE =
      Key.number(
          "usd_per_hour",
          "price",
          USD_PER_HOUR,
          Range.POSITIVE,
          "The result's own price, for all its GPUs together.");
  static final Key<String> PROVIDER =
      Key.of(
          "provider",
          NameType.PROVIDER,
          "Whose price it is: brings that provider's tie and billing terms.");
  static final Key<String> PRICING =
      Key.of(
          "pricing",
          Price.PRICING_TYPE,
          "The kind of its own price (on-demand if not given), or of the offers to price it at.");
  static final Key<LocalDate> OBSERVED_ON =
      Key.of("observed_on", PlainType.DATE, "The date of its own price.");
  static final Key<Double> UP_TO = SHEET.number("up_to");

  static final Key<List<Values>> RESULTS =
      Key.of("results", new ListType<>(new GroupType(resultKeys())), "What was measured.")
          .required();

  static final List<Key<?>> ALL = all();

  private BenchmarkKeys() {}

  private static List<Key<?>> resultKeys() {
    List<Key<?>> keys = new ArrayList<>(List.of(NAME, GPU, GPU_COUNT));
    Stream.of(Metric.values()).forEach(measure -> keys.add(measure.figure));
    keys.addAll(
        List.of(UP_TO, PRICE, PROVIDER, PRICING, OBSERVED_ON, PEAK_MEMORY, MEASURED_BY, SOURCE));
    return List.copyOf(keys);
  }

  private static List<Key<?>> all() {
    List<Key<?>> keys = new ArrayList<>(List.of(MEASURE, RESULTS, BASELINE, TOKENS_COUNTED));
    Stream.of(Metric.values()).forEach(measure -> keys.add(measure.work));
    keys.addAll(List.of(PEAK_MEMORY, MEASURED_BY, SOURCE, BILLING));
    keys.addAll(Market.OFFER_KEYS);
    return List.copyOf(keys);
  }
}
