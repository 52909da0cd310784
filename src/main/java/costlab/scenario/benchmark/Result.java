package costlab.scenario.benchmark;

import costlab.formula.Slot;
import costlab.keys.Values;
import costlab.ranking.Option;

/**
 * One entry of {@code results}.
 *
 * @param number its place in the file, from 1
 * @param shared the scenario's keys, some of which stand for every result
 */
record Result(int number, Values keys, Values shared) {
  /** Which result a row of the ranking prices. */
  static final Slot.Label NUMBER = new Slot.Label("result");

  String name() {
    return nameOn(gpu());
  }

  /** An unnamed result of a family takes the name of each variant that it is priced on. */
  String nameOn(String gpu) {
    String name = keys.text(BenchmarkKeys.NAME);
    if (!name.isBlank()) {
      return name;
    }
    return gpuCount() > 1 && !gpu.isEmpty() ? gpuCount() + " × " + gpu : gpu;
  }

  String gpu() {
    return keys.text(BenchmarkKeys.GPU);
  }

  int gpuCount() {
    return keys.get(BenchmarkKeys.GPU_COUNT).intValue();
  }

  String provider() {
    return keys.text(BenchmarkKeys.PROVIDER);
  }

  boolean hasOwnPrice() {
    return keys.isStated(BenchmarkKeys.PRICE);
  }

  boolean isRange() {
    return keys.isStated(BenchmarkKeys.UP_TO);
  }

  /** A result with a source of its own is not covered by the scenario's {@code measured_by}. */
  String measuredBy() {
    return credit().text(BenchmarkKeys.MEASURED_BY).strip();
  }

  String source() {
    return credit().text(BenchmarkKeys.SOURCE).strip();
  }

  /** Who measured it, as a table says. */
  String vouchedBy() {
    if (!measuredBy().isEmpty()) {
      return measuredBy();
    }
    return source().isEmpty() ? "unverified" : "a third party; unverified";
  }

  /** NaN where it is not given. */
  double peakMemoryGb() {
    return keys.find(BenchmarkKeys.PEAK_MEMORY).orElse(shared.number(BenchmarkKeys.PEAK_MEMORY));
  }

  String label() {
    return Integer.toString(number);
  }

  boolean isPricedBy(Option option) {
    return option.label(NUMBER).equals(label());
  }

  private Values credit() {
    return keys.isStated(BenchmarkKeys.MEASURED_BY) || keys.isStated(BenchmarkKeys.SOURCE)
        ? keys
        : shared;
  }
}
