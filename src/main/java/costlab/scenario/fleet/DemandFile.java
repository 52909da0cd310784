package costlab.scenario.fleet;

import costlab.formula.Units;
import costlab.input.CsvRow;
import costlab.input.CsvTable;
import costlab.input.Dates;
import costlab.input.GpuUse;
import costlab.input.Mig;
import costlab.input.Names;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.report.Text;
import costlab.scenario.Scenario;
import costlab.scenario.fleet.DemandRows.Account;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a demand table: rows that hold until the next time, or jobs that each have an end. */
final class DemandFile {
  private static final String TIME = "time";
  private static final String GPUS = "gpus";
  private static final List<String> ENDS =
      List.of("end", "end_time", "ended_at", "finish_time", "finished_at", "stop_time");

  /** These may as well head a flag or a count of the owner's, so they are questioned, not read. */
  private static final Map<String, String> MAYBE_ENDS =
      Map.of("end", "ended|enddate|finish(ed)?|stop(ped)?");

  /** A job's length, in a unit that its heading seldom gives. */
  private static final String LENGTHS =
      "(job)?(elapsed|duration|runtime|wall(time|clock|hours|min|sec)).*|hours";

  /** Columns that say which kind of GPU a row is of. The second is DCGM's. */
  private static final List<String> TYPES =
      List.of(
          "gpu_type",
          "modelName",
          "gpu_model",
          "gpu_name",
          "accelerator",
          "accelerator_type",
          "gpu");

  /**
   * A row as it was read.
   *
   * @param isLocal whether its time has no offset
   * @param end null where there is none
   * @param device tells its GPU, or its machine, from all others; empty where nothing does
   * @param isBare whether its utilisation has no percent sign, and so may be 0 to 1 or 0 to 100
   */
  record DemandRow(
      Instant time,
      boolean isLocal,
      @Nullable Instant end,
      double gpus,
      String type,
      String device,
      double utilization,
      boolean isBare,
      double memoryGb,
      Account account) {
    DemandRow with(double counted, double busy) {
      return new DemandRow(
          time, isLocal, end, counted, type, device, busy, isBare, memoryGb, account);
    }

    GpuUse until(long second) {
      return new GpuUse(time.getEpochSecond(), second, gpus, type, "", utilization, memoryGb, null);
    }
  }

  private final Scenario scenario;
  private final CsvTable table;
  private final boolean countsGpus;
  private final String typeColumn;
  private final String endColumn;
  private final Map<Account, Account> accounts = new HashMap<>();
  private final Map<String, String> types = new HashMap<>();
  private final Map<String, Double> shares = new HashMap<>();
  private final List<DemandRow> entries = new ArrayList<>();
  private final GpuIndexes indexes = new GpuIndexes();
  private final RepeatedRows repeats = new RepeatedRows();

  /** Rows of one time usually come together, and a date is slow to parse. */
  private String lastTyped = "";

  private Instant lastTime = Instant.EPOCH;
  private boolean lastIsLocal;

  private DemandFile(Scenario scenario, CsvTable table) {
    this.scenario = scenario;
    this.table = table;
    this.countsGpus = table.has(GPUS);
    this.typeColumn = TYPES.stream().filter(table::has).findFirst().orElse("gpu");
    this.endColumn = ENDS.stream().filter(table::has).findFirst().orElse("end");
  }

  /** Empty where the file has errors, which are recorded. */
  static Optional<FleetDemand> read(Scenario scenario, String path, boolean forLevers) {
    Problems unreadable = new Problems();
    // A monitor's table has no count: each row is one GPU, under its UUID or its index.
    for (String column : List.of(GPUS, "uuid", "gpu")) {
      Problems problems = column.equals(GPUS) ? unreadable : new Problems();
      Optional<CsvTable> table =
          scenario
              .files()
              .table(
                  path, List.of(TIME, column), scenario.context().policy().dateOrder(), problems);
      if (table.isPresent()) {
        Optional<FleetDemand> demand =
            new DemandFile(scenario, table.get()).read(forLevers, problems);
        scenario.problems().addAll(problems);
        return demand;
      }
    }
    scenario.problems().addAll(unreadable);
    return Optional.empty();
  }

  private Optional<FleetDemand> read(boolean forLevers, Problems problems) {
    table.forEach(this::add);
    if (entries.isEmpty() && !problems.hasErrors()) {
      problems.error(
          table.location(), "the table has no rows; add one such as 2026-11-02T08:00Z,4");
    } else if (!countsGpus && !table.has("uuid") && !indexes.areIndexes()) {
      problems.error(
          table.location(),
          "missing column \"gpus\"; add it with the number of GPUs in each row, or rename \"gpu\""
              + " if it holds that number and not an index");
    }
    if (problems.hasErrors()) {
      return Optional.empty();
    }
    table.questionNearMisses(table.has(endColumn) ? Map.of() : MAYBE_ENDS);
    questionLengths(problems);
    if (countsGpus && indexes.areAlwaysIndexes()) {
      problems.slip(
          table.location(),
          "at every time, gpus runs 0, 1, 2 and so on, like a GPU's index, and those numbers are"
              + " added up; if each row is one GPU, rename the column \"gpu\"",
          "The demand may be too high: its counts of GPUs look like their indexes, and are added up.");
    }
    if (countsGpus && scenario.values().isStated(FleetKeys.BUSY_ABOVE)) {
      problems.warning(
          scenario.values().location(FleetKeys.BUSY_ABOVE),
          "busy_above is not used, since the table's gpus column already counts the GPUs; remove it");
    }
    Text remark = settleUtilization();
    Text rule = countsGpus ? Text.EMPTY : leaveIdleGpusOut();
    GpuTypes counted = new GpuTypes(scenario);
    if (counted.standInFor(
        entries.stream().filter(entry -> entry.gpus() > 0).map(DemandRow::type))) {
      problems.warning(
          table.location(),
          "no row is of the scenario's gpu, so all are counted as it; correct gpu or, if that is meant, rename the column "
              + Problem.quote(typeColumn));
    }
    if (entries.stream().anyMatch(entry -> entry.end() != null)) {
      return Optional.of(asJobs(counted, forLevers));
    }
    SampledRows samples = new SampledRows(scenario, entries);
    if (!countsGpus && samples.oftenLackADevice()) {
      LoadOverTime timeline = new LoadOverTime(scenario, counted, true, forLevers);
      MonitorRows.addTo(timeline, entries);
      return Optional.of(timeline.summed(rule.then(remark)));
    }
    return Optional.of(samples.summed(counted, forLevers, remark, rule));
  }

  private void questionLengths(Problems problems) {
    for (String column : table.columns()) {
      if (!table.has(endColumn) && Names.key(column).matches(LENGTHS)) {
        problems.slip(
            table.location(),
            "the column "
                + Problem.quote(column)
                + " is not read, so each row holds until the next time; if the rows are jobs, add a column end, and if not, rename this one",
            "The demand may be too high: its rows look like jobs, but each is taken to last until the next.");
      }
    }
  }

  private void add(CsvRow row) {
    String time = row.text(TIME);
    if (time.isEmpty() || !time.equals(lastTyped)) {
      row.requiredInstant(TIME)
          .ifPresent(
              instant -> {
                lastTyped = time;
                lastTime = instant;
                lastIsLocal = Dates.isLocal(time);
                if (!table.has(endColumn)) {
                  repeats.checkFirstAt(instant, row);
                }
              });
    }
    Instant end = row.instant(endColumn).orElse(null);
    if (end != null && row.isValid() && end.isBefore(lastTime)) {
      row.error(
          endColumn
              + " "
              + Problem.quote(row.text(endColumn))
              + " is before the row's time; correct it, or give both an offset if the clocks went"
              + " back");
    }
    double gpus = countsGpus ? gpus(row) : 1;
    indexes.add(lastTime, row.text(countsGpus ? GPUS : "gpu"));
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
      Account account = new Account(row.text("team"), row.text("project"), row.text("model"), "");
      if (!accounts.containsKey(account)) {
        RepeatedRows.checkName(account.team(), row);
        RepeatedRows.checkName(account.project(), row);
      }
      String type = types.computeIfAbsent(row.text(typeColumn), first -> first);
      entries.add(
          new DemandRow(
              lastTime,
              lastIsLocal,
              end,
              gpus * shares.computeIfAbsent(type, Mig::share),
              type,
              countsGpus ? row.text("hostname") : device(row),
              utilization,
              !marked,
              memory,
              accounts.computeIfAbsent(account, first -> first)));
    }
  }

  private static String device(CsvRow row) {
    String host = row.text("hostname");
    return host.isEmpty() || !row.text("uuid").isEmpty()
        ? row.text("uuid")
        : host + " " + row.text("gpu");
  }

  private static double gpus(CsvRow row) {
    row.require(GPUS);
    double gpus = row.nonNegative(GPUS);
    if (gpus > FleetKeys.DEMANDED.max()) {
      row.error(
          "gpus "
              + Problem.quote(row.text(GPUS))
              + " must be "
              + FleetKeys.DEMANDED.describe(Units.GPUS)
              + "; correct it");
    } else if (row.text(GPUS).endsWith("%")) {
      row.warning(
          "gpus "
              + Problem.quote(row.text(GPUS))
              + " is read as that share of one GPU; write a number of GPUs");
    }
    return gpus;
  }

  /** Monitoring tools write 35 for 35%. One such cell settles the scale of the column. */
  private Text settleUtilization() {
    if (entries.stream().noneMatch(entry -> entry.isBare() && entry.utilization() > 1)) {
      return Text.EMPTY;
    }
    entries.replaceAll(
        entry -> entry.isBare() ? entry.with(entry.gpus(), entry.utilization() / 100) : entry);
    return Text.of("Utilisation is read on a scale of 0 to 100.");
  }

  /** A monitor lists every GPU. One that is charged to no team counts only while it is busy. */
  private Text leaveIdleGpusOut() {
    double threshold = scenario.values().get(FleetKeys.BUSY_ABOVE);
    entries.replaceAll(
        entry ->
            entry.utilization() <= threshold && entry.account().team().isEmpty()
                ? entry.with(0, entry.utilization())
                : entry);
    return Text.of("Each row of the demand is one GPU.")
        .then(table.has("utilization") ? DemandExport.busyRule(scenario.values()) : Text.EMPTY);
  }

  /** A job with no end is still running. */
  private FleetDemand asJobs(GpuTypes counted, boolean forLevers) {
    Instant latest =
        entries.stream()
            .map(entry -> Objects.requireNonNullElse(entry.end(), entry.time()))
            .max(Comparator.naturalOrder())
            .orElseThrow();
    LoadOverTime timeline = new LoadOverTime(scenario, counted, false, forLevers);
    for (DemandRow entry : entries) {
      long end = Objects.requireNonNullElse(entry.end(), latest).getEpochSecond();
      timeline.add(entry.until(end), entry.account());
    }
    return timeline.summed(Text.of("Each row of the demand holds from its time to its end."));
  }
}
