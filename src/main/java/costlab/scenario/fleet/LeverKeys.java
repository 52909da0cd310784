package costlab.scenario.fleet;

import static costlab.formula.Units.NUMBER;
import static costlab.formula.Units.SHARE;
import static costlab.formula.Units.USD_PER_GPU_HOUR;

import costlab.formula.Range;
import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.NameType;
import costlab.keys.Values;

/** The keys under {@code levers}. Each lever is an assumption, and is off unless it is given. */
final class LeverKeys {
  static final Key<Double> HEADROOM =
      Key.number(
              "headroom",
              "headroom",
              SHARE,
              Range.SHARE_OR_ZERO,
              "Added to a row's memory and utilisation before it is fitted to a smaller GPU or a part of one.")
          .byDefault("20%");

  static final Key<String> SMALLER_GPU = Key.of("gpu", NameType.GPU, "The smaller GPU.").required();
  static final Key<Double> SPEED =
      Key.number(
              "relative_speed",
              "relative speed",
              SHARE,
              Range.SHARE.from(0.01),
              "Its speed on this work, as a share of that of the fleet's GPU.")
          .required();
  static final Key<Double> SMALLER_PRICE =
      Key.number(
          "usd_per_gpu_hour",
          "price of the smaller GPU",
          USD_PER_GPU_HOUR,
          Range.POSITIVE,
          "Its on-demand price; the catalog's lowest for one GPU if not given.");
  static final Key<Values> RIGHT_SIZING =
      Key.of(
          "right_sizing",
          GroupType.of(SMALLER_GPU, SPEED, SMALLER_PRICE),
          "Moves work that fits a smaller GPU's memory on to it.");

  static final Key<Boolean> MIG =
      Key.flag("mig", "MIG", "Puts work that fits a MIG partition into one.");

  static final Key<Double> JOBS =
      Key.number(
              "jobs_per_gpu",
              "jobs on a GPU",
              NUMBER,
              Range.COUNT.from(2).upTo(100),
              "The most jobs that may share one GPU.")
          .required();
  static final Key<Values> TIME_SLICING =
      Key.of(
          "time_slicing",
          GroupType.of(JOBS),
          "Lets light jobs take turns on one GPU, with no memory isolation.");

  static final Key<Double> IDLE_BELOW =
      Key.number(
              "idle_below",
              "idle threshold",
              SHARE,
              Range.SHARE,
              "GPUs whose utilisation is below this are released.")
          .required();
  static final Key<Values> SCALE_DOWN =
      Key.of("scale_down", GroupType.of(IDLE_BELOW), "Releases GPUs that are held but idle.");

  static final Key<Double> SERVING_SHARE =
      Key.number(
              "share",
              "share that serves requests",
              SHARE,
              Range.SHARE,
              "The share of the demand that serves requests.")
          .required();
  static final Key<Double> HIT_RATE =
      Key.number(
              "cache_hit_rate",
              "cache hit rate",
              SHARE,
              Range.SHARE_OR_ZERO,
              "The share of that work which a cache saves.")
          .byDefault("0%");
  static final Key<Double> SPEEDUP =
      Key.number(
              "batching_speedup",
              "speed-up from batching",
              NUMBER,
              Range.POSITIVE.from(1).upTo(100),
              "How many times more work a GPU does with batching.")
          .byDefault("1");
  static final Key<Values> CACHING =
      Key.of(
          "caching_and_batching",
          GroupType.of(SERVING_SHARE, HIT_RATE, SPEEDUP),
          "Serves the same requests with less GPU time.");

  static final Key<Values> LEVERS =
      Key.of(
          "levers",
          GroupType.of(RIGHT_SIZING, MIG, TIME_SLICING, SCALE_DOWN, CACHING, HEADROOM),
          "Ways to need less, tried in turn. They have a table of their own, and do not change the answer.");

  private LeverKeys() {}

  /** Whether a key under {@code levers} has any effect as they stand. */
  static boolean isInUse(String name, Values levers) {
    return name.equals(MIG.name())
        ? levers.get(MIG)
        : name.equals(HEADROOM.name()) || levers.isStated(Key.text(name, ""));
  }
}
