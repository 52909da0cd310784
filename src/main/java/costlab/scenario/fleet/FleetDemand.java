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
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A fleet's demand, summed into bands. It has no name or time that its report does not show.
 *
 * @param curves the load at each of the {@link #FACTORS}
 * @param accounts under "Team", "Project", "Model" and "Outcome", where stated, the mean GPUs of
 *     each name
 * @param workloads none where the scenario has no levers
 * @param waits of all jobs and then by size; none unless the demand is a scheduler's
 */
record FleetDemand(
    List<LoadCurve> curves,
    Map<String, Map<String, Double>> accounts,
    Workloads workloads,
    List<QueueWait> waits,
    Provenance provenance) {

  /** What every row is multiplied by, for the what-ifs on demand. */
  static final List<Double> FACTORS = List.of(0.5, 0.75, 1.0, 1.25, 1.5);

  /** A time for which there is no data, between two instants in UTC. */
  record Gap(String from, String to, double hours) {
    static Gap between(Instant from, Instant to) {
      return new Gap(from.toString(), to.toString(), inHours(Duration.between(from, to)));
    }
  }

  /**
   * @param origin where the figures come from, and how they were read
   * @param hours the time that they cover; NaN for a typed profile
   * @param namesGpus whether the file says which GPU each use is of
   * @param notes lines for the answer
   * @param warnings about the file
   * @param slips that its reader raised, for where the reader is not run
   */
  record Provenance(
      String origin,
      double hours,
      boolean namesGpus,
      List<String> notes,
      List<Gap> gaps,
      List<String> warnings,
      List<String> slips) {
    Provenance(
        String origin,
        double hours,
        boolean namesGpus,
        List<String> notes,
        List<Gap> gaps,
        List<String> warnings) {
      this(origin, hours, namesGpus, notes, gaps, warnings, List.of());
    }

    Provenance withSlips(List<String> raised) {
      return new Provenance(origin, hours, namesGpus, notes, gaps, warnings, raised);
    }
  }

  /** Empty where the demand has errors, which are recorded. */
  static Optional<FleetDemand> of(Scenario scenario) {
    Values values = scenario.values();
    FleetKeys.checkReading(scenario);
    boolean forLevers = values.isStated(LeverKeys.LEVERS);
    Optional<FleetDemand> demand =
        values.isStated(DEMAND)
            ? fromFile(scenario, forLevers)
            : Optional.of(fromProfile(values, forLevers));
    if (demand.isPresent() && demand.get().scaled(1).mean() == 0) {
      List<String> lines = new ArrayList<>(demand.get().provenance.notes);
      lines.add(
          0,
          "the demand is 0 GPUs throughout, so there is no fleet to plan; check its figures, and"
              + " the scenario's gpu.");
      scenario.error(values.isStated(DEMAND) ? DEMAND : PROFILE, String.join(" ", lines));
      return Optional.empty();
    }
    return demand;
  }

  /** The load at one of the {@link #FACTORS}. */
  LoadCurve scaled(double factor) {
    return curves.get(FACTORS.indexOf(factor));
  }

  List<Gap> gaps() {
    return provenance.gaps;
  }

  /** A curve for each of the {@link #FACTORS}. */
  static List<LoadCurve> curves(Workloads all) {
    return FACTORS.stream()
        .map(factor -> all.curve(row -> all.uses().get(row).gpus() * factor))
        .toList();
  }

  static double inHours(Duration duration) {
    return (duration.toSeconds() + duration.toNanosPart() / 1e9) / Units.SECONDS_PER_HOUR.value();
  }

  /**
   * A first digest says whether the file names its GPUs. Only then does the second depend on the
   * fleet's, so that a reader may otherwise try another.
   */
  private static Optional<FleetDemand> fromFile(Scenario scenario, boolean forLevers) {
    Values values = scenario.values();
    String file = DataTable.path(scenario, DEMAND);
    String reading =
        FleetKeys.READING.stream().map(values::typed).collect(Collectors.joining(" ")).strip();
    String name = (file + " " + reading).strip();
    List<FleetDemand> read = new ArrayList<>();
    Optional<Boolean> namesGpus =
        scenario
            .files()
            .digest(
                name + " names its GPUs",
                DemandPacking.FLAG,
                files -> {
                  read(scenario.reading(files), forLevers).ifPresent(read::add);
                  return read.stream().findFirst().map(found -> found.provenance.namesGpus);
                });
    if (namesGpus.isEmpty()) {
      return Optional.empty();
    }
    String digest =
        name
            + (forLevers ? " as workloads" : " as bands")
            + (namesGpus.get() ? " of " + values.get(FleetKeys.GPU) : "");
    Optional<FleetDemand> demand =
        scenario.files().digest(digest, new DemandPacking(), files -> read.stream().findFirst());
    // The reader gives nothing after any error, and the browser, which does not run it, must agree.
    if (demand.isEmpty() || scenario.problems().hasErrors()) {
      return Optional.empty();
    }
    demand
        .get()
        .provenance
        .warnings
        .forEach(warning -> scenario.problems().warning(Location.of(file), warning));
    demand.get().provenance.slips.forEach(scenario.problems()::tellReaders);
    return demand;
  }

  private static Optional<FleetDemand> read(Scenario scenario, boolean forLevers) {
    boolean isTable = scenario.values().get(FleetKeys.FORMAT).equals("table");
    List<String> earlier = scenario.problems().slips();
    return DataTable.find(scenario, DEMAND)
        .flatMap(
            path ->
                isTable
                    ? DemandFile.read(scenario, path, forLevers)
                    : DemandExport.read(scenario, path, forLevers))
        .map(
            demand ->
                demand.withSlips(
                    scenario.problems().slips().stream()
                        .filter(slip -> !earlier.contains(slip))
                        .toList()));
  }

  private FleetDemand withSlips(List<String> slips) {
    return new FleetDemand(curves, accounts, workloads, waits, provenance.withSlips(slips));
  }

  private static FleetDemand fromProfile(Values values, boolean forLevers) {
    DemandRows rows = DemandRows.of(values.list(PROFILE));
    Text origin =
        Text.of("The scenario's profile, of {}.", new Figure(rows.totalHours(), Units.HOURS));
    return rows.summed(
        forLevers,
        new Provenance(origin.plain(), Double.NaN, false, List.of(), List.of(), List.of()));
  }
}
