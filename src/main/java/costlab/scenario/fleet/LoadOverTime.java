package costlab.scenario.fleet;

import static java.time.Instant.ofEpochSecond;

import costlab.formula.Unit;
import costlab.formula.Units;
import costlab.input.GpuUse;
import costlab.input.InvalidInputException;
import costlab.input.Limits;
import costlab.input.Location;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.scenario.DataTable;
import costlab.scenario.Scenario;
import costlab.scenario.fleet.DemandRows.Account;
import costlab.scenario.fleet.FleetDemand.Gap;
import costlab.scenario.fleet.Workloads.Use;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sums jobs or samples, each with its own start and end, as they stream past. */
final class LoadOverTime {
  private static final double HOUR = 3600;

  private final Location file;
  private final boolean forLevers;
  private final GpuTypes types;
  private final Level demand;

  /** Null for jobs, between which the GPUs were idle. Between samples, nothing is known. */
  private final @Nullable Level observed;

  private final Map<Account, Double> gpuHours = new LinkedHashMap<>();
  private final QueueWait.Waits queue = new QueueWait.Waits();
  private final LoadSample loads = new LoadSample();
  private boolean statesLoads;
  private long start = Long.MAX_VALUE;
  private long end = Long.MIN_VALUE;
  private long records;

  LoadOverTime(Scenario scenario, GpuTypes types, boolean ofSamples, boolean forLevers) {
    this.file = Location.of(DataTable.path(scenario, FleetKeys.DEMAND));
    this.forLevers = forLevers;
    this.types = types;
    this.demand = new Level(file);
    this.observed = ofSamples ? new Level(file) : null;
  }

  void add(GpuUse use) {
    GpuUse.Job job = use.job();
    add(use, new Account(use.team(), "", "", job == null ? "" : job.ending().words()));
  }

  void add(GpuUse use, Account account) {
    if (use.to() <= use.from()) {
      return;
    }
    if (use.from() < 0 || use.to() > Level.LAST_SECOND) {
      throw new InvalidInputException(
          file, "a time here is before 1970 or centuries ahead; correct it");
    }
    start = Math.min(start, use.from());
    end = Math.max(end, use.to());
    if (observed != null) {
      observed.add(use.from(), use.to(), 1);
    }
    double used = use.gpus() * (double) (use.to() - use.from()) / HOUR;
    if (use.gpus() > 0 && types.admits(use.type(), used)) {
      count(use, account, used);
    }
  }

  private void count(GpuUse use, Account account, double used) {
    records++;
    demand.add(use.from(), use.to(), use.gpus());
    gpuHours.merge(account, used, Double::sum);
    if (gpuHours.size() > Limits.CATALOG_ROWS) {
      throw new InvalidInputException(
          file,
          "this has "
              + Limits.passed(Limits.CATALOG_ROWS, "teams")
              + "; name teams by a coarser label");
    }
    GpuUse.Job job = use.job();
    if (job != null) {
      queue.add(use.gpus(), job.waitSeconds());
    }
    if (forLevers) {
      statesLoads |= !Double.isNaN(use.utilization()) || !Double.isNaN(use.memoryGb());
      loads.add(use);
    }
  }

  /**
   * @param rule says when a GPU counts as demanded
   */
  FleetDemand summed(Text rule) {
    if (end < start) {
      throw new InvalidInputException(
          file, "nothing ran for any time in this file; check the dates that it was exported for");
    }
    NavigableMap<Long, Long> gaps = gaps();
    Workloads levels = levels(gaps);
    double hours = levels.totalHours();
    List<String> notes = new ArrayList<>(types.notes(hours));
    notes.add(rule.plain());
    Workloads workloads = forLevers ? levels : Workloads.NONE;
    if (statesLoads) {
      List<Long> gapEnds = Stream.concat(gaps.keySet().stream(), gaps.values().stream()).toList();
      workloads = loads.between(start, end, time -> isOutside(gaps, time), gapEnds).merged();
      if (!loads.isExact()) {
        notes.add(
            "The levers are tried on evenly spaced moments of the demand, so their savings are"
                + " approximate.");
      }
    }
    gpuHours.replaceAll((account, used) -> used / hours);
    Text origin =
        Text.of(
            "{}: {} from {} to {}, which cover {}.",
            file.file(),
            new Figure(
                (double) records,
                observed == null
                    ? Unit.count("job", "jobs")
                    : Unit.count("sample of a GPU in use", "samples of GPUs in use")),
            SampledRows.day(ofEpochSecond(start)),
            SampledRows.day(ofEpochSecond(end - 1)),
            new Figure(hours, Units.HOURS));
    List<Gap> missing = new ArrayList<>();
    gaps.forEach((from, to) -> missing.add(Gap.between(ofEpochSecond(from), ofEpochSecond(to))));
    return new FleetDemand(
        FleetDemand.curves(levels),
        DemandRows.byHeading(gpuHours),
        workloads,
        queue.waits(),
        new FleetDemand.Provenance(
            origin.plain(), hours, types.areNamed(), notes, missing, List.of()));
  }

  /** The end of each by its start. */
  private NavigableMap<Long, Long> gaps() {
    NavigableMap<Long, Long> gaps = new TreeMap<>();
    if (observed != null) {
      observed.forEach(
          start,
          end,
          (from, to, monitors) -> {
            if (monitors == 0) {
              gaps.put(from, to);
            }
          });
    }
    return gaps;
  }

  private static boolean isOutside(NavigableMap<Long, Long> gaps, long time) {
    Map.Entry<Long, Long> gap = gaps.floorEntry(time);
    return gap == null || time >= gap.getValue();
  }

  /** A stretch for each amount of demand, as long as all the time at it. */
  private Workloads levels(Map<Long, Long> gaps) {
    SortedMap<Double, Long> seconds = new TreeMap<>();
    demand.forEach(start, end, (from, to, gpus) -> seconds.merge(gpus, to - from, Long::sum));
    gaps.forEach((from, to) -> seconds.merge(0.0, from - to, Long::sum));
    seconds.remove(0.0, 0L);
    List<Use> uses = new ArrayList<>();
    seconds.keySet().forEach(gpus -> uses.add(new Use(uses.size(), gpus, Double.NaN, Double.NaN)));
    return new Workloads(
        seconds.values().stream().mapToDouble(time -> time / HOUR).toArray(), uses);
  }
}
