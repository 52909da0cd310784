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
import costlab.scenario.fleet.Demand.Account;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The month's bill, shared out in proportion to GPU-hours. */
final class Attribution {
  private static final String UNSTATED = "(not stated)";

  /** The mean GPUs of each account. */
  private final Map<Account, Double> means = new LinkedHashMap<>();

  private final Evaluation bill;

  Attribution(Demand demand, Evaluation bill) {
    this.bill = bill;
    demand
        .uses()
        .forEach(
            use -> means.merge(use.account(), use.gpus() * demand.shareOfTime(use), Double::sum));
  }

  /** A table for each of team, project and model that the demand states. */
  List<Table> tables() {
    return Stream.of(
            table("Team", Account::team),
            table("Project", Account::project),
            table("Model", Account::model))
        .flatMap(Optional::stream)
        .toList();
  }

  private Optional<Table> table(String heading, Function<Account, String> part) {
    if (means.keySet().stream().map(part).allMatch(String::isEmpty)) {
      return Optional.empty();
    }
    // "research" is the same team as "Research", and is spelt as it first appears.
    Map<String, Double> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    means.forEach((account, mean) -> byName.merge(nameOf(part.apply(account)), mean, Double::sum));
    List<List<Value>> rows =
        byName.entrySet().stream()
            .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
            .map(entry -> row(entry.getKey(), entry.getValue() / bill.value(MEAN)))
            .toList();
    String noun = heading.toLowerCase(Locale.ROOT);
    return Optional.of(
        new Table(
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
            rows));
  }

  private static String nameOf(String typed) {
    return typed.isEmpty() ? UNSTATED : Normalizer.normalize(typed, Normalizer.Form.NFC);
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
