package costlab.scenario.serving;

import costlab.formula.Evaluation;
import costlab.formula.Units;
import costlab.ranking.Outcome;
import costlab.report.Chart;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Plot;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Price;
import costlab.scenario.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** One row's offer with its replicas resized every hour to follow a profile. */
final class Scaling {
  private static final Deployment PLAN = Deployment.EXPECTED;
  private static final double HOUR_IN_SECONDS = Units.SECONDS_PER_HOUR.value();

  private final Outcome row;
  private final Text name;

  /** The worksheet for a month in which every hour needs what this one does. */
  private final List<Evaluation> hours;

  Scaling(Profile profile, Outcome row, Wording wording) {
    this.row = row;
    this.name = wording.name(row);
    this.hours =
        profile.factors().stream()
            .map(factor -> row.evaluation().with(Demand.PEAK_FACTOR, factor))
            .toList();
  }

  /** The mean of the hours' bills; the always-on bill where an instance cannot be given back. */
  double cost() {
    return canScale()
        ? Math.min(
            row.objective(),
            hours.stream().mapToDouble(hour -> hour.value(PLAN.cost)).average().orElseThrow())
        : row.objective();
  }

  Text summary() {
    if (!canScale()) {
      return Text.of(
          "This offer is not billed by the hour or less, so scaling to the profile saves nothing.");
    }
    boolean saves = hours.stream().anyMatch(hour -> hour.value(PLAN.cost) < row.objective());
    return saves
        ? Text.of(
            "Scaling to the hourly profile would cost {} and save {} against always-on.",
            Figure.usd(cost()),
            Figure.usd(row.objective() - cost()))
        : Text.of("Every hour of the profile needs the same instances, so scaling saves nothing.");
  }

  Table table() {
    List<List<Value>> rows = new ArrayList<>();
    for (Evaluation hour : hours) {
      rows.add(
          List.of(
              Figure.number(rows.size()),
              Figure.of(Demand.PEAK, hour),
              Figure.of(PLAN.replicas, hour),
              Figure.of(PLAN.rentedGpus, hour),
              Figure.usd(hour.value(PLAN.cost) / hours.size())));
    }
    return new Table(
        "profile",
        "Scaling hour by hour",
        Text.of(
            "For {}. The last column adds up to the bill of a service that is resized every"
                + " hour. That assumes that instances are in stock and start at once.",
            name),
        List.of(
            new Column("hour", "Hour from"),
            new Column("requests_per_second", "Requests a second"),
            new Column("replicas", "Replicas"),
            new Column("rented_gpus", "GPUs rented"),
            new Column("cost_usd", "Cost of this hour over a month")),
        rows);
  }

  Chart chart() {
    List<Plot.Point> scaled =
        IntStream.rangeClosed(0, hours.size())
            .mapToObj(
                hour ->
                    Plot.Point.at(
                        hour, hours.get(Math.min(hour, hours.size() - 1)).value(PLAN.rentedGpus)))
            .toList();
    double always = row.value(PLAN.rentedGpus);
    return new Chart(
        "scaling",
        "GPUs rented through the day",
        Text.of(
                "For {}, always-on keeps {} all day.",
                name,
                Figure.of(PLAN.rentedGpus, row.evaluation()))
            .then(summary()),
        new Plot.Graph(
            Plot.Axis.linear("Hour of the day", Units.NUMBER),
            Plot.Axis.linear("GPUs rented", Units.GPUS),
            List.of(
                new Plot.Series(new Value.Words("Scaled"), Plot.Mark.STEP, scaled),
                new Plot.Series(
                    new Value.Words("Always on"),
                    Plot.Mark.LINE,
                    List.of(Plot.Point.at(0, always), Plot.Point.at(hours.size(), always))))));
  }

  private boolean canScale() {
    return !(row.value(Price.INCREMENT) > HOUR_IN_SECONDS
        || row.value(Price.MINIMUM) > HOUR_IN_SECONDS
        || row.holds(Price.IS_RESERVED));
  }
}
