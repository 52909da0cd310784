package costlab.scenario.training;

import costlab.formula.Evaluation;
import costlab.formula.Numbers;
import costlab.formula.Units;
import costlab.ranking.Outcome;
import costlab.report.Chart;
import costlab.report.Exhibit;
import costlab.report.Figure;
import costlab.report.Place;
import costlab.report.Plot;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Comparison;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Cost and time against the number of GPUs, on the featured offer. */
final class Scaling {
  private static final int MOST_GPUS = 4096;

  private Scaling() {}

  /** None where fewer than three counts can do the job. */
  static List<Exhibit> charts(Comparison comparison) {
    return comparison.whatIfBase().map(base -> charts(comparison, base)).orElse(List.of());
  }

  private static List<Exhibit> charts(Comparison comparison, Outcome base) {
    List<Evaluation> counts = new ArrayList<>();
    double used = base.value(Training.GPUS_USED);
    for (double gpus :
        DoubleStream.concat(
                DoubleStream.of(used),
                IntStream.iterate(1, count -> count <= MOST_GPUS, count -> 2 * count)
                    .mapToDouble(count -> count))
            .filter(count -> count <= 32 * used)
            .distinct()
            .sorted()
            .toArray()) {
      Evaluation job = Training.on(base.evaluation(), gpus);
      if (job.holds(Training.SHEET.step("can_run"))) {
        counts.add(job);
      }
    }
    if (counts.size() < 3) {
      return List.of();
    }
    Evaluation first = counts.get(0);
    Evaluation last = counts.get(counts.size() - 1);
    Text intro =
        Text.of(
            "For {}, whatever the deadline: from {} in {} on {}, to {} in {} on {}.",
            comparison.wording().name(base),
            Figure.of(Training.COST, first),
            Figure.of(Training.WALL_TIME, first),
            Figure.of(Training.GPUS_USED, first),
            Figure.of(Training.COST, last),
            Figure.of(Training.WALL_TIME, last),
            Figure.of(Training.GPUS_USED, last));
    List<Plot.Point> points =
        counts.stream()
            .map(
                job ->
                    new Plot.Point(
                        job.value(Training.WALL_TIME),
                        job.value(Training.COST),
                        new Value.Words(job.print(Training.GPUS_USED, Numbers.OPERAND))))
            .toList();
    return List.of(
        new Chart(
            "gpu_scaling",
            "Cost and time against the number of GPUs",
            intro,
            new Plot.Graph(
                Plot.Axis.log("Wall-clock time", Units.HOURS),
                Plot.Axis.linear("Cost", Units.USD),
                List.of(
                    new Plot.Series(new Value.Words("Number of GPUs"), Plot.Mark.LINE, points))),
            Place.MINOR_WHAT_IF));
  }
}
