package costlab.accuracy;

import costlab.scenario.Fit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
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

  /** The mean of a figure over the organisations, which is what a new one should expect. */
  double overOrganisations(ToDoubleFunction<Errors> figure) {
    return by(Run::organisation).values().stream().mapToDouble(figure).average().orElse(Double.NaN);
  }

  /** A range holds its own estimate, even where nearly all runs fell on one side of it. */
  Fit.Group asGroup() {
    return givesRange()
        ? new Fit.Group(count(), median(), Math.min(1, factor(0.1)), Math.max(1, factor(0.9)))
        : new Fit.Group(count(), median(), Double.NaN, Double.NaN);
  }

  /** A chip that nothing is fitted to is estimated by what its runs show. */
  private Fit.Group asHardware() {
    Fit.Group all = asGroup();
    return where(Run::isFitted).count() > 0
        ? all
        : new Fit.Group(
            all.runs(),
            all.medianError(),
            all.low(),
            all.high(),
            Fitter.rounded(1 / medianRatio()));
  }

  /** These errors as a fit's, with its own range where they are too few to give one. */
  Fit asErrorsOf(Fit fit) {
    Map<String, Fit.Group> hardware = new LinkedHashMap<>();
    where(run -> run.standing() != Run.Standing.OLD_SOFTWARE)
        .by(Run::gpu)
        .forEach((gpu, runs) -> hardware.put(gpu, runs.asHardware()));
    Errors fitted = where(Run::isFitted);
    Map<String, List<Score>> ofKind = new TreeMap<>();
    for (Score score : fitted.scores()) {
      for (String kind : score.run().kinds(score.measure())) {
        ofKind.computeIfAbsent(kind, unused -> new ArrayList<>()).add(score);
      }
    }
    Map<String, Fit.Group> kinds = new LinkedHashMap<>();
    ofKind.forEach((kind, runs) -> kinds.put(kind, new Errors(runs).asGroup()));
    Fit.Group all = fitted.asGroup();
    return new Fit(
        fit.constants(),
        all.runs(),
        all.medianError(),
        fitted.givesRange() ? all.low() : fit.low(),
        fitted.givesRange() ? all.high() : fit.high(),
        hardware,
        kinds,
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

  /** A percentile of measured against estimated, in which each run has its {@link Run#weights}. */
  private double factor(double share) {
    List<Score> sorted = new ArrayList<>(scores);
    sorted.sort(
        Comparator.comparingDouble((Score score) -> -score.ratio())
            .thenComparing(score -> score.run().organisation()));
    double[] weights = Run.weights(sorted.stream().map(Score::run).toList());
    double[] places = new double[weights.length];
    for (int i = 1; i < places.length; i++) {
      places[i] = places[i - 1] + (weights[i - 1] + weights[i]) / 2;
    }
    double place = share * places[places.length - 1];
    int above = 1;
    while (places[above] < place) {
      above++;
    }
    double below = 1 / sorted.get(above - 1).ratio();
    double part = (place - places[above - 1]) / (places[above] - places[above - 1]);
    return Fitter.rounded(below + (1 / sorted.get(above).ratio() - below) * part);
  }

  private double percentile(ToDoubleFunction<Score> figure, double share) {
    return percentile(scores.stream().mapToDouble(figure), share);
  }

  private double share(Predicate<Score> holds) {
    return (double) scores.stream().filter(holds).count() / count();
  }
}
