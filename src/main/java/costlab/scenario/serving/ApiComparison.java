package costlab.scenario.serving;

import costlab.formula.Evaluation;
import costlab.formula.Step;
import costlab.ranking.Outcome;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Wording;
import java.util.List;
import java.util.stream.DoubleStream;

/** One row's offer against a price per token, as the load grows with its shape unchanged. */
final class ApiComparison {
  private static final Step COST = Deployment.EXPECTED.cost;

  /** Each try adds an instance or more, so this is a larger service than most will run. */
  private static final int MOST_TRIES = 500;

  /** Requests a second beyond any real service. */
  private static final double HEAVIEST_LOAD = 1e9;

  private static final double[] LOAD_FACTORS = {0.01, 0.03, 0.1, 0.3, 1, 3, 10};

  private final Evaluation now;
  private final Text name;
  private final double breakEven;

  ApiComparison(Outcome row, Wording wording) {
    now = row.evaluation().with(Demand.STATED_PEAK, Double.NaN);
    now.set(Demand.PEAK_FACTOR, row.value(Demand.PEAK) / row.value(Demand.AVERAGE));
    name = wording.name(row);
    breakEven = lowestLoadThatPays();
  }

  /** The lowest average load at which renting costs no more; unknown where there is none. */
  Figure breakEven() {
    return new Figure(breakEven, ServingKeys.REQUESTS_PER_SECOND);
  }

  Text summary() {
    if (Double.isNaN(breakEven)) {
      return Text.of("On this offer, no load was found at which renting beats the API.");
    }
    return Text.of(
        "On this offer, renting first matches the API at {}, or {} of output a month.",
        breakEven(),
        Figure.of(Demand.OUTPUT_TOKENS, at(breakEven)));
  }

  Table table() {
    double load = now.value(Demand.AVERAGE);
    List<List<Value>> rows =
        DoubleStream.concat(
                DoubleStream.of(LOAD_FACTORS).map(factor -> factor * load),
                DoubleStream.of(breakEven))
            .filter(each -> each > 0)
            .sorted()
            .distinct()
            .mapToObj(this::row)
            .toList();
    return new Table(
        "api_comparison",
        "Renting against a price per token",
        Text.of("For {}, against the API price that the scenario assumes.", name)
            .then(summary())
            .then(Text.of("Rent rises in steps, so the API may win again just after each.")),
        List.of(
            new Column("requests_per_second", "Requests a second"),
            new Column("output_tokens_per_month", "Output tokens a month"),
            new Column("replicas", "Replicas"),
            new Column("cost_usd", "Renting"),
            new Column("api_cost_usd", "API (assumed)"),
            new Column("cheaper", "Cheaper")),
        rows);
  }

  private List<Value> row(double load) {
    Evaluation month = at(load);
    return List.of(
        Figure.of(Demand.AVERAGE, month),
        Figure.of(Demand.OUTPUT_TOKENS, month),
        Figure.of(Deployment.EXPECTED.replicas, month),
        Figure.of(COST, month),
        Figure.of(UnitCosts.API_COST, month),
        new Value.Words(
            load == breakEven
                ? "equal"
                : month.holds(COST.below(UnitCosts.API_COST)) ? "renting" : "API"));
  }

  /**
   * From the smallest service, moves to the load that would pay for it. If that needs no more
   * instances it is the answer, and no load that was skipped could have been.
   */
  private double lowestLoadThatPays() {
    Evaluation service = at(now.value(Demand.AVERAGE) * 1e-12);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
      double load = service.value(UnitCosts.LOAD_THAT_PAYS);
      if (!(load < HEAVIEST_LOAD)) {
        break;
      }
      Evaluation grown = at(load);
      if (grown.value(COST) <= service.value(COST)) {
        return load;
      }
      service = grown;
    }
    return Double.NaN;
  }

  private Evaluation at(double load) {
    return now.with(Demand.AVERAGE, load);
  }
}
