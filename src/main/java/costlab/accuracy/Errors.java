package costlab.accuracy;

import costlab.scenario.Fit;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** How wrong some estimates were. Each figure is NaN where no run was scored. */
record Errors(List<Score> scores) {
  /** With fewer runs, a 10th percentile says nothing. */
  private static final int FEWEST_FOR_A_RANGE = 10;

  Errors {
    scores = scores.stream().filter(Score::isScored).toList();
  }

  Errors where(Predicate<Run> holds) {
    return new Errors(scores.stream().filter(score -> holds.test(score.run())).toList());
  }

  SortedMap<String, Errors> by(Function<Run, String> key) {
    SortedMap<String, Errors> groups = new TreeMap<>();
    scores.stream()
        .collect(Collectors.groupingBy(score -> key.apply(score.run())))
        .forEach((name, group) -> groups.put(name, new Errors(group)));
    return groups;
  }

  int count() {
    return scores.size();
  }

  double median() {
    return percentile(Score::error, 0.5);
  }

  double ninetieth() {
    return percentile(Score::error, 0.9);
  }

  double medianRatio() {
    return percentile(Score::ratio, 0.5);
  }

  double inRange() {
    return share(Score::isInRange);
  }

  /** The share of runs that needed over 10% more than the high end. */
  double shortfall() {
    return share(score -> score.run().measured() > 1.1 * score.high());
  }

  boolean givesRange() {
    return count() >= FEWEST_FOR_A_RANGE;
  }

  /** These errors as a fit's, with its own range where they are too few to give one. */
  Fit asErrorsOf(Fit fit) {
    Map<String, Fit.Hardware> hardware = new LinkedHashMap<>();
    by(Run::gpu)
        .forEach(
            (gpu, runs) ->
                hardware.put(
                    gpu,
                    new Fit.Hardware(
                        runs.count(),
                        runs.median(),
                        runs.givesRange() ? runs.factor(0.1) : Double.NaN)));
    Errors fitted = where(Run::isFitted);
    // A range holds its own estimate, even where nearly all runs fell on one side of it.
    return new Fit(
        fit.constants(),
        fitted.count(),
        fitted.median(),
        fitted.givesRange() ? Math.min(1, fitted.factor(0.1)) : fit.low(),
        fitted.givesRange() ? Math.max(1, fitted.factor(0.9)) : fit.high(),
        hardware,
        fit.heldOut(),
        fit.fingerprint());
  }

  /** Interpolates between the two nearest values. */
  static double percentile(DoubleStream values, double share) {
    double[] sorted = values.toArray();
    Arrays.sort(sorted);
    if (sorted.length == 0) {
      return Double.NaN;
    }
    double position = share * (sorted.length - 1);
    double below = sorted[(int) position];
    return below + (sorted[(int) Math.ceil(position)] - below) * (position % 1);
  }

  /** A percentile of measured against estimated. */
  private double factor(double share) {
    return Fitter.rounded(percentile(score -> 1 / score.ratio(), share));
  }

  private double percentile(ToDoubleFunction<Score> figure, double share) {
    return percentile(scores.stream().mapToDouble(figure), share);
  }

  private double share(Predicate<Score> holds) {
    return (double) scores.stream().filter(holds).count() / count();
  }
}
