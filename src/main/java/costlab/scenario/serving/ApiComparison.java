package costlab.scenario.serving;

import static costlab.scenario.serving.Serving.SHEET;

import costlab.formula.Evaluation;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.ranking.Outcome;
import costlab.ranking.Output;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** One row's offer against a price per token, as the load grows with its shape unchanged. */
final class ApiComparison {
  private static final Input LOAD = ServingKeys.LOAD.input();

  /** Each try adds an instance or more, so this is a larger service than most will run. */
  private static final int MOST_TRIES = 500;

  /** Requests a second beyond any real service. */
  private static final double HEAVIEST_LOAD = 1e9;

  private static final double[] LOAD_FACTORS = {0.01, 0.03, 0.1, 0.3, 1, 3, 10};

  private final List<Output> outputs = SHEET.columns("api_comparison");
  private final Evaluation now;
  private final Text name;
  private final double breakEven;

  ApiComparison(Outcome row, Wording wording) {
    // As a profile, the peak grows in step with the average.
    now = row.evaluation().with(ServingKeys.PEAK.input(), Double.NaN);
    now.set(Serving.PROFILE_LOAD, row.value(SHEET.step("sized_requests_per_second")));
    now.set(Serving.PROFILE_MEAN, row.value(LOAD));
    name = wording.name(row);
    breakEven = lowestLoadThatPays();
  }

  /** The lowest average load at which renting costs no more; unknown where there is none. */
  Figure breakEven() {
    return new Figure(breakEven, LOAD.unit());
  }

  Text summary() {
    return Double.isNaN(breakEven)
        ? Text.of("On this offer, no load was found at which renting beats the API.")
        : Serving.say(now.with(LOAD, breakEven), "at_the_break_even");
  }

  Table table() {
    List<Column> columns = new ArrayList<>(Wording.columns(outputs));
    columns.add(new Column("cheaper", "Cheaper"));
    return new Table(
        "api_comparison",
        "Renting against a price per token",
        Text.of("For {}, against the API price that the scenario assumes.", name)
            .then(summary())
            .then(Text.of("Rent rises in steps, so the API may win again just after each.")),
        columns,
        DoubleStream.concat(
                DoubleStream.of(LOAD_FACTORS).map(factor -> factor * now.value(LOAD)),
                DoubleStream.of(breakEven))
            .filter(load -> load > 0)
            .sorted()
            .distinct()
            .mapToObj(this::row)
            .toList());
  }

  private List<Value> row(double load) {
    Evaluation month = now.with(LOAD, load);
    String cheaper = month.holds(SHEET.formula("renting_is_cheaper")) ? "renting" : "API";
    List<Value> cells = new ArrayList<>(Wording.cells(outputs, month));
    cells.add(new Value.Words(load == breakEven ? "equal" : cheaper));
    return cells;
  }

  /**
   * From the smallest service, moves to the load that would pay for it. If that needs no more
   * instances it is the answer, and no load that was skipped could have been.
   */
  private double lowestLoadThatPays() {
    Step loadThatPays = SHEET.step("paying_requests_per_second");
    Evaluation service = now.with(LOAD, now.value(LOAD) * 1e-12);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
      double load = service.value(loadThatPays);
      if (!(load < HEAVIEST_LOAD)) {
        break;
      }
      Evaluation grown = now.with(LOAD, load);
      if (grown.value(Serving.COST) <= service.value(Serving.COST)) {
        return load;
      }
      service = grown;
    }
    return Double.NaN;
  }
}
