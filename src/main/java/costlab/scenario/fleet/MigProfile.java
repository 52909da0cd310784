package costlab.scenario.fleet;

import costlab.input.CsvRow;
import costlab.input.DateOrder;
import costlab.input.LabFiles;
import costlab.input.Problems;
import java.util.List;
import java.util.Optional;

/** One way to cut a GPU into equal partitions, each with some of its compute slices. */
record MigProfile(
    String gpu,
    String name,
    double memoryGb,
    double slices,
    double gpuSlices,
    int perGpu,
    String source) {
  static final String FILE = "data/mig-profiles.csv";

  /** The lab's own table, or else the built-in one. */
  static List<MigProfile> all(LabFiles lab, Problems problems) {
    List<String> columns =
        List.of("gpu", "profile", "memory_gb", "compute_slices", "gpu_slices", "per_gpu");
    return (lab.exists(FILE) ? lab : lab.defaults())
        .table(FILE, columns, DateOrder.UNSTATED, problems).stream()
            .flatMap(table -> table.rows().stream())
            .flatMap(row -> read(row).stream())
            .toList();
  }

  private static Optional<MigProfile> read(CsvRow row) {
    MigProfile profile =
        new MigProfile(
            row.requiredText("gpu"),
            row.requiredText("profile"),
            row.requiredPositive("memory_gb"),
            row.requiredCount("compute_slices"),
            row.requiredCount("gpu_slices"),
            (int) row.requiredCount("per_gpu"),
            row.text("source"));
    if (row.isValid() && profile.slices() * profile.perGpu() > profile.gpuSlices()) {
      row.error("per_gpu times compute_slices is more than gpu_slices; correct one of them");
    }
    return row.isValid() ? Optional.of(profile) : Optional.empty();
  }
}
