package costlab.scenario.serving;

import static costlab.scenario.serving.Serving.SHEET;

import costlab.formula.Evaluation;
import costlab.formula.Step;
import costlab.formula.Units;
import costlab.ranking.Calculation;
import costlab.ranking.Outcome;
import costlab.report.Chart;
import costlab.report.Figure;
import costlab.report.Listing;
import costlab.report.Plot;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Comparison;
import costlab.scenario.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** One row's offer with its replicas resized every hour to follow a profile. */
final class Autoscaling {
  private static final Step RENTED = SHEET.step("rented_gpus");

  private final List<Double> profile;
  private final Outcome row;
  private final Text name;

  /** The worksheet for a month in which every hour needs what this one does. */
  private final List<Evaluation> hours;

  /** The row's own worksheet, which is told what the hours come to. */
  private final Evaluation day;

  Autoscaling(List<Double> profile, Outcome row, Wording wording) {
    this.profile = profile;
    this.row = row;
    name = wording.name(row);
    Evaluation month = Serving.resizable(row);
    hours = profile.stream().map(load -> month.with(Serving.PROFILE_LOAD, load)).toList();
    day = row.evaluation().with(SHEET.input("mean_hour_usd"), bills().average().orElseThrow());
    day.set(SHEET.input("quietest_hour_usd"), bills().min().orElseThrow());
  }

  double cost() {
    return day.value(SHEET.step("scaled_cost_usd"));
  }

  Text caveat() {
    return Serving.weighed(summary(), cost(), row);
  }

  Text summary() {
    return Serving.say(
        day, "cannot_scale", "scaling_saves", "scaling_beats_the_api", "scaling_saves_nothing");
  }

  /**
   * The ranking is of GPUs that are always on. A dearer offer or a smaller machine may scale down
   * further.
   */
  Optional<Text> cheaperElsewhere(Comparison comparison) {
    Wording wording = comparison.wording();
    Calculation calculation = comparison.calculation();
    return calculation.options().stream()
        .filter(calculation::ranks)
        .flatMap(offer -> comparison.ranker().rank(calculation, offer).outcomes().stream())
        .filter(other -> other.penalty() <= row.penalty())
        .filter(other -> !other.holds(SHEET.formula("is_serverless")))
        .map(other -> new Autoscaling(profile, other, wording))
        .min(Comparator.comparingDouble(Autoscaling::cost))
        .filter(best -> best.cost() < Comparison.CLEARLY_CHEAPER * cost())
        .map(best -> Serving.weighed(instead(best, comparison), best.cost(), row));
  }

  private Text instead(Autoscaling best, Comparison comparison) {
    Outcome scaled = new Outcome(best.row.option(), best.day, best.cost(), best.row.penalty());
    return comparison
        .wording()
        .say(SHEET.phrase("another_scales_cheaper"), scaled)
        .then(
            Serving.say(
                day.with(SHEET.input("other_scaled_usd"), best.cost()), "another_beats_the_api"))
        .then(comparison.warning(best.row));
  }

  Table table() {
    Text intro =
        Text.of(
                "For {}. The last column adds up to the bill of a service that is resized every"
                    + " hour. That assumes that instances are in stock and start at once.",
                name)
            .then(Serving.say(day, "cannot_scale"));
    return new Listing<Integer>()
        .number("hour", "Hour from", hour -> hour)
        .outputs(SHEET.columns("profile"), (slot, hour) -> Wording.value(slot, hours.get(hour)))
        .table(
            "profile",
            "Scaling hour by hour",
            intro,
            IntStream.range(0, hours.size()).boxed().toList());
  }

  Chart chart() {
    List<Plot.Point> scaled = new ArrayList<>();
    for (int hour = 0; hour <= hours.size(); hour++) {
      scaled.add(Plot.Point.at(hour, hours.get(Math.min(hour, hours.size() - 1)).value(RENTED)));
    }
    List<Plot.Point> alwaysOn =
        List.of(
            Plot.Point.at(0, day.value(RENTED)), Plot.Point.at(hours.size(), day.value(RENTED)));
    return new Chart(
        "scaling",
        "GPUs rented through the day",
        Text.of("For {}, always-on keeps {} all day.", name, Figure.of(RENTED, day))
            .then(summary()),
        new Plot.Graph(
            Plot.Axis.linear("Hour of the day", Units.NUMBER),
            Plot.Axis.linear("GPUs rented", Units.GPUS),
            List.of(
                new Plot.Series(new Value.Words("Scaled"), Plot.Mark.STEP, scaled),
                new Plot.Series(new Value.Words("Always on"), Plot.Mark.LINE, alwaysOn))));
  }

  private DoubleStream bills() {
    return hours.stream().mapToDouble(hour -> hour.value(Serving.COST));
  }
}
