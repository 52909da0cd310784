package costlab.accuracy;

import costlab.formula.Unit;
import costlab.formula.Units;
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
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/** One measure's scores as tables and a chart. */
final class ScoreTables {
  private static final int WORST = 10;

  private final Measure measure;
  private final Unit unit;
  private final List<Score> scores;
  private final Errors all;
  private final String idPrefix;

  /**
   * @param idPrefix keeps ids apart where a report has several measures
   */
  ScoreTables(Findings findings, String idPrefix) {
    this.measure = findings.measure();
    this.unit = measure.prediction().predicted().unit();
    this.scores = findings.scores();
    this.all = new Errors(scores);
    this.idPrefix = idPrefix;
  }

  /** The first of a row's sources, as a link where it can be one. */
  static Value link(String sources) {
    return Value.Link.toSource(sources.split(" ; ", 2)[0]);
  }

  static List<Column> errorColumns(Column subject) {
    return List.of(
        subject,
        new Column("median_error", "Median error"),
        new Column("p90_error", "90th percentile"),
        new Column("runs", "Runs"),
        new Column("median_ratio", "Estimated ÷ measured"),
        new Column("in_range", "Inside the range"));
  }

  /** Memory has a margin in place of a range. */
  static List<Value> errorCells(String subject, Measure measure, Errors errors) {
    return List.of(
        new Value.Words(subject),
        Figure.share(errors.median()),
        Figure.share(errors.ninetieth()),
        Figure.number(errors.count()),
        Figure.number(errors.medianRatio()),
        measure == Measure.MEMORY ? Value.BLANK : Figure.share(errors.inRange()));
  }

  Table runs() {
    return table(
        "runs", "every run", Text.of("Estimates and measurements are in {}.", shownUnit()), scores);
  }

  /** The chart, the errors by GPU, method and organisation, and the worst misses. */
  List<Exhibit> breakdown() {
    if (all.count() == 0) {
      return List.of();
    }
    Errors fitted = all.where(Run::isFitted);
    Errors current =
        all.where(run -> fitted.count() == 0 || run.standing() != Run.Standing.OLD_SOFTWARE);
    List<Score> worst =
        (fitted.count() == 0 ? all : fitted)
            .scores().stream()
                .sorted(
                    Comparator.comparingDouble(
                        score -> -Math.max(score.ratio(), 1 / score.ratio())))
                .limit(WORST)
                .toList();
    Text scope =
        fitted.count() < all.count()
            ? Text.of("Only current software on NVIDIA's and AMD's GPUs counts here.")
            : Text.EMPTY;
    List<Exhibit> exhibits =
        new ArrayList<>(
            List.of(
                chart(),
                by(
                    "gpu",
                    "GPU",
                    current,
                    Run::gpu,
                    current.count() < all.count()
                        ? Text.of("Runs of older software are left out.")
                        : Text.EMPTY),
                by(measure.grouping(), measure.grouping(), fitted, Run::group, scope),
                by("organisation", "organisation", fitted, Run::organisation, scope)));
    if (measure == Measure.TRAINING) {
      exhibits.add(
          by(
              "gpu_and_method",
              "GPU and method",
              all,
              run -> run.gpu() + ", " + run.group(),
              Text.EMPTY));
    }
    exhibits.add(
        table(
            "worst",
            "the worst misses",
            Text.of(
                    "The runs that differ from their estimates by the largest factor, in {}.",
                    shownUnit())
                .then(fitted.count() == 0 ? Text.EMPTY : scope),
            worst));
    return exhibits;
  }

  private Table by(String id, String words, Errors errors, Function<Run, String> key, Text scope) {
    List<List<Value>> rows = new ArrayList<>();
    errors.by(key).forEach((name, group) -> rows.add(errorCells(name, measure, group)));
    List<Column> columns =
        new ArrayList<>(errorColumns(new Column(id, StringUtils.capitalize(words))));
    if (measure == Measure.MEMORY) {
      columns.replaceAll(
          column -> column.id().equals("in_range") ? Column.data(column.id()) : column);
    }
    return new Table(
        idPrefix + "by_" + id,
        measure.title + ": error by " + words,
        Text.of("In {}. A median ratio above 1 means that the estimates run high.", measure.errorIn)
            .then(scope),
        columns,
        rows);
  }

  private Table table(String id, String title, Text intro, List<Score> rows) {
    boolean inHours = measure == Measure.TRAINING;
    boolean hasReasons = rows.stream().anyMatch(score -> !score.reason().isEmpty());
    Listing<Score> listing =
        new Listing<Score>()
            .words("id", "Run", score -> score.run().id())
            .figure("predicted", inHours ? "" : "Estimated", unit, Score::predicted)
            .figure("measured", inHours ? "" : "Measured", unit, score -> score.run().measured())
            .figure("low", "", unit, Score::low)
            .figure("high", "", unit, Score::high);
    if (inHours) {
      listing
          .value("predicted_gpu_hours", "Estimated", score -> hoursAt(score.predicted()))
          .value("measured_gpu_hours", "Measured", score -> hoursAt(score.run().measured()));
    }
    return listing
        .share("error", "Error", Score::error)
        .words("model", "Model", score -> score.run().model())
        .words("gpu", "GPU", score -> score.run().gpu())
        .words(measure.grouping(), "", score -> score.run().group())
        .words("organisation", "", score -> score.run().organisation())
        .words("reason", hasReasons ? "Why no estimate" : "", Score::reason)
        .value("source", "Source", score -> link(score.run().source()))
        .table(idPrefix + id, measure.title + ": " + title, intro, rows);
  }

  /** Training's error is in time, so its rows show time and the error follows from them. */
  private static Figure hoursAt(double rate) {
    return new Figure(1e9 / rate / 3600, Units.GPU_HOURS);
  }

  private String shownUnit() {
    return measure == Measure.TRAINING ? "GPU-hours for a billion tokens" : unit.plural();
  }

  private static String servingSeries(Run run) {
    if (!run.isFitted()) {
      return "Not fitted to";
    }
    return run.traits().experts() ? "Experts" : "Dense";
  }

  private Chart chart() {
    List<Plot.Series> series = new ArrayList<>();
    all.by(run -> measure != Measure.SERVING ? run.group() : servingSeries(run))
        .forEach(
            (name, group) ->
                series.add(
                    new Plot.Series(
                        new Value.Words(name),
                        Plot.Mark.DOTS,
                        group.scores().stream()
                            .map(score -> Plot.Point.at(score.run().measured(), score.predicted()))
                            .toList())));
    DoubleSummaryStatistics span =
        all.scores().stream().mapToDouble(score -> score.run().measured()).summaryStatistics();
    series.add(
        new Plot.Series(
            new Value.Words("Exact"),
            Plot.Mark.GUIDE,
            List.of(
                Plot.Point.at(span.getMin(), span.getMin()),
                Plot.Point.at(span.getMax(), span.getMax()))));
    return new Chart(
        idPrefix + "against_measured",
        measure.title + ": estimated against measured",
        Text.of(
            "Each dot is one of {} runs, in {}. Above the line, the estimate is higher than the measurement.",
            Figure.number(all.count()),
            unit.plural()),
        new Plot.Graph(Plot.Axis.log("Measured", unit), Plot.Axis.log("Estimated", unit), series));
  }
}
