package costlab.files.tools;

import costlab.files.tools.JsonObjects.Flat;
import costlab.input.Extract;
import costlab.input.InvalidInputException;
import costlab.input.Location;
import costlab.input.Problems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads the time and the tokens of a run from the Hugging Face Trainer's {@code
 * trainer_state.json}, {@code train_results.json} or {@code all_results.json}.
 *
 * <p>{@code total_flos} is not taken for a count of tokens: it is a formula of the parameters that
 * one process sees, which sharding and quantisation change.
 */
final class TrainerLog {
  private static final String TIME = "train_runtime";

  /** Running totals over all the GPUs: the Trainer's own, axolotl's and TRL's, the best first. */
  private static final List<String> TOKENS =
      List.of("num_input_tokens_seen", "tokens/total", "num_tokens");

  private static final String NO_TIME =
      "this log has no train_runtime, so the run cannot be timed; let the run finish and call"
          + " trainer.save_state(), then name the trainer_state.json in its output folder, not a"
          + " checkpoint's";
  private static final String NO_TOKENS =
      "this log counts no tokens; run the pilot with the trainer's option"
          + " \"include_num_input_tokens_seen: true\", or state tokens_per_second_per_gpu";
  private static final String RESUMED =
      "this run was resumed, and logs too little since then to be timed; use a pilot that ran from step 0";

  /** A smaller share of the time is within any pilot's noise. */
  private static final double NOTABLE_SHARE = 0.05;

  private static final double NOTABLE_GAIN = 0.1;

  private record Stint(double tokens, double seconds) {
    double rate() {
      return seconds > 0 ? tokens / seconds : Double.NaN;
    }
  }

  /** By field, the last entry that has a count. */
  private final Map<String, Flat> counted = new HashMap<>();

  private @Nullable Flat timed;

  /** The first entry with both a time and a count, since the run last started. */
  private @Nullable Flat firstTimed;

  private boolean wasResumed;
  private boolean generates;
  private double evaluating;
  private double evaluatingWhileTimed;

  private TrainerLog() {}

  static Extract read(String text, String path) {
    Likeness.TRAINER_LOG.expect(text, path);
    if (Likeness.of(text).isEmpty()) {
      throw Likeness.TRAINER_LOG.lacking(
          "log_history or train_runtime; name a trainer_state.json or train_results.json", path);
    }
    TrainerLog log = new TrainerLog();
    JsonObjects.forEach(text, path, Likeness.TRAINER_LOG, log::add);
    return log.extract(Location.of(path));
  }

  private void add(Flat entry) {
    boolean isHistory = entry.parent().equals("log_history");
    if (!isHistory && !entry.parent().isEmpty()) {
      return;
    }
    generates |= entry.number("completions/mean_length") > 0;
    for (String field : entry.values().keySet()) {
      if (entry.number(field) > 0 && TOKENS.contains(field)) {
        counted.put(field, entry);
      } else if (entry.number(field) > 0 && isHistory && field.matches("eval_.*runtime")) {
        evaluating += entry.number(field);
      }
    }
    if (entry.number(TIME) > 0) {
      // The clock starts again when a run is resumed, and the count of tokens does not.
      if (isHistory
          && timed != null
          && step(entry) > step(timed)
          && entry.number(TIME) < timed.number(TIME)) {
        wasResumed = true;
        firstTimed = null;
      }
      if (firstTimed == null && TOKENS.stream().anyMatch(field -> entry.number(field) > 0)) {
        firstTimed = entry;
      }
      timed = entry;
      evaluatingWhileTimed = evaluating;
    }
  }

  private Extract extract(Location file) {
    Optional<String> counter = TOKENS.stream().filter(counted::containsKey).findFirst();
    Problems problems = new Problems();
    if (timed == null) {
      problems.error(file, NO_TIME);
    }
    if (counter.isEmpty()) {
      problems.error(file, NO_TOKENS);
    }
    problems.throwIfErrors();
    Flat run = Objects.requireNonNull(timed);
    String field = counter.orElseThrow();
    Flat count = run.number(field) > 0 ? run : Objects.requireNonNull(counted.get(field));
    // A count is logged only every few steps, and so may be of another step than the time.
    double scale = step(run) > 0 && step(count) > 0 ? step(run) / step(count) : 1;
    Stint whole = new Stint(count.number(field) * scale, run.number(TIME));
    Stint later =
        firstTimed == null
            ? new Stint(0, 0)
            : new Stint(
                whole.tokens - firstTimed.number(field), whole.seconds - firstTimed.number(TIME));
    if (wasResumed && !(later.rate() > 0)) {
      throw new InvalidInputException(file, RESUMED);
    }
    Stint used = wasResumed ? later : whole;
    return new Extract(
        List.of(
            count.setting("tokens", field, used.tokens),
            run.setting("seconds", TIME, used.seconds)),
        remarks(field, used, later),
        Map.of());
  }

  /** {@code later} leaves out the first steps, in which a trainer warms up. */
  private List<String> remarks(String counter, Stint used, Stint later) {
    List<String> remarks = new ArrayList<>();
    double share = evaluatingWhileTimed / used.seconds;
    double gain = later.rate() / used.rate() - 1;
    if (wasResumed) {
      remarks.add("The pilot was resumed, so only its steps since then are timed.");
    } else if (share > NOTABLE_SHARE && share < 1) {
      remarks.add(
          "Evaluation took "
              + Math.round(100 * share)
              + "% of the pilot's time, and is counted in its rate.");
    }
    if (gain > NOTABLE_GAIN) {
      remarks.add(
          "After its first steps the pilot ran "
              + Math.round(100 * gain)
              + "% faster than the mean that is used, so a long job may cost less.");
    }
    if (generates) {
      remarks.add(
          "A GRPO log leaves padding out of its count, so with packing off the time is overstated; state packing: true to count the job's tokens alike.");
    } else if (counter.equals("num_tokens")) {
      remarks.add(
          "The pilot's log leaves padding out of its count, so with packing off the time is overstated; include_num_input_tokens_seen counts it.");
    }
    return remarks;
  }

  private static double step(Flat entry) {
    return entry.number(entry.parent().isEmpty() ? "global_step" : "step");
  }
}
