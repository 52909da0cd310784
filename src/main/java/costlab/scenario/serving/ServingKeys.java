package costlab.scenario.serving;

import static costlab.scenario.serving.Serving.SHEET;

import costlab.formula.Range;
import costlab.formula.Units;
import costlab.keys.Key;
import costlab.keys.ListType;
import costlab.keys.NumberType;
import costlab.scenario.Hosted;
import costlab.scenario.Market;
import costlab.scenario.MeasuredRates;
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
              List.of(MeasuredRates.KEY, Hosted.API_PRICE),
              SHEET.keys("billing", "hours_per_month"),
              Market.KEYS)
          .flatMap(List::stream)
          .toList();

  private ServingKeys() {}
}
