package costlab.scenario.training;

import static costlab.scenario.training.Training.SHEET;

import costlab.formula.Units;
import costlab.input.Extract;
import costlab.input.Node;
import costlab.input.Packed;
import costlab.input.Problem;
import costlab.input.ToolFormat;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.scenario.NamedFiles;
import costlab.scenario.Shape;
import costlab.scenario.Supplied;
import java.util.Map;
import java.util.Optional;

/** Fills a training scenario in from its trainer's config and its pilots' logs. */
final class TrainerFiles {
  private TrainerFiles() {}

  static Supplied fill(Node.Mapping keys, NamedFiles files) {
    Supplied job = configured(Supplied.none(keys), files);
    for (String entry : NamedFiles.items(job, TrainingKeys.MEASURED)) {
      job = timed(job, entry, files);
    }
    return job;
  }

  private static Supplied configured(Supplied written, NamedFiles files) {
    String pointer = TrainingKeys.CONFIG.name();
    Extract config =
        files
            .read(written, pointer, ToolFormat.TRAINER_CONFIG, key -> isUnstated(key, written))
            .orElse(null);
    if (config == null) {
      return written;
    }
    Supplied job = written.having(pointer, config);
    for (Extract.Setting setting : config.settings()) {
      if (isOpen(setting.key(), job, files)) {
        job = job.with(setting.key(), setting);
      }
    }
    for (Map.Entry<String, Problem> unusable : config.unusable().entrySet()) {
      if (isOpen(unusable.getKey(), job, files)) {
        files.problems().add(unusable.getValue());
      }
    }
    return withCap(withGuess(job), files);
  }

  /** TRL's command names the objective, and its config does not. */
  private static Supplied withGuess(Supplied job) {
    Extract.Setting objective = job.settings().get("objective");
    return objective == null
            || !objective.text().equals("dpo")
            || !objective.origin().matches("beta|loss_type|precompute_ref_log_probs")
        ? job
        : job.saying(
            Text.of(
                    "The config is taken for DPO because it sets {}. If it is not, state the objective.",
                    objective.origin())
                .decisive());
  }

  /** A typed length gives way to a longer example. A trainer's is a cap. */
  private static Supplied withCap(Supplied job, NamedFiles files) {
    double cap = files.value(job, "seq_len", SHEET.number("seq_len")).orElse(Double.NaN);
    double length =
        files
            .value(job, "tokens_per_example", SHEET.number("tokens_per_example"))
            .orElse(Double.NaN);
    return job.settings().containsKey("seq_len") && length > cap
        ? job.saying(
            Text.of(
                    "Outside pre-training, a trainer cuts or drops examples over {}. These are costed whole, at {}; if yours are cut, give tokens_per_example as it is trained.",
                    new Figure(cap, Units.TOKENS),
                    new Figure(length, Units.TOKENS))
                .decisive())
        : job;
  }

  /** Whether the scenario leaves a key to the config. */
  private static boolean isOpen(String key, Supplied job, NamedFiles files) {
    return isUnstated(key, job)
        && switch (key) {
          case "samples_per_prompt" -> chosen("objective", job, files).equals(Optional.of("grpo"));
          case "optimizer" -> chosen("method", job, files).orElse("full").equals("full");
          default -> true;
        };
  }

  private static Optional<String> chosen(String key, Supplied job, NamedFiles files) {
    return files.value(job, key, SHEET.choice(key));
  }

  private static boolean isUnstated(String key, Supplied job) {
    return job.at(key).isEmpty()
        && !(key.equals(Shape.MODEL.name()) && job.at(Shape.STATED_PARAMETERS.name()).isPresent());
  }

  private static Supplied timed(Supplied job, String entry, NamedFiles files) {
    String pointer = entry + "." + TrainingKeys.MEASURED_FILE.name();
    String rate = entry + "." + TrainingKeys.MEASURED_RATE.name();
    String count = entry + "." + TrainingKeys.MEASURED_COUNT.name();
    Extract log = files.read(job, pointer, ToolFormat.TRAINER_LOG).orElse(null);
    if (log == null || job.at(rate).isPresent()) {
      return job;
    }
    if (job.at(count).isEmpty()) {
      files
          .problems()
          .error(
              job.at(pointer).orElseThrow().location(),
              "a trainer's log counts the tokens of all its GPUs, and does not say how many they were; add gpu_count to this entry");
    }
    double gpus = files.value(job, count, TrainingKeys.MEASURED_COUNT).orElse(1.0);
    Extract.Setting tokens = log.find("tokens").orElseThrow();
    String perGpu = Packed.text(Packed.of(log.number("tokens") / log.number("seconds") / gpus));
    return job.saying(
            Text.of(
                "The pilot's log counts {} in {} on {}.",
                new Figure(log.number("tokens"), Units.TOKENS),
                new Figure(log.number("seconds"), Units.SECONDS),
                new Figure(gpus, Units.GPUS)))
        .having(pointer, log)
        .with(rate, new Extract.Setting(rate, perGpu, "tokens and time", tokens.location()));
  }
}
