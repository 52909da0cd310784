package costlab.scenario.fleet;

import static costlab.scenario.fleet.FleetKeys.LENGTH;
import static costlab.scenario.fleet.FleetKeys.MEMORY;
import static costlab.scenario.fleet.FleetKeys.MODEL;
import static costlab.scenario.fleet.FleetKeys.NEEDED;
import static costlab.scenario.fleet.FleetKeys.PROJECT;
import static costlab.scenario.fleet.FleetKeys.TEAM;
import static costlab.scenario.fleet.FleetKeys.UTILIZATION;

import costlab.keys.Values;
import costlab.platform.Platform;
import costlab.report.Text;
import costlab.scenario.fleet.FleetDemand.Gap;
import costlab.scenario.fleet.Workloads.Use;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * GPUs in use over time, as they were written: stretches of known length, in which some rows hold
 * at once.
 */
final class DemandRows {
  private static final String UNSTATED = "(not stated)";

  /** Whom a row is charged to. Each part is empty where it is not stated. */
  record Account(String team, String project, String model) {}

  record DemandRow(Use use, Account account) {}

  private final double[] hours;
  private final List<DemandRow> rows;

  DemandRows(double[] hours, List<DemandRow> rows) {
    this.hours = hours;
    this.rows = rows;
  }

  static DemandRows of(List<Values> profile) {
    List<DemandRow> rows = new ArrayList<>();
    for (Values each : profile) {
      rows.add(
          new DemandRow(
              new Use(rows.size(), each.get(NEEDED), each.number(UTILIZATION), each.number(MEMORY)),
              new Account(each.text(TEAM), each.text(PROJECT), each.text(MODEL))));
    }
    return new DemandRows(profile.stream().mapToDouble(each -> each.get(LENGTH)).toArray(), rows);
  }

  double totalHours() {
    return Arrays.stream(hours).sum();
  }

  /** {@code forLevers} keeps what the GPUs were doing, which only levers look at. */
  FleetDemand summed(boolean forLevers, Text origin, List<Gap> gaps, List<String> warnings) {
    Workloads all = new Workloads(hours, rows.stream().map(DemandRow::use).toList());
    Map<Account, Double> means = new LinkedHashMap<>();
    double total = totalHours();
    rows.forEach(
        row ->
            means.merge(
                row.account(),
                row.use().gpus() * (hours[row.use().stretch()] / total),
                Double::sum));
    Map<String, Map<String, Double>> accounts = new LinkedHashMap<>();
    addUp(means, Account::team).ifPresent(sums -> accounts.put("Team", sums));
    addUp(means, Account::project).ifPresent(sums -> accounts.put("Project", sums));
    addUp(means, Account::model).ifPresent(sums -> accounts.put("Model", sums));
    return new FleetDemand(
        FleetDemand.FACTORS.stream()
            .map(factor -> all.curve(row -> all.uses().get(row).gpus() * factor))
            .toList(),
        accounts,
        forLevers ? all.merged() : Workloads.NONE,
        origin.plain(),
        gaps,
        warnings);
  }

  private static Optional<Map<String, Double>> addUp(
      Map<Account, Double> means, Function<Account, String> part) {
    if (means.keySet().stream().map(part).allMatch(String::isEmpty)) {
      return Optional.empty();
    }
    // "research" is the same team as "Research", and is spelt as it first appears.
    Map<String, Double> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    means.forEach((account, mean) -> byName.merge(nameOf(part.apply(account)), mean, Double::sum));
    return Optional.of(byName);
  }

  private static String nameOf(String typed) {
    return typed.isEmpty() ? UNSTATED : Platform.normalize(typed, "NFC");
  }
}
