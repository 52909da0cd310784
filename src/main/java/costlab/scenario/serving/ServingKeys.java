package costlab.scenario.serving;

import static costlab.scenario.serving.Serving.SHEET;

import costlab.formula.Range;
import costlab.formula.Units;
import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.ListType;
import costlab.keys.NameType;
import costlab.keys.NumberType;
import costlab.keys.Values;
import costlab.scenario.Hosted;
import costlab.scenario.Market;
import costlab.scenario.Shape;
import java.util.List;
import java.util.stream.Stream;

/** The keys of a serving scenario. Those that are inputs are declared in its sheets. */
final class ServingKeys {
  static final Key<Double> LOAD = SHEET.number("requests_per_second");
  static final Key<Double> PEAK = SHEET.number("peak_requests_per_second");
  static final Key<List<Double>> PROFILE =
      Key.of(
              "hourly_profile",
              new ListType<>(new NumberType(Units.NUMBER, Range.NOT_NEGATIVE)),
              "The load in each of a day's 24 hours from midnight, on any scale. It is scaled to"
                  + " average requests_per_second.")
          .insteadOf(PEAK.name());

  static final Key<Double> REPLICA_GPUS = SHEET.number("gpus_per_replica");
  static final Key<Double> MIN_REPLICAS = SHEET.number("min_replicas");

  static final Key<String> MEASURED_GPU =
      Key.of("gpu", NameType.GPU, "The GPU that was measured.").required();
  static final Key<Double> MEASURED_GPUS =
      Key.number(
              "gpus_per_replica",
              "GPUs in the measured replica",
              Units.GPUS,
              Range.COUNT,
              "The GPUs that gave this rate together.")
          .byDefault("1");
  static final Key<Double> MEASURED_RATE = SHEET.number("output_tokens_per_second");
  static final Key<Double> MEASURED_INPUT =
      Key.number(
          "input_tokens",
          "input tokens, as measured",
          Units.TOKENS,
          Range.POSITIVE,
          "In the run's average request; the scenario's if not given.");
  static final Key<Double> MEASURED_OUTPUT =
      Key.number(
          "output_tokens",
          "output tokens, as measured",
          Units.TOKENS,
          Range.POSITIVE,
          "In the run's average reply; the scenario's if not given.");
  static final Key<Double> MEASURED_BATCH =
      Key.number(
          "concurrency",
          "requests at once, as measured",
          Units.NUMBER,
          Range.COUNT,
          "The most requests in flight, where the run was not at full load.");
  static final Key<List<Values>> MEASURED =
      Key.of(
          "measured",
          new ListType<>(
              GroupType.of(
                  MEASURED_GPU,
                  MEASURED_GPUS,
                  MEASURED_RATE,
                  MEASURED_INPUT,
                  MEASURED_OUTPUT,
                  MEASURED_BATCH)),
          "Your own measurements. Each is used as it is on its GPU at its lengths, and corrects the estimate elsewhere.");

  static final List<Key<?>> ALL =
      Stream.<List<Key<?>>>of(
              Shape.KEYS,
              List.of(LOAD),
              SHEET.keys(
                  "input_tokens", "output_tokens", "precision", "kv_precision", "weights_gb"),
              List.of(PEAK, PROFILE),
              SHEET.keys(
                  "target_utilization", "min_tokens_per_second_per_user", "max_prefill_seconds"),
              SHEET.keys("min_replicas", "spare_replicas", "gpus_per_replica", "max_batch"),
              SHEET.keys("cache_hit_rate", "prefix_cache_hit_rate"),
              SHEET.keys("sliding_window", "sliding_window_layers", "gpu_memory_utilization"),
              SHEET.keys("cold_start_seconds", "keep_warm_seconds"),
              List.of(MEASURED, Hosted.API_PRICE),
              SHEET.keys("billing", "hours_per_month"),
              Market.KEYS)
          .flatMap(List::stream)
          .toList();

  private ServingKeys() {}
}
