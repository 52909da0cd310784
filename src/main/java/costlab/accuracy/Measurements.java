package costlab.accuracy;

import costlab.files.Folder;
import costlab.input.CsvRow;
import costlab.input.CsvTable;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.scenario.Calibration;
import costlab.scenario.Context;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The rows of a lab's measurement files, by kind of file. */
record Measurements(Context context, Map<RunFile, List<CsvRow>> rows) {

  static Measurements of(Lab lab, Problems problems) {
    Map<RunFile, List<CsvRow>> rows = new EnumMap<>(RunFile.class);
    for (String path : lab.folder().list(Calibration.MEASUREMENTS, problems)) {
      if (path.toLowerCase(Locale.ROOT).endsWith(".csv")) {
        RunFile.read(lab.folder(), path, problems).ifPresent(table -> add(table, rows, problems));
      }
    }
    rows.replaceAll((kind, all) -> withoutRepeats(all));
    return new Measurements(lab.context(), rows);
  }

  private static void add(CsvTable table, Map<RunFile, List<CsvRow>> rows, Problems problems) {
    Optional<RunFile> kind = RunFile.of(table);
    if (kind.isPresent()) {
      rows.computeIfAbsent(kind.get(), unused -> new ArrayList<>()).addAll(table.rows());
    } else {
      problems.error(table.location(), "no column holds a measurement; add " + RunFile.choices());
    }
  }

  /** A copied file or a row pasted twice would pass for more evidence, and narrow the range. */
  private static List<CsvRow> withoutRepeats(List<CsvRow> rows) {
    Map<List<?>, CsvRow> distinct = new LinkedHashMap<>();
    for (CsvRow row : rows) {
      CsvRow first = distinct.putIfAbsent(row.typed(), row);
      if (first != null) {
        row.warning("this run repeats " + first.location() + ", and is counted once; remove it");
      }
    }
    return List.copyOf(distinct.values());
  }

  /** One file from anywhere. It needs no measured column, so that runs can be estimated ahead. */
  static Measurements in(
      Folder folder, String path, RunFile kind, Context context, Problems problems) {
    Optional<CsvTable> read = RunFile.read(folder, path, problems);
    RunFile found =
        read.filter(table -> !kind.marks(table) || RunFile.RL.marks(table))
            .flatMap(RunFile::of)
            .orElse(kind);
    if (found != kind) {
      problems.error(
          read.orElseThrow().location(),
          "these columns are those of " + found.holds + "; give a file of " + kind.holds);
    }
    problems.throwIfErrors();
    return new Measurements(context, Map.of(kind, read.orElseThrow().rows()));
  }

  List<CsvRow> rows(RunFile kind) {
    return rows.getOrDefault(kind, List.of());
  }

  /** One for every row. */
  List<Run> runs(Measure measure) {
    return rows(measure.file).stream().map(new RunReader(context, measure)::read).toList();
  }

  /** Only those that measure it. */
  List<Run> measuredRuns(Measure measure) {
    return rows(measure.file).stream()
        .filter(row -> !row.text(measure.column()).isEmpty())
        .map(new RunReader(context, measure)::read)
        .toList();
  }
}
