package costlab.scenario.fleet;

import costlab.formula.Unit;
import costlab.formula.Units;
import costlab.input.CsvRow;
import costlab.input.CsvTable;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.DataTable;
import costlab.scenario.Scenario;
import costlab.scenario.fleet.DemandRows.Account;
import costlab.scenario.fleet.DemandRows.DemandRow;
import costlab.scenario.fleet.FleetDemand.Gap;
import costlab.scenario.fleet.Workloads.Use;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Reads a demand table in one pass, with its rows in any order. */
final class DemandFile {
  /** A longer silence than this many usual steps is missing data. */
  private static final int LONGEST_STEPS = 3;

  private final Map<Instant, Integer> stretches = new HashMap<>();
  private final Map<Account, Account> accounts = new HashMap<>();
  private final List<DemandRow> rows = new ArrayList<>();

  /** The rows whose utilisation has no percent sign, and so may be 0 to 1 or 0 to 100. */
  private final BitSet unmarked = new BitSet();

  /** Rows of one time usually come together, and a date is slow to parse. */
  private String lastTime = "";

  private int lastStretch;

  private DemandFile() {}

  static Optional<FleetDemand> read(Scenario scenario, boolean forLevers) {
    Problems problems = scenario.problems();
    return DataTable.read(scenario, FleetKeys.DEMAND, List.of("time", "gpus"))
        .flatMap(table -> new DemandFile().read(table, forLevers, problems));
  }

  private Optional<FleetDemand> read(CsvTable table, boolean forLevers, Problems problems) {
    table.forEach(this::add);
    if (rows.isEmpty() && !problems.hasErrors()) {
      problems.error(
          table.location(), "the table has no rows; add one such as 2026-11-02T08:00Z,4");
    }
    if (problems.hasErrors()) {
      return Optional.empty();
    }
    return Optional.of(timed(table.location().file(), settleUtilization(), forLevers));
  }

  private List<String> warnings(List<Gap> gaps) {
    List<String> warnings = new ArrayList<>();
    if (isStaggered()) {
      warnings.add(
          "teams take turns in the time column, so their GPUs are never added up; give rows that hold together the same time, or add a row with 0 gpus for a team that stops");
    }
    if (!gaps.isEmpty()) {
      warnings.add(
          "there is no data from "
              + gaps.get(0).from()
              + " to "
              + gaps.get(0).to()
              + (gaps.size() > 1 ? ", the first of " + gaps.size() + " gaps" : "")
              + "; a gap is left out of the mean, so if nothing ran, add a row with 0 gpus for each step");
    }
    return warnings;
  }

  /**
   * Whether each time has one row, of another team than the time before, as when samplers drift.
   */
  private boolean isStaggered() {
    if (rows.size() != stretches.size()) {
      return false;
    }
    // With one row for each time, a row's index is that of its stretch.
    List<String> teams =
        new TreeMap<>(stretches)
            .values().stream().map(row -> rows.get(row).account().team()).toList();
    return teams.size() >= 3 * teams.stream().distinct().count()
        && IntStream.range(1, teams.size()).noneMatch(i -> teams.get(i).equals(teams.get(i - 1)));
  }

  private void add(CsvRow row) {
    String time = row.text("time");
    if (time.isEmpty() || !time.equals(lastTime)) {
      row.requiredInstant("time")
          .ifPresent(
              instant -> {
                lastTime = time;
                lastStretch = stretches.computeIfAbsent(instant, unused -> stretches.size());
              });
    }
    row.require("gpus");
    double gpus = row.nonNegative("gpus");
    if (gpus > FleetKeys.DEMANDED.max()) {
      row.error(
          "gpus "
              + Problem.quote(row.text("gpus"))
              + " must be "
              + FleetKeys.DEMANDED.describe(Units.GPUS)
              + "; correct it");
    }
    double utilization = row.nonNegative("utilization");
    boolean marked = row.text("utilization").endsWith("%");
    if (utilization > (marked ? 1 : 100)) {
      row.error(
          "utilization "
              + Problem.quote(row.text("utilization"))
              + " is above 100%; give the mean for one GPU");
    }
    double memory = row.nonNegative("memory_used_gb");
    if (row.isValid()) {
      Account account = new Account(row.text("team"), row.text("project"), row.text("model"));
      unmarked.set(rows.size(), !marked);
      rows.add(
          new DemandRow(
              new Use(lastStretch, gpus, utilization, memory),
              accounts.computeIfAbsent(account, first -> first)));
    }
  }

  /** Monitoring tools write 35 for 35%. One such cell settles the scale of the column. */
  private Text settleUtilization() {
    if (unmarked.stream().noneMatch(row -> rows.get(row).use().utilization() > 1)) {
      return Text.EMPTY;
    }
    unmarked.stream()
        .forEach(
            row -> {
              Use use = rows.get(row).use();
              rows.set(
                  row,
                  new DemandRow(
                      new Use(use.stretch(), use.gpus(), use.utilization() / 100, use.memoryGb()),
                      rows.get(row).account()));
            });
    return Text.of("Utilisation is read on a scale of 0 to 100.");
  }

  private FleetDemand timed(String file, Text remark, boolean forLevers) {
    List<Instant> times = stretches.keySet().stream().sorted().toList();
    List<Duration> steps =
        IntStream.range(1, times.size())
            .mapToObj(i -> Duration.between(times.get(i - 1), times.get(i)))
            .toList();
    // The median, since timestamps that are a second or two out have no commonest step.
    Duration usual =
        steps.stream()
            .sorted()
            .skip(Math.max(0, steps.size() - 1) / 2)
            .findFirst()
            .orElse(Duration.ofHours(1));
    double[] hours = new double[times.size()];
    List<Gap> gaps = new ArrayList<>();
    for (int i = 0; i < times.size(); i++) {
      Duration held = i < steps.size() ? steps.get(i) : usual;
      if (held.compareTo(usual.multipliedBy(LONGEST_STEPS)) > 0) {
        gaps.add(
            new Gap(
                times.get(i).plus(usual).toString(),
                times.get(i + 1).toString(),
                inHours(held.minus(usual))));
        held = usual;
      }
      hours[Objects.requireNonNull(stretches.get(times.get(i)))] = inHours(held);
    }
    Text origin =
        Text.of(
            "{}: {} from {} to {}, usually {} apart, which cover {}.",
            file,
            new Figure(rows.size(), Unit.count("row", "rows")),
            day(times.get(0)),
            day(times.get(times.size() - 1)),
            new Figure(inHours(usual), Units.HOURS),
            new Figure(Arrays.stream(hours).sum(), Units.HOURS));
    return new DemandRows(hours, rows)
        .summed(forLevers, origin.then(remark), List.copyOf(gaps), warnings(gaps));
  }

  private static double inHours(Duration duration) {
    return (duration.toSeconds() + duration.toNanosPart() / 1e9) / Units.SECONDS_PER_HOUR.value();
  }

  private static Value day(Instant time) {
    return new Value.Day(LocalDate.ofInstant(time, ZoneOffset.UTC));
  }
}
