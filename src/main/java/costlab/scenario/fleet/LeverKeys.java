package costlab.scenario.fleet;

import static costlab.scenario.fleet.Fleet.SHEET;

import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.NameType;
import costlab.keys.Values;

/** The keys under {@code levers}. Each lever is an assumption, and is off unless it is given. */
final class LeverKeys {
  static final Key<Double> HEADROOM = SHEET.number("headroom");

  static final Key<String> SMALLER_GPU = Key.of("gpu", NameType.GPU, "The smaller GPU.").required();
  static final Key<Double> SPEED = SHEET.number("relative_speed");
  static final Key<Double> SMALLER_PRICE =
      SHEET.number("smaller_usd_per_gpu_hour").named("usd_per_gpu_hour");
  static final Key<Values> RIGHT_SIZING =
      Key.of(
          "right_sizing",
          GroupType.of(SMALLER_GPU, SPEED, SMALLER_PRICE),
          "Moves work that fits a smaller GPU's memory on to it.");

  static final Key<Boolean> MIG = SHEET.flag("mig");

  static final Key<Values> TIME_SLICING =
      Key.of(
          "time_slicing",
          GroupType.of(SHEET.number("jobs_per_gpu")),
          "Lets light jobs take turns on one GPU, with no memory isolation.");

  static final Key<Values> SCALE_DOWN =
      Key.of(
          "scale_down",
          GroupType.of(SHEET.number("idle_below")),
          "Releases GPUs that are held but idle.");

  static final Key<Double> SERVING_SHARE = SHEET.number("serving_share").named("share");
  static final Key<Values> CACHING =
      Key.of(
          "caching_and_batching",
          GroupType.of(
              SERVING_SHARE, SHEET.number("cache_hit_rate"), SHEET.number("batching_speedup")),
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
