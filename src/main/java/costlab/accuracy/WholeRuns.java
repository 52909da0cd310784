package costlab.accuracy;

import static costlab.scenario.training.Training.SHEET;

import costlab.formula.Facts;
import costlab.formula.Units;
import costlab.input.CsvRow;
import costlab.report.Figure;
import costlab.report.Listing;
import costlab.report.Table;
import costlab.report.Text;
import costlab.scenario.Context;
import costlab.scenario.Fit;
import costlab.scenario.Shape;
import costlab.scenario.Specs;
import costlab.scenario.training.Training;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Whole training projects against benchmarks, each as a share of peak by the textbook formula. */
final class WholeRuns {
  /** The name of its figures in the calibration. */
  static final String FIT = "whole_runs";

  static final String HOURS = "gpu_hours";

  /** Turns the speed worksheet into the textbook formula at the whole of the rated peak. */
  private static final Facts AT_PEAK = new Facts(Map.of("mfu", 1.0));

  private record Project(
      String model,
      String gpu,
      double tokens,
      double hours,
      double mfu,
      String notes,
      String source) {}

  private final List<Project> projects = new ArrayList<>();
  private final double benchmarkMedian;

  WholeRuns(Measurements measurements, List<Run> benchmarks) {
    measurements
        .rows(RunFile.WHOLE)
        .forEach(row -> project(new RunRow(row), measurements.context()).ifPresent(projects::add));
    projects.sort(Comparator.comparingDouble(Project::mfu).thenComparing(Project::model));
    benchmarkMedian =
        Errors.percentile(
            benchmarks.stream()
                .filter(run -> run.isFitted() && run.group().equals("full"))
                .mapToDouble(
                    run ->
                        run.measured()
                            / Objects.requireNonNull(run.setup())
                                .evaluate(Measure.TRAINING, AT_PEAK)
                                .value(Training.RATE))
                .filter(Double::isFinite),
            0.5);
  }

  boolean isEmpty() {
    return projects.isEmpty();
  }

  Fit fit() {
    Map<String, Double> figures = new LinkedHashMap<>();
    figures.put("lowest_mfu", mfu(0));
    figures.put("median_mfu", mfu(0.5));
    figures.put("highest_mfu", mfu(1));
    figures.put("benchmark_median_mfu", benchmarkMedian);
    return Fit.ofFigures(figures, projects.size());
  }

  Text summary() {
    return Text.of(
            "Whole projects include restarts and evaluation. {} published ones reached from {} to {} of"
                + " peak, with a median of {}.",
            Figure.number(projects.size()),
            Figure.share(mfu(0)),
            Figure.share(mfu(1)),
            Figure.share(mfu(0.5)))
        .then(
            Double.isNaN(benchmarkMedian)
                ? Text.EMPTY
                : Text.of(
                    "The median benchmark of full training reached {}, and the estimates are fitted to benchmarks.",
                    Figure.share(benchmarkMedian)));
  }

  Table table() {
    Text method =
        Text.of(
            "The share of peak is 6 × active parameters × tokens over the GPU time at the dense BF16 rate.");
    return new Listing<Project>()
        .words("model", "Model", Project::model)
        .share("mfu", "Share of peak", Project::mfu)
        .words("gpu", "GPU", Project::gpu)
        .figure("tokens", "Tokens", Units.TOKENS, Project::tokens)
        .figure(HOURS, "GPU-hours", Units.GPU_HOURS, Project::hours)
        .words("notes", "Notes", Project::notes)
        .value("source", "Source", project -> ScoreTables.link(project.source()))
        .table("whole_runs", "Whole projects", summary().then(method), projects);
  }

  private double mfu(double share) {
    return Errors.percentile(projects.stream().mapToDouble(Project::mfu), share);
  }

  /** Empty for a row tagged {@code kind=}, which is no text model, or one that lacks a figure. */
  private static Optional<Project> project(RunRow cells, Context context) {
    CsvRow row = cells.row();
    double tokens = cells.number("tokens_or_images");
    double hours = cells.number(HOURS);
    double active = 1e9 * cells.number("active_params_b", cells.number("params_b"));
    Facts job =
        Facts.builder()
            .put(Shape.STATED_ACTIVE.input(), active)
            .put(SHEET.input("tokens"), tokens)
            .build();
    return context
        .catalog()
        .estimatedAs(row.text("gpu"), gpu -> gpu.bf16Tflops() > 0)
        .filter(gpu -> cells.tag("kind").isEmpty() && tokens * hours * active > 0)
        .map(
            gpu ->
                new Project(
                    row.text("model"),
                    gpu.name(),
                    tokens,
                    hours,
                    Prediction.TRAINING
                            .worksheet()
                            .evaluate(
                                TrainingRuns.DEFAULTS,
                                AT_PEAK,
                                job,
                                Specs.of(gpu, context.policy()))
                            .value(Training.GPU_TIME)
                        / hours,
                    row.text("notes"),
                    row.text("source")));
  }
}
