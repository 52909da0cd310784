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
import costlab.scenario.fleet.Workloads.Use;
import java.util.ArrayList;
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
  static final String OUTCOME = "Outcome";
  private static final String UNSTATED = "(not stated)";

  /** Whom a row is charged to. Each part is empty where it is not stated. */
  record Account(String team, String project, String model, String outcome) {}

  private final Workloads all;
  private final double totalHours;
  private final Map<Account, Double> means = new LinkedHashMap<>();

  DemandRows(double[] hours) {
    all = new Workloads(hours, new ArrayList<>());
    totalHours = all.totalHours();
  }

  static DemandRows of(List<Values> profile) {
    DemandRows rows =
        new DemandRows(profile.stream().mapToDouble(row -> row.get(LENGTH)).toArray());
    for (int i = 0; i < profile.size(); i++) {
      Values row = profile.get(i);
      rows.add(
          new Use(i, row.get(NEEDED), row.number(UTILIZATION), row.number(MEMORY)),
          new Account(row.text(TEAM), row.text(PROJECT), row.text(MODEL), ""));
    }
    return rows;
  }

  void add(Use use, Account account) {
    all.uses().add(use);
    means.merge(account, use.gpus() * (all.hours()[use.stretch()] / totalHours), Double::sum);
  }

  double totalHours() {
    return totalHours;
  }

  /** {@code forLevers} keeps what the GPUs were doing, which only levers look at. */
  FleetDemand summed(boolean forLevers, FleetDemand.Provenance provenance) {
    Workloads kept = forLevers ? all.merged() : Workloads.NONE;
    return new FleetDemand(FleetDemand.curves(all), byHeading(means), kept, List.of(), provenance);
  }

  /** Under each part of an account that is ever stated, the mean GPUs of each name. */
  static Map<String, Map<String, Double>> byHeading(Map<Account, Double> means) {
    Map<String, Map<String, Double>> accounts = new LinkedHashMap<>();
    addUp(means, Account::team).ifPresent(sums -> accounts.put("Team", sums));
    addUp(means, Account::project).ifPresent(sums -> accounts.put("Project", sums));
    addUp(means, Account::model).ifPresent(sums -> accounts.put("Model", sums));
    addUp(means, Account::outcome).ifPresent(sums -> accounts.put(OUTCOME, sums));
    return accounts;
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
