package costlab.scenario.fleet;

import static costlab.scenario.fleet.FleetKeys.DEMAND;
import static costlab.scenario.fleet.FleetKeys.PROFILE;

import costlab.formula.Units;
import costlab.input.Location;
import costlab.keys.Values;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.scenario.DataTable;
import costlab.scenario.Scenario;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A fleet's demand, summed into bands. It has no name or time that its report does not show.
 *
 * @param curves the load at each of the {@link #FACTORS}
 * @param accounts under "Team", "Project" and "Model", where stated, the mean GPUs of each name
 * @param workloads none where the scenario has no levers
 * @param origin where the figures come from, and how they were read
 * @param warnings about the file
 */
record FleetDemand(
    List<LoadCurve> curves,
    Map<String, Map<String, Double>> accounts,
    Workloads workloads,
    String origin,
    List<Gap> gaps,
    List<String> warnings) {
  /** What every row is multiplied by, for the what-ifs on demand. */
  static final List<Double> FACTORS = List.of(0.5, 0.75, 1.0, 1.25, 1.5);

  /** A time for which there is no data, between two instants in UTC. */
  record Gap(String from, String to, double hours) {}

  /** Empty where the demand has errors, which are recorded. */
  static Optional<FleetDemand> of(Scenario scenario) {
    Values values = scenario.values();
    boolean forLevers = values.isStated(LeverKeys.LEVERS);
    Optional<FleetDemand> demand =
        values.isStated(DEMAND)
            ? fromFile(scenario, forLevers)
            : Optional.of(fromProfile(values, forLevers));
    if (demand.isPresent() && demand.get().scaled(1).mean() == 0) {
      scenario.error(
          values.isStated(DEMAND) ? DEMAND : PROFILE,
          "the demand is 0 GPUs throughout, so there is no fleet to plan; check the gpus figures");
      return Optional.empty();
    }
    return demand;
  }

  /** The load at one of the {@link #FACTORS}. */
  LoadCurve scaled(double factor) {
    return curves.get(FACTORS.indexOf(factor));
  }

  private static Optional<FleetDemand> fromFile(Scenario scenario, boolean forLevers) {
    String file = DataTable.path(scenario, DEMAND);
    Optional<FleetDemand> demand =
        scenario
            .files()
            .digest(
                (forLevers ? "workloads of " : "bands of ") + file,
                new DemandPacking(),
                files -> DemandFile.read(scenario.reading(files), forLevers))
            // The reader gives nothing after any error, and the browser, which does not run it,
            // must agree.
            .filter(read -> !scenario.problems().hasErrors());
    demand.ifPresent(
        read ->
            read.warnings.forEach(
                warning -> scenario.problems().warning(Location.of(file), warning)));
    return demand;
  }

  private static FleetDemand fromProfile(Values values, boolean forLevers) {
    DemandRows rows = DemandRows.of(values.list(PROFILE));
    Text origin =
        Text.of("The scenario's profile, of {}.", new Figure(rows.totalHours(), Units.HOURS));
    return rows.summed(forLevers, origin, List.of(), List.of());
  }
}
