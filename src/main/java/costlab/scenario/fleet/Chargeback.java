package costlab.scenario.fleet;

import static costlab.scenario.fleet.Fleet.SHEET;

import costlab.formula.Evaluation;
import costlab.formula.Quantity;
import costlab.ranking.Output;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Table;
import costlab.report.Value;
import costlab.scenario.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The month's bill, shared out in proportion to GPU-hours. */
record Chargeback(FleetDemand demand, Evaluation bill) {
  private static final List<Output> PARTS = SHEET.columns("accounts");

  /** A table for each of team, project, model and outcome that the demand states. */
  List<Table> tables() {
    return demand.accounts().entrySet().stream()
        .map(each -> table(each.getKey(), each.getValue()))
        .toList();
  }

  private Table table(String heading, Map<String, Double> byName) {
    List<Column> columns = new ArrayList<>(List.of(new Column("name", heading)));
    columns.addAll(Wording.columns(PARTS));
    List<List<Value>> rows =
        byName.entrySet().stream()
            .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
            .map(entry -> row(entry.getKey(), entry.getValue()))
            .toList();
    String noun = heading.toLowerCase(Locale.ROOT);
    return new Table(noun + "s", "Cost by " + noun, Fleet.say(bill, "shared_out"), columns, rows);
  }

  private List<Value> row(String name, double meanGpus) {
    Evaluation account = bill.with(SHEET.input("account_gpus"), meanGpus);
    List<Value> cells = new ArrayList<>(List.of(new Value.Words(name)));
    PARTS.forEach(part -> cells.add(Figure.of((Quantity) part.slot(), account)));
    return cells;
  }
}
