package costlab.scenario.trial;

import costlab.input.CsvRow;
import costlab.input.Problem;
import java.util.List;
import java.util.Optional;

/**
 * One row of the runs table. A figure that was not recorded is NaN.
 *
 * @param failure why it is not valid; empty where it is
 */
record TrialRun(
    int line,
    double seconds,
    double expectedIds,
    double startupSeconds,
    double warmupSeconds,
    double quality,
    double peakMemoryGb,
    String failure,
    String notes) {
  static final List<String> COLUMNS =
      List.of("variant", "seconds", "expected_ids", "observed_ids", "ids_match", "corpus_accepted");

  /**
   * Empty where the row has errors, which are recorded.
   *
   * @param minQuality NaN where there is no threshold
   */
  static Optional<TrialRun> read(CsvRow row, double minQuality) {
    double seconds = row.seconds("seconds");
    double expected = row.requiredCount("expected_ids");
    double observed = row.nonNegative("observed_ids");
    boolean matches = row.requiredBool("ids_match").orElse(false);
    boolean accepted = row.requiredBool("corpus_accepted").orElse(false);
    double quality = row.number("quality");
    if (observed % 1 > 0) {
      row.error(
          "observed_ids "
              + Problem.quote(row.text("observed_ids"))
              + " must be a whole number; correct it");
    }
    if (row.isValid() && matches && observed != expected) {
      row.error(
          "ids_match is true, but observed_ids is "
              + (Double.isNaN(observed) ? "blank" : row.text("observed_ids"))
              + " and expected_ids is "
              + row.text("expected_ids")
              + "; correct the counts, or set ids_match to false");
    }
    if (row.isValid() && accepted && !matches) {
      row.error(
          "corpus_accepted is true, but ids_match is false, and output with the wrong ids cannot be accepted; correct one of them");
    }
    if (row.isValid() && accepted && seconds == 0) {
      row.error("seconds is 0 for a run that was accepted; leave it blank if it was not timed");
    }
    String failure;
    if (!matches) {
      failure = observed < expected ? "ids incomplete" : "ids do not match";
    } else if (!accepted) {
      failure = "corpus not accepted";
    } else if (Double.isNaN(minQuality) || quality >= minQuality) {
      failure = "";
    } else {
      failure = Double.isNaN(quality) ? "quality not recorded" : "quality below the threshold";
    }
    TrialRun run =
        new TrialRun(
            row.location().line(),
            seconds,
            expected,
            row.seconds("startup_seconds"),
            row.seconds("warmup_seconds"),
            quality,
            row.nonNegative("peak_memory_gb"),
            failure,
            row.text("notes"));
    return row.isValid() ? Optional.of(run) : Optional.empty();
  }

  boolean isValid() {
    return failure.isEmpty();
  }
}
