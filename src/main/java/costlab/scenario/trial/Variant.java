package costlab.scenario.trial;

import static costlab.scenario.trial.TrialModel.SHEET;

import costlab.formula.Averages;
import costlab.formula.Facts;
import costlab.input.CsvTable;
import costlab.input.InvalidInputException;
import costlab.input.Limits;
import costlab.input.Problem;
import costlab.input.Suggestions;
import costlab.input.TypedText;
import costlab.keys.Values;
import costlab.scenario.DataTable;
import costlab.scenario.Scenario;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** One configuration, with all its runs in the order of the file. */
record Variant(Values keys, List<TrialRun> runs) {
  /** Each pair of variants is compared, and each run is a row of the page. */
  private static final int MOST_VARIANTS = 100;

  private static final int MOST_RUNS = 10_000;

  /** Every variant of a scenario. Problems are recorded, and a row that has one is left out. */
  static List<Variant> all(Scenario scenario) {
    Values values = scenario.values();
    if (values.list(TrialKeys.VARIANTS).size() > MOST_VARIANTS) {
      throw new InvalidInputException(
          values.location(TrialKeys.VARIANTS),
          "there are " + Limits.passed(MOST_VARIANTS, "variants") + "; split the trial");
    }
    Map<String, Variant> byName = new LinkedHashMap<>();
    for (Values keys : values.list(TrialKeys.VARIANTS)) {
      Variant variant = new Variant(keys, new ArrayList<>());
      if (byName.putIfAbsent(loosely(variant.name()), variant) != null) {
        scenario
            .problems()
            .error(
                keys.location(TrialKeys.NAME),
                "another variant is already called "
                    + Problem.quote(variant.name())
                    + "; give this one another name");
      }
    }
    DataTable.read(scenario, TrialKeys.RUNS, TrialRun.COLUMNS)
        .ifPresent(table -> readRuns(scenario, table, byName));
    return List.copyOf(byName.values());
  }

  private static void readRuns(Scenario scenario, CsvTable table, Map<String, Variant> byName) {
    double minQuality = scenario.values().number(TrialKeys.MIN_QUALITY);
    if (!Double.isNaN(minQuality) && !table.has("quality")) {
      scenario.error(
          TrialKeys.MIN_QUALITY,
          "min_quality needs a quality column in "
              + table.location().file()
              + "; add it, or remove the threshold");
    }
    // A ratio to a reference may pass 1, but not by much.
    double mostOnItsScale = scenario.values().typed(TrialKeys.MIN_QUALITY).endsWith("%") ? 1 : 2;
    List<String> names = byName.values().stream().map(Variant::name).toList();
    table.forEach(
        row -> {
          String name = row.requiredText("variant");
          Variant variant = byName.get(loosely(name));
          Optional<TrialRun> run = TrialRun.read(row, minQuality);
          if (minQuality <= 1 && run.filter(each -> each.quality() > mostOnItsScale).isPresent()) {
            scenario
                .problems()
                .slip(
                    scenario.values().location(TrialKeys.MIN_QUALITY),
                    "min_quality is a percentage or a share of 1, and a quality in "
                        + table.location().file()
                        + " is a bare number above 1; write both with % or both on one scale",
                    "The least quality seems to be on another scale than the runs', so poor runs may count as valid.");
          }
          if (variant == null) {
            if (!name.isEmpty()) {
              row.error(
                  "the scenario has no variant "
                      + Problem.quote(name)
                      + "; "
                      + Suggestions.hint(name, names));
            }
          } else if (variant.runs.size() == MOST_RUNS) {
            throw new InvalidInputException(
                row.location(),
                Problem.quote(name)
                    + " has "
                    + Limits.passed(MOST_RUNS, "runs")
                    + "; keep a row for each run, not for each request");
          } else {
            run.ifPresent(variant.runs::add);
          }
        });
  }

  private static String loosely(String name) {
    return TypedText.withPlainSpaces(name.strip()).toLowerCase(Locale.ROOT).replaceAll(" +", " ");
  }

  String name() {
    return keys.get(TrialKeys.NAME);
  }

  boolean isHourly() {
    return !keys.get(TrialKeys.PRICING).equals(TrialKeys.PACKAGE);
  }

  Stream<TrialRun> valid() {
    return runs.stream().filter(TrialRun::isValid);
  }

  /** The durations of the valid runs that were timed, shortest first. */
  double[] timings() {
    return recorded(valid(), TrialRun::seconds).sorted().toArray();
  }

  /** NaN, like the shortest and the longest, where no valid run was timed. */
  double median() {
    return Averages.median(recorded(valid(), TrialRun::seconds));
  }

  double shortest() {
    return recorded(valid(), TrialRun::seconds).min().orElse(Double.NaN);
  }

  double longest() {
    return recorded(valid(), TrialRun::seconds).max().orElse(Double.NaN);
  }

  double peakMemoryGb() {
    return recorded(valid(), TrialRun::peakMemoryGb).max().orElse(Double.NaN);
  }

  double lowestQuality() {
    return recorded(valid(), TrialRun::quality).min().orElse(Double.NaN);
  }

  /** Over all runs, since a failure is paid for too; NaN where none records it. */
  double total(ToDoubleFunction<TrialRun> seconds) {
    return recorded(runs.stream(), seconds).reduce(Double::sum).orElse(Double.NaN);
  }

  /** What its runs show, as the inputs of the trial's sheets. */
  Facts measured() {
    long valid = valid().count();
    return Facts.builder()
        .put(SHEET.input("valid_runs"), (double) valid)
        .put(SHEET.input("failed_runs"), (double) (runs().size() - valid))
        .put(SHEET.input("timed_runs"), timings().length)
        .put(SHEET.input("median_seconds"), median())
        .put(SHEET.input("min_seconds"), shortest())
        .put(SHEET.input("max_seconds"), longest())
        .put(SHEET.input("peak_memory_gb"), peakMemoryGb())
        .put(SHEET.input("lowest_quality"), lowestQuality())
        .put(SHEET.input("run_seconds"), total(TrialRun::seconds))
        .put(
            SHEET.input("longest_run_seconds"),
            recorded(runs.stream(), TrialRun::seconds).max().orElse(Double.NaN))
        .put(SHEET.input("startup_seconds"), total(TrialRun::startupSeconds))
        .put(SHEET.input("warmup_seconds"), total(TrialRun::warmupSeconds))
        .build();
  }

  private static DoubleStream recorded(Stream<TrialRun> runs, ToDoubleFunction<TrialRun> figure) {
    return runs.mapToDouble(figure).filter(value -> !Double.isNaN(value));
  }
}
