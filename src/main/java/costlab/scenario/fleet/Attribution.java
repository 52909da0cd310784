package costlab.scenario.fleet;

import static costlab.scenario.fleet.FleetModel.COST;
import static costlab.scenario.fleet.FleetModel.GPU_TIME;
import static costlab.scenario.fleet.FleetModel.IDLE_COST;
import static costlab.scenario.fleet.FleetModel.IDLE_TIME;
import static costlab.scenario.fleet.FleetModel.MEAN;

import costlab.formula.Evaluation;
import costlab.formula.Step;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** The month's bill, shared out in proportion to GPU-hours. */
final class Attribution {
  private final Demand demand;
  private final Evaluation bill;

  Attribution(Demand demand, Evaluation bill) {
    this.demand = demand;
    this.bill = bill;
  }

  /** A table for each of team, project and model that the demand states. */
  List<Table> tables() {
    return demand.accounts().entrySet().stream()
        .map(each -> table(each.getKey(), each.getValue()))
        .toList();
  }

  private Table table(String heading, Map<String, Double> byName) {
    List<List<Value>> rows =
        byName.entrySet().stream()
            .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
            .map(entry -> row(entry.getKey(), entry.getValue() / bill.value(MEAN)))
            .toList();
    String noun = heading.toLowerCase(Locale.ROOT);
    return new Table(
        noun + "s",
        "Cost by " + noun,
        Text.of(
            "The month's {} in proportion to GPU-hours, so the parts add up to it. They include {} for {} of committed capacity that stands idle.",
            Figure.of(COST, bill),
            Figure.of(IDLE_COST, bill),
            Figure.of(IDLE_TIME, bill)),
        List.of(
            new Column("name", heading),
            new Column("cost_usd", "Cost a month"),
            new Column("gpu_hours", "GPU-hours"),
            new Column("share", "Share"),
            new Column("idle_usd", "Of which idle capacity")),
        rows);
  }

  private List<Value> row(String name, double share) {
    Function<Step, Figure> part = whole -> new Figure(bill.value(whole) * share, whole.unit());
    return List.of(
        new Value.Words(name),
        part.apply(COST),
        part.apply(GPU_TIME),
        Figure.share(share),
        part.apply(IDLE_COST));
  }
}
