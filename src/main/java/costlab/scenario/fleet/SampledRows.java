package costlab.scenario.fleet;

import costlab.formula.Unit;
import costlab.formula.Units;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.DataTable;
import costlab.scenario.Scenario;
import costlab.scenario.fleet.DemandFile.DemandRow;
import costlab.scenario.fleet.FleetDemand.Gap;
import costlab.scenario.fleet.Workloads.Use;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A table's rows in any order, each of which holds until the next time in the table. */
final class SampledRows {
  /** A longer silence than this many usual steps is missing data. */
  private static final int LONGEST_STEPS = 3;

  /** A monitor stamps its GPUs one after another. Times this close are of one sweep over them. */
  private static final Duration WITHIN_A_SWEEP = Duration.ofMillis(250);

  private static final Duration LONGEST_SWEEP = Duration.ofSeconds(5);
  private static final Duration HOUR = Duration.ofHours(1);

  private static final Comparator<Instant> BY_MINUTE =
      Comparator.comparing(time -> time.truncatedTo(ChronoUnit.MINUTES));

  private final Scenario scenario;
  private final List<DemandRow> entries;

  /** When each stretch starts, in order. */
  private final List<Instant> times;

  private final int[] rowsOfStretch;

  SampledRows(Scenario scenario, List<DemandRow> entries) {
    this.scenario = scenario;
    this.entries = entries;
    this.times = sweeps(entries.stream().map(DemandRow::time).distinct().sorted().toList());
    this.rowsOfStretch = new int[times.size()];
    entries.forEach(entry -> rowsOfStretch[stretchAt(entry.time())]++);
  }

  /** The first time of each sweep; or every time, where they are simply close together. */
  private static List<Instant> sweeps(List<Instant> all) {
    List<Instant> starts = new ArrayList<>(all.subList(0, 1));
    for (int i = 1; i < all.size(); i++) {
      if (all.get(i).isAfter(all.get(i - 1).plus(WITHIN_A_SWEEP))) {
        starts.add(all.get(i));
      } else if (all.get(i).isAfter(starts.get(starts.size() - 1).plus(LONGEST_SWEEP))) {
        return all;
      }
    }
    return starts;
  }

  private int stretchAt(Instant time) {
    int found = Collections.binarySearch(times, time);
    return found >= 0 ? found : -found - 2;
  }

  /** Whether a tenth of the rows that it would have, if all were sampled together, are missing. */
  boolean oftenLackADevice() {
    long devices = entries.stream().map(DemandRow::device).distinct().count();
    record DeviceAtTime(int stretch, String device) {}
    long samples =
        entries.stream()
            .map(row -> new DeviceAtTime(stretchAt(row.time()), row.device()))
            .distinct()
            .count();
    return 10 * samples <= 9 * devices * times.size();
  }

  /**
   * @param remark on how the file was read, for its source
   * @param rule says when a GPU counts as demanded; empty where the rows count them
   */
  FleetDemand summed(GpuTypes types, boolean forLevers, Text remark, Text rule) {
    List<Duration> steps =
        IntStream.range(1, times.size())
            .mapToObj(i -> Duration.between(times.get(i - 1), times.get(i)))
            .toList();
    // The median, since timestamps that are a second or two out have no commonest step.
    Duration usual =
        steps.stream().sorted().skip(Math.max(0, steps.size() - 1) / 2).findFirst().orElse(HOUR);
    double[] hours = new double[times.size()];
    List<Gap> gaps = new ArrayList<>();
    for (int i = 0; i < times.size(); i++) {
      Duration held = i < steps.size() ? steps.get(i) : usual;
      if (held.compareTo(usual.multipliedBy(LONGEST_STEPS)) > 0) {
        gaps.add(Gap.between(times.get(i).plus(usual), times.get(i + 1)));
        held = usual;
      }
      hours[i] = FleetDemand.inHours(held);
    }
    DemandRows rows = new DemandRows(hours);
    for (DemandRow entry : entries) {
      int stretch = stretchAt(entry.time());
      if (types.admits(entry.type(), entry.gpus() * hours[stretch])) {
        rows.add(
            new Use(stretch, entry.gpus(), entry.utilization(), entry.memoryGb()), entry.account());
      }
    }
    Text origin =
        Text.of(
            "{}: {} from {} to {}, usually {} apart, which cover {}.",
            DataTable.path(scenario, FleetKeys.DEMAND),
            new Figure(entries.size(), Unit.count("row", "rows")),
            day(times.get(0)),
            day(times.get(times.size() - 1)),
            new Figure(FleetDemand.inHours(usual), Units.HOURS),
            new Figure(rows.totalHours(), Units.HOURS));
    return rows.summed(
        forLevers,
        new FleetDemand.Provenance(
            origin.then(remark).plain(),
            rows.totalHours(),
            types.areNamed(),
            Stream.concat(
                    Stream.of(rule.plain()).filter(said -> !said.isEmpty()),
                    types.notes(rows.totalHours()).stream())
                .toList(),
            gaps,
            warnings(gaps)));
  }

  private List<String> warnings(List<Gap> gaps) {
    List<String> warnings = new ArrayList<>();
    if (isStaggered()) {
      warnings.add(
          "teams, machines or kinds of GPU take turns in the time column, so each uses nothing in the others'"
              + " turns and they are never added up; give rows that hold together the same time, or add a row with 0 gpus for one that stops");
      scenario
          .problems()
          .tellReaders(
              "The demand may be too low: its teams or machines are sampled in turn, and are never added up.");
    }
    entries.stream()
        .filter(DemandRow::isLocal)
        .map(entry -> stretchAt(entry.time()))
        .distinct()
        .filter(this::isRepeatedByTheClocks)
        .min(Comparator.naturalOrder())
        .ifPresent(
            stretch ->
                warnings.add(
                    local(times.get(stretch))
                        + " has twice the rows of the hours around it, as when clocks go back, and"
                        + " they are added up; write the times in UTC, or with their offsets"));
    if (!gaps.isEmpty()) {
      warnings.add(
          "there is no data from "
              + gaps.get(0).from()
              + " to "
              + gaps.get(0).to()
              + (gaps.size() > 1 ? ", the first of " + gaps.size() + " gaps" : "")
              + "; a gap is left out of the mean, so if nothing ran, add a row with 0 gpus for each"
              + " step");
    }
    return warnings;
  }

  /**
   * Whether it has twice the rows of an hour before or after, at a time that some zone had twice.
   */
  private boolean isRepeatedByTheClocks(int stretch) {
    Instant time = times.get(stretch);
    LocalDateTime local = local(time);
    return (local.getHour() <= 3 || local.getHour() == 23)
        && Stream.of(time.minus(HOUR), time.plus(HOUR))
            .map(near -> Collections.binarySearch(times, near, BY_MINUTE))
            .anyMatch(other -> other >= 0 && rowsOfStretch[stretch] == 2 * rowsOfStretch[other])
        && ZoneId.getAvailableZoneIds().stream()
            .anyMatch(zone -> ZoneId.of(zone).getRules().getValidOffsets(local).size() > 1);
  }

  /**
   * Whether no team, with its machine and kind of GPU, is at two times in a row, as when samplers
   * drift.
   */
  private boolean isStaggered() {
    record Reporter(String team, String type, String device) {}
    List<Set<Reporter>> present =
        times.stream().<Set<Reporter>>map(time -> new HashSet<>()).toList();
    for (DemandRow entry : entries) {
      present
          .get(stretchAt(entry.time()))
          .add(new Reporter(entry.account().team(), entry.type(), entry.device()));
    }
    return IntStream.range(1, present.size())
            .allMatch(i -> Collections.disjoint(present.get(i), present.get(i - 1)))
        && present.size() >= 3 * present.stream().distinct().count();
  }

  private static LocalDateTime local(Instant time) {
    return LocalDateTime.ofInstant(time, ZoneOffset.UTC);
  }

  static Value day(Instant time) {
    return new Value.Day(local(time).toLocalDate());
  }
}
