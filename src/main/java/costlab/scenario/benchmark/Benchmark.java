package costlab.scenario.benchmark;

import costlab.catalog.UsualPrice;
import costlab.formula.Range;
import costlab.formula.Units;
import costlab.input.Limits;
import costlab.input.Node;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Suggestions;
import costlab.keys.NumberType;
import costlab.keys.Reading;
import costlab.keys.Values;
import costlab.ranking.Outcome;
import costlab.scenario.Scenario;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A benchmark file, checked.
 *
 * @param baseline the result that scores 100, where one is named
 * @param baselineFigure the figure that scores 100, where one is given in its place; else NaN
 */
record Benchmark(
    Values keys,
    Metric measure,
    List<Result> results,
    Optional<Result> baseline,
    double baselineFigure) {
  /** Each result is a set of fields in the calculator, and may be priced at hundreds of offers. */
  private static final int MOST_RESULTS = 500;

  /** The most times its bottom that the top of a measured range is likely to be. */
  private static final int WIDEST_RANGE = 10;

  /** Throws every problem that it finds. */
  static Benchmark read(Scenario scenario) {
    Values keys = scenario.values();
    Metric measure = Metric.withId(keys.get(BenchmarkKeys.MEASURE));
    List<Result> results = new ArrayList<>();
    Set<List<String>> seen = new HashSet<>();
    for (Values entry : keys.list(BenchmarkKeys.RESULTS)) {
      Result result = new Result(results.size() + 1, entry, keys);
      results.add(result);
      checkFigure(result, measure, scenario.problems());
      checkPrice(result, scenario.problems());
      warnIfForOneGpu(result, scenario);
      if (!result.name().isEmpty()
          && !seen.add(
              List.of(result.name(), result.provider(), entry.text(BenchmarkKeys.PRICING)))) {
        scenario
            .problems()
            .error(
                entry.location(),
                "two results are called "
                    + Problem.quote(result.name())
                    + "; give each a name of its own");
      }
    }
    if (results.size() > MOST_RESULTS) {
      scenario.error(
          BenchmarkKeys.RESULTS,
          "results has " + Limits.passed(MOST_RESULTS, "entries") + "; split the file");
    }
    checkWork(scenario, measure);
    String typed = keys.text(BenchmarkKeys.BASELINE);
    Optional<Result> baseline = named(typed, results, scenario);
    double figure =
        typed.isEmpty() || baseline.isPresent() ? Double.NaN : figure(typed, results, scenario);
    scenario.problems().throwIfErrors();
    return new Benchmark(keys, measure, List.copyOf(results), baseline, figure);
  }

  boolean isBaseline(Result result) {
    return baseline.filter(result::equals).isPresent();
  }

  Result resultOf(Outcome row) {
    return results.get(Integer.parseInt(row.label(Result.NUMBER)) - 1);
  }

  private static void checkFigure(Result result, Metric measure, Problems problems) {
    Values entry = result.keys();
    List<Metric> others =
        Stream.of(Metric.values())
            .filter(other -> other != measure && entry.isStated(other.figure))
            .toList();
    for (Metric other : others) {
      problems.error(
          entry.location(other.figure),
          entry.path(other.figure)
              + " does not go with measure: "
              + measure.id()
              + "; give "
              + measure.id()
              + ", or change measure");
    }
    if (others.isEmpty() && !entry.isStated(measure.figure)) {
      problems.error(
          entry.location(),
          entry.path(measure.figure) + " is missing; add it. " + measure.figure.help());
    }
    if (entry.number(BenchmarkKeys.UP_TO) < entry.number(measure.figure)) {
      problems.warning(
          entry.location(BenchmarkKeys.UP_TO),
          "up_to is below "
              + measure.id()
              + ", so the two are read the other way round; swap them");
    } else if (entry.number(BenchmarkKeys.UP_TO) > WIDEST_RANGE * entry.number(measure.figure)) {
      problems.slip(
          entry.location(BenchmarkKeys.UP_TO),
          "up_to is over "
              + WIDEST_RANGE
              + " times "
              + measure.id()
              + "; give it as a bare number in the same unit, since 45m is 45 million",
          "The range of a result is so wide that its top may be a slip.");
    }
  }

  private static void checkPrice(Result result, Problems problems) {
    Values entry = result.keys();
    if (result.gpu().isEmpty() && !result.hasOwnPrice()) {
      problems.error(
          entry.location(),
          "this result has no price; add usd_per_hour, or a gpu to price it from the catalog");
    } else if (result.name().isEmpty()) {
      problems.error(entry.location(), "this result has no name; add name or gpu");
    }
    if (!result.hasOwnPrice() && entry.isStated(BenchmarkKeys.OBSERVED_ON)) {
      problems.error(
          entry.location(BenchmarkKeys.OBSERVED_ON),
          "observed_on dates a result's own price; add usd_per_hour, or remove it");
    }
  }

  private static void warnIfForOneGpu(Result result, Scenario scenario) {
    Values entry = result.keys();
    if (result.gpuCount() > 1
        && result.hasOwnPrice()
        && UsualPrice.of(result.gpu(), scenario.catalog())
            .isFarAbove(entry.get(BenchmarkKeys.PRICE) / result.gpuCount())) {
      scenario
          .problems()
          .slip(
              entry.location(BenchmarkKeys.PRICE),
              entry.path(BenchmarkKeys.PRICE)
                  + " is read as the price of all the GPUs, and so is under a quarter of the catalog's"
                  + " usual rate; if it is for one, multiply it by gpu_count",
              "The price of "
                  + result.name()
                  + " is taken to be for all its GPUs, but looks like the price of one.");
    }
  }

  private static void checkWork(Scenario scenario, Metric measure) {
    for (Metric other : Metric.values()) {
      if (other != measure && scenario.values().isStated(other.work)) {
        scenario.error(
            other.work,
            other.work.name()
                + " does not go with measure: "
                + measure.id()
                + "; give the size of the job as "
                + measure.work.name());
      }
    }
    if (measure != Metric.TOKENS_PER_SECOND
        && scenario.values().isStated(BenchmarkKeys.TOKENS_COUNTED)) {
      scenario.error(
          BenchmarkKeys.TOKENS_COUNTED,
          "tokens_counted does not go with measure: " + measure.id() + "; remove it");
    }
  }

  private static Optional<Result> named(String typed, List<Result> results, Scenario scenario) {
    List<Result> matches =
        results.stream()
            .filter(result -> !typed.isEmpty() && result.name().equalsIgnoreCase(typed))
            .toList();
    if (matches.size() > 1) {
      scenario.error(
          BenchmarkKeys.BASELINE,
          "baseline " + Problem.quote(typed) + " names several results; give each its own name");
    }
    return matches.stream().findFirst();
  }

  private static double figure(String typed, List<Result> results, Scenario scenario) {
    Node node = new Node.Scalar(typed, scenario.values().location(BenchmarkKeys.BASELINE));
    Optional<Double> figure =
        new NumberType(Units.NUMBER, Range.POSITIVE)
            .read(node, Reading.of(scenario.context(), new Problems()));
    if (figure.isEmpty()) {
      scenario.error(
          BenchmarkKeys.BASELINE,
          "baseline "
              + Problem.quote(typed)
              + " is neither a result's name nor a number above 0; "
              + Suggestions.hint(typed, results.stream().map(Result::name).toList()));
    }
    return figure.orElse(Double.NaN);
  }
}
