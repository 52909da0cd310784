package costlab.scenario.trial;

import static costlab.formula.Units.GB;
import static costlab.formula.Units.SECONDS;
import static costlab.scenario.trial.TrialModel.SHEET;

import costlab.formula.Evaluation;
import costlab.formula.Numbers;
import costlab.formula.Step;
import costlab.formula.Worksheet;
import costlab.report.Chart;
import costlab.report.Column;
import costlab.report.Exhibit;
import costlab.report.Figure;
import costlab.report.Listing;
import costlab.report.Plot;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** What the runs show: each variant's spread, and which variants they cannot tell apart. */
final class Timings {
  /** More pairs than this are left to the table. */
  private static final int PAIRS_NAMED = 3;

  private static final Step OVERLAPS = SHEET.step("overlaps");
  private static final Step SEPARATED = SHEET.step("is_separated");
  private static final Step RATIO = SHEET.step("median_ratio");
  private static final Worksheet AGAINST =
      new Worksheet(List.of(), List.of(SEPARATED, RATIO, SHEET.input("min_seconds")));

  /** Two variants, of which the first has the lower median. */
  private record Pair(Variant faster, Variant slower, Evaluation worked) {
    boolean overlaps() {
      return worked.holds(OVERLAPS);
    }

    Text names() {
      return Text.of("“{}” and “{}”", faster.name(), slower.name());
    }
  }

  private final List<Variant> variants;
  private final List<Variant> fastestFirst;

  /** Neighbours in order of speed, and any others that overlap. */
  private final List<Pair> pairs = new ArrayList<>();

  Timings(List<Variant> variants) {
    this.variants = variants;
    fastestFirst =
        variants.stream()
            .filter(variant -> variant.timings().length > 0)
            .sorted(Comparator.comparingDouble(Variant::median))
            .toList();
    List<Evaluation> runs =
        fastestFirst.stream().map(variant -> AGAINST.evaluate(variant.measured())).toList();
    for (int first = 0; first < fastestFirst.size(); first++) {
      for (int second = first + 1; second < fastestFirst.size(); second++) {
        Evaluation worked = runs.get(first).copy();
        for (String figure : List.of("timed_runs", "median_seconds", "min_seconds")) {
          worked.set(SHEET.input("other_" + figure), runs.get(second).value(SHEET.input(figure)));
        }
        Pair pair = new Pair(fastestFirst.get(first), fastestFirst.get(second), worked);
        if (second == first + 1 || pair.overlaps()) {
          pairs.add(pair);
        }
      }
    }
  }

  /** Empty where no spreads overlap. */
  Text overlaps() {
    List<Text> named = pairs.stream().filter(Pair::overlaps).map(Pair::names).toList();
    if (named.size() > PAIRS_NAMED) {
      return Text.of(
          "The timings of {} pairs of variants overlap too much to say which is faster.",
          Figure.number(named.size()));
    }
    return named.stream()
        .map(names -> Text.of("The timings of {} overlap too much to say which is faster.", names))
        .reduce(Text.EMPTY, Text::then);
  }

  Text fastest() {
    if (fastestFirst.isEmpty()) {
      return Text.of("No valid run was timed.");
    }
    Variant first = fastestFirst.get(0);
    return Text.of("“{}” has the lowest median, {}.", first.name(), seconds(first.median()))
        .then(
            pairs.isEmpty()
                ? Text.EMPTY
                : Text.of(
                    "Against “{}”: {}.", pairs.get(0).slower().name(), verdict(pairs.get(0))));
  }

  /** The chart, the timings and the comparison of pairs, as far as there is anything to show. */
  List<Exhibit> exhibits() {
    List<Exhibit> exhibits = new ArrayList<>();
    if (!fastestFirst.isEmpty()) {
      exhibits.add(
          new Chart(
              "durations",
              "How long a run takes",
              Text.of("The median of the valid runs, with the shortest and the longest.")
                  .then(fastest()),
              new Plot.Bars(
                  Plot.Axis.linear("Seconds", SECONDS),
                  fastestFirst.stream()
                      .map(
                          each ->
                              new Plot.Bar(
                                  new Value.Words(each.name()),
                                  each.median(),
                                  each.shortest(),
                                  each.longest(),
                                  false))
                      .toList())));
    }
    exhibits.add(summary());
    if (!pairs.isEmpty()) {
      exhibits.add(separation());
    }
    return exhibits;
  }

  Table runs() {
    List<List<Value>> rows = new ArrayList<>();
    for (Variant variant : variants) {
      for (TrialRun run : variant.runs()) {
        rows.add(
            List.of(
                new Value.Words(variant.name()),
                asRecorded(run.seconds()),
                new Value.Words(run.isValid() ? "valid" : "failed: " + run.failure()),
                new Value.Flag(run.isValid()),
                seconds(run.startupSeconds()),
                seconds(run.warmupSeconds()),
                Figure.number(run.quality()),
                new Figure(run.peakMemoryGb(), GB),
                new Value.Words(run.notes()),
                Figure.number(run.line())));
      }
    }
    return new Table(
        "runs",
        "Every run",
        Text.of("As recorded, failures included. A blank duration is missing, not zero."),
        List.of(
            new Column("name", "Variant"),
            new Column("seconds", "Seconds"),
            new Column("outcome", "Outcome"),
            Column.data("valid"),
            new Column("startup_seconds", ifAny("Start-up (seconds)", TrialRun::startupSeconds)),
            new Column("warmup_seconds", ifAny("Warm-up (seconds)", TrialRun::warmupSeconds)),
            new Column("quality", ifAny("Quality", TrialRun::quality)),
            new Column("peak_memory_gb", ifAny("Peak memory (GB)", TrialRun::peakMemoryGb)),
            new Column("notes", "Notes"),
            Column.data("line")),
        rows);
  }

  private Table summary() {
    return new Listing<Variant>()
        .words("name", "Variant", Variant::name)
        .figure("median_seconds", "Median (seconds)", SECONDS, Variant::median)
        .figure("min_seconds", "Shortest", SECONDS, Variant::shortest)
        .figure("max_seconds", "Longest", SECONDS, Variant::longest)
        .number("valid_runs", "Successes", each -> (double) each.valid().count())
        .number(
            "failed_runs", "Failures", each -> (double) (each.runs().size() - each.valid().count()))
        .words("durations", "Valid durations", Timings::durations)
        .number(
            "lowest_quality",
            ifAny("Lowest valid quality", TrialRun::quality),
            Variant::lowestQuality)
        .figure(
            "peak_memory_gb",
            ifAny("Peak memory (GB)", TrialRun::peakMemoryGb),
            GB,
            Variant::peakMemoryGb)
        .table(
            "timings",
            "Timings",
            Text.of(
                "Only valid runs are timed, without start-up or warm-up. No 95th percentile is given, since a handful of runs cannot support one."),
            variants);
  }

  private static String durations(Variant variant) {
    return variant
        .valid()
        .map(
            run ->
                Double.isNaN(run.seconds())
                    ? "missing"
                    : Numbers.bare(run.seconds(), SECONDS, Numbers.OPERAND))
        .collect(Collectors.joining("; "));
  }

  private Table separation() {
    return new Listing<Pair>()
        .words("name", "Lower median", pair -> pair.faster().name())
        .words("other", "Against", pair -> pair.slower().name())
        .words("verdict", "Verdict", Timings::verdict)
        .value("ratio", "Ratio of medians", pair -> Figure.of(RATIO, pair.worked()))
        .flag("separated", "", pair -> pair.worked().holds(SEPARATED))
        .table(
            "separation",
            "Can the timings be told apart?",
            Text.of(
                "Two variants are separated only where each has three timings or more, and every valid run of one beat every valid run of the other."),
            pairs);
  }

  private static String verdict(Pair pair) {
    if (pair.overlaps()) {
      return "the spreads overlap too much to separate them";
    }
    return pair.worked().holds(SEPARATED)
        ? "faster in every run"
        : "too few timings to separate them";
  }

  /** A column that readers see only where some run records it. */
  private String ifAny(String heading, ToDoubleFunction<TrialRun> figure) {
    return variants.stream().allMatch(variant -> Double.isNaN(variant.total(figure)))
        ? ""
        : heading;
  }

  private static Value asRecorded(double seconds) {
    return Double.isNaN(seconds) ? Value.BLANK : seconds(seconds);
  }

  private static Figure seconds(double seconds) {
    return new Figure(seconds, SECONDS);
  }
}
