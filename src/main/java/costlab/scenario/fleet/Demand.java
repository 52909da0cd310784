package costlab.scenario.fleet;

import static costlab.scenario.fleet.FleetKeys.DEMAND;
import static costlab.scenario.fleet.FleetKeys.LENGTH;
import static costlab.scenario.fleet.FleetKeys.MEMORY;
import static costlab.scenario.fleet.FleetKeys.MODEL;
import static costlab.scenario.fleet.FleetKeys.NEEDED;
import static costlab.scenario.fleet.FleetKeys.PROFILE;
import static costlab.scenario.fleet.FleetKeys.PROJECT;
import static costlab.scenario.fleet.FleetKeys.TEAM;
import static costlab.scenario.fleet.FleetKeys.UTILIZATION;

import costlab.formula.Units;
import costlab.keys.Values;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.scenario.Scenario;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;

/** GPUs in use over time, as stretches of known length in which some rows hold at once. */
final class Demand {
  /** Whom a row is charged to. Each part is empty where it is not stated. */
  record Account(String team, String project, String model) {}

  /** One row. Its utilisation and memory are for each GPU, and NaN where they are not known. */
  record Use(int stretch, double gpus, double utilization, double memoryGb, Account account) {}

  /** A time for which there is no data. */
  record Gap(Instant from, Instant to, double hours) {}

  private final double[] hours;
  private final double totalHours;
  private final List<Use> uses;
  private final List<Gap> gaps;
  private final Text origin;

  Demand(double[] hours, List<Use> uses, List<Gap> gaps, Text origin) {
    this.hours = hours;
    this.totalHours = Arrays.stream(hours).sum();
    this.uses = uses;
    this.gaps = gaps;
    this.origin = origin;
  }

  /** Empty where the demand has errors, which are recorded. */
  static Optional<Demand> of(Scenario scenario) {
    Values values = scenario.values();
    Optional<Demand> demand =
        values.isStated(DEMAND)
            ? DemandFile.read(scenario)
            : Optional.of(profile(values.list(PROFILE)));
    if (demand.isPresent() && demand.get().uses.stream().allMatch(use -> use.gpus() == 0)) {
      scenario.error(
          values.isStated(DEMAND) ? DEMAND : PROFILE,
          "the demand is 0 GPUs throughout, so there is no fleet to plan; check the gpus figures");
      return Optional.empty();
    }
    return demand;
  }

  private static Demand profile(List<Values> stretches) {
    List<Use> uses = new ArrayList<>();
    for (Values each : stretches) {
      uses.add(
          new Use(
              uses.size(),
              each.get(NEEDED),
              each.number(UTILIZATION),
              each.number(MEMORY),
              new Account(each.text(TEAM), each.text(PROJECT), each.text(MODEL))));
    }
    double[] hours = stretches.stream().mapToDouble(each -> each.get(LENGTH)).toArray();
    return new Demand(
        hours,
        uses,
        List.of(),
        Text.of(
            "The scenario's profile, of {}.", new Figure(Arrays.stream(hours).sum(), Units.HOURS)));
  }

  List<Use> uses() {
    return uses;
  }

  List<Gap> gaps() {
    return gaps;
  }

  /** Where the figures come from, and how they were read. */
  Text origin() {
    return origin;
  }

  boolean states(ToDoubleFunction<Use> figure) {
    return uses.stream().anyMatch(use -> !Double.isNaN(figure.applyAsDouble(use)));
  }

  /** The share of all the time for which a row holds. */
  double shareOfTime(Use use) {
    return hours[use.stretch()] / totalHours;
  }

  /** The load with every row multiplied by a factor. */
  LoadCurve scaled(double factor) {
    return curve(row -> uses.get(row).gpus() * factor);
  }

  /** The load where each row, by its index, needs so many GPUs. */
  LoadCurve curve(IntToDoubleFunction gpusOfRow) {
    double[] gpus = new double[hours.length];
    for (int row = 0; row < uses.size(); row++) {
      gpus[uses.get(row).stretch()] += gpusOfRow.applyAsDouble(row);
    }
    return LoadCurve.of(gpus, hours);
  }
}
