package costlab.scenario.serving;

import static costlab.formula.Units.GPUS;
import static costlab.formula.Units.HOURS;
import static costlab.formula.Units.NUMBER;
import static costlab.formula.Units.SECONDS;
import static costlab.formula.Units.SHARE;
import static costlab.formula.Units.TOKENS;
import static costlab.formula.Units.USD;

import costlab.formula.Range;
import costlab.formula.Unit;
import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.ListType;
import costlab.keys.NameType;
import costlab.keys.NumberType;
import costlab.keys.Values;
import costlab.scenario.Billing;
import costlab.scenario.Market;
import costlab.scenario.Shape;
import java.util.List;
import java.util.stream.Stream;

/** The keys of a serving scenario. */
public final class ServingKeys {
  static final Unit REQUESTS = Unit.count("request", "requests");
  static final Unit REPLICAS = Unit.count("replica", "replicas");
  static final Unit REQUESTS_PER_SECOND = REQUESTS.per(SECONDS);
  static final Unit OUTPUT_RATE = TOKENS.called("output token", "output tokens").per(SECONDS);
  static final Unit MILLION_TOKENS = Unit.base("million tokens", "million tokens");

  private static final List<String> PRECISIONS =
      List.of("bf16", "fp16", "fp8", "int8", "fp4", "int4", "fp32");

  public static final Key<String> PRECISION =
      Key.choice(
              "precision",
              "precision of the weights",
              PRECISIONS,
              "Of the weights. fp8 and fp4 also speed up the arithmetic where the GPU has them.")
          .byDefault("bf16");
  public static final Key<String> KV_PRECISION =
      Key.choice(
              "kv_precision",
              "precision of the KV cache",
              PRECISIONS,
              "Of the cached keys and values.")
          .byDefault("bf16");
  static final Key<Double> WINDOW =
      Key.number(
          "sliding_window",
          "sliding window",
          TOKENS,
          Range.COUNT,
          "How far back a windowed layer looks. A model with sliding-window attention needs it.");
  static final Key<Double> WINDOWED_LAYERS =
      Key.number(
              "sliding_window_layers",
              "share of layers with the window",
              SHARE,
              Range.SHARE,
              "The other layers attend to the whole request.")
          .byDefault("100%");

  static final Key<Double> LOAD =
      Key.number(
              "requests_per_second",
              "average load",
              REQUESTS_PER_SECOND,
              Range.POSITIVE,
              "The average over the whole month.")
          .required();
  static final Key<Double> PEAK =
      Key.number(
          "peak_requests_per_second",
          "peak load",
          REQUESTS_PER_SECOND,
          Range.POSITIVE,
          "The load that the replicas must carry; the average if not given.");
  static final Key<List<Double>> PROFILE =
      Key.of(
              "hourly_profile",
              new ListType<>(new NumberType(NUMBER, Range.NOT_NEGATIVE)),
              "The load in each of a day's 24 hours from midnight, on any scale. It is scaled to"
                  + " average requests_per_second.")
          .insteadOf(PEAK.name());
  public static final Key<Double> INPUT =
      Key.number(
              "input_tokens",
              "input tokens",
              TOKENS,
              Range.POSITIVE.from(1),
              "In an average request.")
          .required();
  public static final Key<Double> OUTPUT =
      Key.number(
              "output_tokens",
              "output tokens",
              TOKENS,
              Range.POSITIVE.from(1),
              "In an average reply.")
          .required();
  static final Key<Double> CACHE_HITS =
      Key.number(
              "cache_hit_rate",
              "response cache hit rate",
              SHARE,
              Range.SHARE_OR_ZERO,
              "The share of requests that are answered from a cache and never reach a GPU.")
          .byDefault("0%");
  static final Key<Double> PREFIX_HITS =
      Key.number(
              "prefix_cache_hit_rate",
              "prefix cache hit rate",
              SHARE,
              Range.SHARE_OR_ZERO,
              "The share of each prompt that has been read before. It does not change a measured rate.")
          .byDefault("0%");

  static final Key<Double> UTILISATION =
      Key.number(
              "target_utilization",
              "target utilisation",
              SHARE,
              Range.SHARE,
              "How full the replicas may run at the peak. The rest absorbs bursts.")
          .byDefault("70%");
  static final Key<Double> MIN_REPLICAS =
      Key.number(
              "min_replicas",
              "fewest replicas",
              REPLICAS,
              Range.COUNT,
              "Kept running whatever the load.")
          .byDefault("1");
  static final Key<Double> SPARE_REPLICAS =
      Key.number(
              "spare_replicas",
              "spare replicas",
              REPLICAS,
              Range.COUNT_OR_ZERO,
              "Kept running on top, so that the load is still carried when some fail.")
          .byDefault("0");
  public static final Key<Double> FLOOR =
      Key.number(
              "min_tokens_per_second_per_user",
              "floor for each user",
              OUTPUT_RATE,
              Range.NOT_NEGATIVE,
              "The slowest that a reply may stream, which limits the batch; 0 for no floor. It is"
                  + " not applied to a measured rate.")
          .byDefault("20");
  public static final Key<Double> MAX_BATCH =
      Key.number(
          "max_batch",
          "cap on the batch",
          REQUESTS,
          Range.COUNT,
          "The most requests that a replica works on at once, where the engine sets a limit.");
  static final Key<Double> REPLICA_GPUS =
      Key.number(
          "gpus_per_replica",
          "GPUs for each replica",
          GPUS,
          Range.COUNT,
          "If not given, each offer gets the cheapest of 1, 2, 4 and 8 within one instance.");
  static final Key<Double> MONTH =
      Key.number(
          "hours_per_month",
          "length of a month",
          HOURS,
          Range.POSITIVE.upTo(744),
          "In place of the lab's, which is 730 unless lab.yaml says otherwise.");

  static final Key<Double> API_INPUT =
      Key.number(
              "input_usd_per_million",
              "API price for input",
              USD.per(MILLION_TOKENS),
              Range.NOT_NEGATIVE,
              "For a million input tokens.")
          .required();
  static final Key<Double> API_OUTPUT =
      Key.number(
              "output_usd_per_million",
              "API price for output",
              USD.per(MILLION_TOKENS),
              Range.POSITIVE,
              "For a million output tokens.")
          .required();
  static final Key<Values> API_PRICE =
      Key.of(
          "api_price",
          GroupType.of(API_INPUT, API_OUTPUT),
          "A per-token price to compare renting with. The page calls it an assumption.");

  static final Key<String> MEASURED_GPU =
      Key.of("gpu", NameType.GPU, "The GPU that was measured.").required();
  static final Key<Double> MEASURED_GPUS =
      Key.number(
              "gpus_per_replica",
              "GPUs in the measured replica",
              GPUS,
              Range.COUNT,
              "The GPUs that gave this rate together.")
          .byDefault("1");
  static final Key<Double> MEASURED_RATE =
      Key.number(
              "output_tokens_per_second",
              "measured throughput",
              OUTPUT_RATE,
              Range.POSITIVE,
              "Output tokens only, for the whole replica at full load.")
          .required();
  static final Key<List<Values>> MEASURED =
      Key.of(
          "measured",
          new ListType<>(GroupType.of(MEASURED_GPU, MEASURED_GPUS, MEASURED_RATE)),
          "Your own measurements at these request lengths, which override the estimates for those GPUs.");

  static final List<Key<?>> ALL =
      Stream.of(
              Shape.KEYS,
              List.<Key<?>>of(
                  LOAD,
                  INPUT,
                  OUTPUT,
                  PRECISION,
                  KV_PRECISION,
                  PEAK,
                  PROFILE,
                  UTILISATION,
                  FLOOR,
                  MIN_REPLICAS,
                  SPARE_REPLICAS,
                  REPLICA_GPUS,
                  MAX_BATCH,
                  CACHE_HITS,
                  PREFIX_HITS,
                  WINDOW,
                  WINDOWED_LAYERS,
                  MEASURED,
                  API_PRICE,
                  Billing.MODE,
                  MONTH),
              Market.KEYS)
          .flatMap(List::stream)
          .toList();

  private ServingKeys() {}
}
