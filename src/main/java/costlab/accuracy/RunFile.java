package costlab.accuracy;

import costlab.files.Folder;
import costlab.input.CsvTable;
import costlab.input.DateOrder;
import costlab.input.Problems;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The kinds of file in {@code data/measurements/}, which are told apart by their columns. */
@SuppressWarnings("ImmutableEnumChecker") // Its list is unmodifiable.
enum RunFile {
  RL("GRPO steps", RlRuns.STEP, "sequences_per_step"),
  TRAINING("training runs", TrainingRuns.RATE, TrainingRuns.PEAK, "micro_batch"),
  SERVING("serving runs", ServingRuns.RATE, "input_tokens", "concurrency"),
  WHOLE("whole projects", WholeRuns.HOURS);

  private static final List<String> REQUIRED = List.of("model", "gpu");

  /** Of the settings whose default would be scored in silence in the place of the run's own. */
  private static final Map<String, String> OTHER_NAMES =
      Map.of(
          "gpu_count", "(num|n)gpus?|worldsize",
          "seq_len", "seq(uence)?len(gth)?",
          "micro_batch", "(micro|perdevice(train)?)batchsize|mbs",
          "input_tokens", "isl|inputlen(gth)?",
          "output_tokens", "osl|outputlen(gth)?");

  final String holds;

  /** Any of these marks a file as of this kind. The first is its measurement. */
  private final List<String> columns;

  RunFile(String holds, String... columns) {
    this.holds = holds;
    this.columns = List.of(columns);
  }

  static Optional<CsvTable> read(Folder folder, String path, Problems problems) {
    Optional<CsvTable> read = folder.table(path, REQUIRED, DateOrder.UNSTATED, problems);
    read.ifPresent(
        table -> {
          // Only a column that has been asked for can be missed.
          OTHER_NAMES.keySet().forEach(table::has);
          table.questionNearMisses(OTHER_NAMES);
        });
    return read;
  }

  static Optional<RunFile> of(CsvTable table) {
    return Stream.of(values()).filter(kind -> kind.marks(table)).findFirst();
  }

  boolean marks(CsvTable table) {
    return columns.stream().anyMatch(table::has);
  }

  /** "gpu_hours for whole projects, ...". */
  static String choices() {
    return Stream.of(values())
        .map(kind -> kind.columns.get(0) + " for " + kind.holds)
        .collect(Collectors.joining(", "));
  }
}
