package costlab.files.tools;

import costlab.files.Folder;
import costlab.input.GpuUse;
import costlab.input.InvalidInputException;
import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.UsageExport;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the CSV of {@code nvidia-smi --query-gpu}, or of several machines joined. It is read twice:
 * for its steps, and then for the samples, each of which holds until its GPU's next.
 */
final class NvidiaSmiLog {
  private static final String COMMAND =
      "; log with nvidia-smi --query-gpu=timestamp,uuid,name,utilization.gpu,memory.used"
          + " --format=csv";
  private static final String TIME = "timestamp";
  private static final String BUSY = "utilization.gpu";
  private static final List<String> IDENTITIES =
      List.of("hostname", "host", "uuid", "pci.bus_id", "serial", "index");

  /** A machine's GPUs are stamped one after another, at most this far apart. */
  private static final long SWEEP_MILLIS = 2_000;

  /** With no column to tell the GPUs apart, only the pause between sweeps shows. */
  private static final long UNNAMED_SWEEP_MILLIS = 250;

  private static final long CLOCK_CHANGE_MILLIS = 3_600_000;
  private static final int MOST_GPUS = 100_000;

  /** {@code headers} counts those above it in the file. */
  private record Sample(
      long millis, String type, double utilization, double memoryGb, int headers, Pace pace) {
    GpuUse use(double secondsHeld, UsageExport export) {
      long from = millis / 1000;
      long to = (millis + Math.round(secondsHeld * 1000)) / 1000;
      double gpus = utilization > export.busyAbove() ? 1 : 0;
      return new GpuUse(from, to, gpus, type, "", utilization, memoryGb, null);
    }
  }

  /** Takes a sample with the time to its GPU's next, which is NaN for the last. */
  private final BiConsumer<Sample, Double> action;

  private final Map<String, Sample> lastOfGpu = new LinkedHashMap<>();
  private final Map<String, NavigableMap<Long, Long>> coveredByGpu = new HashMap<>();
  private final Set<String> sweep = new HashSet<>();
  private List<String> columns = List.of();
  private char separator;
  private long sweepStart;
  private long lastRow;
  private int headers;

  private @Nullable Location firstRepeat;
  private @Nullable Location firstUnknown;

  private NvidiaSmiLog(BiConsumer<Sample, Double> action) {
    this.action = action;
  }

  static void read(Folder lab, UsageExport export, Consumer<GpuUse> sink, Problems problems) {
    LogSteps steps = new LogSteps();
    NvidiaSmiLog survey = new NvidiaSmiLog((sample, toNext) -> steps.add(sample.pace(), toNext));
    ExportText.read(lab, export.path(), Likeness.NVIDIA_SMI, survey::read);
    NvidiaSmiLog log =
        new NvidiaSmiLog(
            (sample, toNext) ->
                sink.accept(sample.use(steps.secondsHeld(sample.pace(), toNext), export)));
    ExportText.read(lab, export.path(), Likeness.NVIDIA_SMI, log::read);
    if (log.firstUnknown != null) {
      problems.slip(
          log.firstUnknown,
          "rows like this give no utilisation and are left out, so the demand may be too low; remove them if the GPU was not yours to count or, if it is in MIG mode, export DCGM's metrics",
          "The demand may be too low: GPUs that report no utilisation are left out.");
    }
    if (!log.tellsMachinesApart() && steps.areMostlyUneven(log.lastOfGpu.size())) {
      problems.slip(
          Location.of(export.path()),
          "the samples come at uneven times, as when the rows of several machines are mixed, and those would count as one machine; log with uuid, or join whole logs one after another",
          "The demand may be too low: its log seems to mix several machines, which count as one.");
    }
    if (log.firstRepeat != null) {
      problems.warning(
          log.firstRepeat,
          "the time goes back here, as when clocks do or logs overlap, and the rows that repeat it are left out; log with TZ=UTC, or remove them");
    }
  }

  /** An index or a bus id is the same on every machine. */
  private boolean tellsMachinesApart() {
    return Stream.of("hostname", "host", "uuid", "serial").anyMatch(columns::contains);
  }

  private void read(ExportText text) throws IOException {
    for (String line = text.nextLine(); line != null; line = text.nextLine()) {
      separator = columns.isEmpty() ? SplitLine.separator(line, ',') : separator;
      List<String> cells =
          Arrays.stream(SplitLine.split(line, separator)).map(SplitLine::bare).toList();
      if (cells.stream().allMatch(String::isEmpty)) {
        continue;
      }
      if (columns.isEmpty() || cells.contains(TIME)) {
        header(cells, text);
      } else if (cells.size() == columns.size()) {
        row(cells, text);
      } else {
        throw text.wrong(
            "this row has "
                + cells.size()
                + " fields, and the header "
                + columns.size()
                + "; remove the line, or log again");
      }
    }
    if (lastOfGpu.isEmpty()) {
      throw new InvalidInputException(
          text.location(),
          "no row gives a utilisation; a GPU in MIG mode reports none, so export DCGM's metrics in"
              + " its place");
    }
    lastOfGpu.values().forEach(sample -> action.accept(sample, Double.NaN));
  }

  private void header(List<String> cells, ExportText text) {
    columns =
        cells.stream()
            .map(cell -> cell.replaceFirst(" *\\[.*", "").toLowerCase(Locale.ROOT))
            .toList();
    for (String column : List.of(TIME, BUSY)) {
      if (!columns.contains(column)) {
        throw new InvalidInputException(
            text.location(), "this line should be a header with " + column + COMMAND);
      }
    }
    headers++;
    sweep.clear();
  }

  private void row(List<String> cells, ExportText text) {
    UnaryOperator<String> cell =
        column -> columns.contains(column) ? cells.get(columns.indexOf(column)) : "";
    String gpu =
        joinSweep(
            text.millis(TIME, cell.apply(TIME)),
            IDENTITIES.stream().map(cell).collect(Collectors.joining()));
    double percent = amount(BUSY, cell.apply(BUSY), "%", text);
    if (percent > 100) {
      throw text.wrong(BUSY + " is above 100%; remove the line, or log again");
    }
    double memoryGb =
        amount("memory.used", cell.apply("memory.used"), "MiB", text) * ToolFiles.GB_PER_MIB;
    if (Double.isNaN(percent)) {
      firstUnknown = firstUnknown == null ? text.location() : firstUnknown;
      return;
    }
    Sample last = lastOfGpu.get(gpu);
    boolean isClockChange =
        last != null
            && last.headers() == headers
            && sweepStart <= last.millis()
            && sweepStart >= last.millis() - CLOCK_CHANGE_MILLIS;
    if (isClockChange || (tellsMachinesApart() && !isNewTime(gpu, last))) {
      firstRepeat = firstRepeat == null ? text.location() : firstRepeat;
      return;
    }
    Pace pace = Pace.UNKNOWN;
    if (last != null) {
      long since = sweepStart - last.millis();
      // Any other step back starts another log.
      action.accept(last, since > 0 ? since / 1000.0 : Double.NaN);
      pace = since > 0 ? last.pace().after(since / 1000.0) : pace;
    } else if (lastOfGpu.size() == MOST_GPUS) {
      throw text.wrong("this log has " + Limits.passed(MOST_GPUS, "GPUs") + "; split it");
    }
    lastOfGpu.put(
        gpu, new Sample(sweepStart, cell.apply("name"), percent / 100, memoryGb, headers, pace));
  }

  /** Whether no log so far has covered this sweep of a GPU, which then counts as covered. */
  private boolean isNewTime(String gpu, @Nullable Sample last) {
    NavigableMap<Long, Long> spans = coveredByGpu.computeIfAbsent(gpu, unused -> new TreeMap<>());
    Map.Entry<Long, Long> before = spans.floorEntry(sweepStart);
    if (before != null && before.getValue() >= sweepStart) {
      return false;
    }
    boolean goesOn = before != null && last != null && before.getValue() == last.millis();
    spans.put(before != null && goesOn ? before.getKey() : sweepStart, sweepStart);
    return true;
  }

  /** Gives the GPU's name, or else its place in the sweep. */
  private String joinSweep(long millis, String identity) {
    long most = identity.isEmpty() ? UNNAMED_SWEEP_MILLIS : SWEEP_MILLIS;
    if (sweep.isEmpty() || sweep.contains(identity) || Math.abs(millis - lastRow) > most) {
      sweep.clear();
      sweepStart = millis;
    }
    lastRow = millis;
    String gpu = identity.isEmpty() ? "#" + sweep.size() : identity;
    sweep.add(gpu);
    return gpu;
  }

  /** NaN for a blank, and for what the tool puts in brackets, such as [N/A]. */
  private static double amount(String column, String cell, String unit, ExportText text) {
    double amount = ToolFiles.number(cell.replace(unit, "").strip());
    if (!(amount >= 0) && !cell.isEmpty() && !cell.startsWith("[") && !cell.equals("N/A")) {
      throw text.wrong(
          column
              + " "
              + Problem.quote(cell)
              + " is not a number of "
              + unit
              + "; remove the line, or log again");
    }
    return amount;
  }
}
