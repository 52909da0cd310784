package costlab.scenario.fleet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;

/**
 * What the GPUs are doing in each stretch of time, with no names and no dates.
 *
 * @param hours the length of each stretch
 */
@SuppressWarnings("ArrayRecordComponent") // There may be very many, and none is compared.
record Workloads(double[] hours, List<Use> uses) {
  static final Workloads NONE = new Workloads(new double[0], List.of());

  /** Some GPUs with one load. Utilisation and memory are for each GPU, and NaN where unknown. */
  record Use(int stretch, double gpus, double utilization, double memoryGb) {
    Use in(int other) {
      return new Use(other, gpus, utilization, memoryGb);
    }
  }

  private static final Comparator<Use> BY_LOAD =
      Comparator.comparingDouble(Use::utilization)
          .thenComparingDouble(Use::memoryGb)
          .thenComparingDouble(Use::gpus);

  double totalHours() {
    return Arrays.stream(hours).sum();
  }

  boolean states(ToDoubleFunction<Use> figure) {
    return uses.stream().anyMatch(use -> !Double.isNaN(figure.applyAsDouble(use)));
  }

  /** The load where each use, by its index, needs so many GPUs. */
  LoadCurve curve(IntToDoubleFunction gpusOfUse) {
    double[] gpus = new double[hours.length];
    for (int i = 0; i < uses.size(); i++) {
      gpus[uses.get(i).stretch()] += gpusOfUse.applyAsDouble(i);
    }
    return LoadCurve.of(gpus, hours);
  }

  /**
   * Stretches that are alike become one, and all go in order of size, which hides when they were.
   */
  Workloads merged() {
    Map<List<Use>, Double> alike = new LinkedHashMap<>();
    List<List<Use>> mixes = mixes();
    for (int stretch = 0; stretch < hours.length; stretch++) {
      alike.merge(mixes.get(stretch), hours[stretch], Double::sum);
    }
    List<Map.Entry<List<Use>, Double>> bySize = new ArrayList<>(alike.entrySet());
    bySize.sort(
        Comparator.comparingDouble(mix -> mix.getKey().stream().mapToDouble(Use::gpus).sum()));
    return of(bySize);
  }

  /** Of stretches in order of size, the middle one of each of so many equal shares of the time. */
  Workloads sampled(int shares) {
    List<List<Use>> mixes = mixes();
    double share = totalHours() / shares;
    List<Map.Entry<List<Use>, Double>> sample = new ArrayList<>();
    double elapsed = 0;
    for (int stretch = 0; stretch < hours.length; stretch++) {
      elapsed += hours[stretch];
      while (sample.size() < shares && (sample.size() + 0.5) * share <= elapsed) {
        sample.add(Map.entry(mixes.get(stretch), share));
      }
    }
    return of(sample);
  }

  /** The uses of each stretch, in a form that is equal for stretches that are alike. */
  private List<List<Use>> mixes() {
    List<List<Use>> mixes = new ArrayList<>();
    Arrays.stream(hours).forEach(unused -> mixes.add(new ArrayList<>()));
    uses.forEach(use -> mixes.get(use.stretch()).add(use.in(0)));
    mixes.forEach(mix -> mix.sort(BY_LOAD));
    return mixes;
  }

  private static Workloads of(List<Map.Entry<List<Use>, Double>> mixes) {
    List<Use> uses = new ArrayList<>();
    for (int stretch = 0; stretch < mixes.size(); stretch++) {
      for (Use use : mixes.get(stretch).getKey()) {
        uses.add(use.in(stretch));
      }
    }
    return new Workloads(mixes.stream().mapToDouble(Map.Entry::getValue).toArray(), uses);
  }
}
