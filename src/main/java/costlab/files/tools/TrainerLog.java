package costlab.files.tools;

import costlab.files.tools.JsonObjects.Flat;
import costlab.input.Extract;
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

  /** A smaller share of the time is within any pilot's noise. */
  private static final double NOTABLE_SHARE = 0.05;

  /** By field, the last entry that has a count. */
  private final Map<String, Flat> counted = new HashMap<>();

  private @Nullable Flat timed;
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
    for (String field : entry.values().keySet()) {
      if (entry.number(field) > 0 && TOKENS.contains(field)) {
        counted.put(field, entry);
      } else if (entry.number(field) > 0 && isHistory && field.matches("eval_.*runtime")) {
        evaluating += entry.number(field);
      }
    }
    if (entry.number(TIME) > 0) {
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
    List<String> remarks = new ArrayList<>();
    double share = evaluatingWhileTimed / run.number(TIME);
    if (share > NOTABLE_SHARE && share < 1) {
      remarks.add(
          "Evaluation took "
              + Math.round(100 * share)
              + "% of the pilot's time, and is counted in its rate.");
    }
    if (field.equals("num_tokens")) {
      remarks.add(
          "The pilot's log leaves padding out of its count, so with packing off the time is overstated; include_num_input_tokens_seen counts it.");
    }
    return new Extract(
        List.of(
            count.setting("tokens", field, count.number(field) * scale),
            run.setting("seconds", TIME, run.number(TIME))),
        remarks,
        Map.of());
  }

  private static double step(Flat entry) {
    return entry.number(entry.parent().isEmpty() ? "global_step" : "step");
  }
}
