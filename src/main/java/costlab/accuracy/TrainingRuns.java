package costlab.accuracy;

import static costlab.scenario.training.Training.SHEET;

import costlab.catalog.Machine;
import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.formula.Worksheet;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Problems;
import costlab.keys.GroupType;
import costlab.keys.Reading;
import costlab.keys.Vocabulary;
import costlab.scenario.Specs;
import costlab.scenario.training.Training;
import costlab.scenario.training.TrainingKind;
import java.util.List;

/** A row of training runs as a scenario's keys, with what is assumed where it is blank. */
final class TrainingRuns {
  static final String RATE = "tokens_per_s_per_gpu";
  static final String PEAK = "peak_memory_gb";

  /** A published run is taken to be on machines of this size, with a cluster network. */
  static final int MACHINE_GPUS = 8;

  /** A scenario's defaults, on any number of tokens. */
  static final Facts DEFAULTS = defaults();

  /**
   * Benchmarks fill the GPU, so one that gives no micro-batch is taken to hold this many tokens.
   */
  private static final double FULL_BATCH = 8192;

  private static final Input CHECKPOINTING = SHEET.input("checkpointing_used");
  private static final Input MICRO_BATCH = SHEET.input("micro_batch_used");
  private static final Input SHARDING = SHEET.input("sharding_used");

  private static final Worksheet CAPACITY = new Worksheet(List.of(), List.of(Training.CAPACITY));

  private TrainingRuns() {}

  static RunReader.RunSetup timed(RunRow cells) {
    RunSettings words = new RunSettings(cells);
    Facts.Builder facts = settings(cells, words);
    double length = cells.number("seq_len", byDefault("seq_len"));
    facts
        .put(MICRO_BATCH, cells.number("micro_batch", Math.max(1, Math.floor(FULL_BATCH / length))))
        .put(SHEET.input("global_batch_tokens"), cells.number("global_batch") * length);
    if (words.isModelParallel() || words.isExpertParallel()) {
      // Its traffic is not that of sharding, and is not modelled, so only its arithmetic is timed.
      facts.put(Training.GPUS_USED, 1);
    } else if (words.sharding().isEmpty()) {
      facts.put(SHARDING, "zero1");
    }
    return new RunReader.RunSetup(
        words.method(),
        cells.number(RATE),
        facts.build(),
        cells.tag("tokens").equals("variable-length")
            ? "lengths vary, so seq_len is only a cap"
            : words.refusal());
  }

  static RunReader.RunSetup sized(RunRow cells, Facts shape, Facts specs) {
    RunSettings words = new RunSettings(cells);
    Facts.Builder facts = settings(cells, words).put(MICRO_BATCH, cells.number("micro_batch", 1));
    if (words.checkpointing().isEmpty()) {
      // The run did happen, so it checkpointed if it could not otherwise have fitted.
      Evaluation without =
          Prediction.MEMORY
              .worksheet()
              .evaluate(Prediction.MEMORY.starts(), facts.build(), shape, specs);
      if (without.value(Training.MEMORY) > CAPACITY.evaluate(specs).value(Training.CAPACITY)) {
        facts.put(CHECKPOINTING, "full");
      }
    }
    String refusal = words.refusal();
    if (cells.lowerCase("sharding").contains("offload")
        || !List.of("", "none", "no", "false").contains(cells.tag("offload"))) {
      refusal = "offloading is not modelled";
    } else if (words.isModelParallel()) {
      refusal = "tensor, pipeline and context parallelism are not modelled";
    }
    return new RunReader.RunSetup(words.method(), cells.number(PEAK), facts.build(), refusal);
  }

  private static Facts.Builder settings(RunRow cells, RunSettings words) {
    String sharding = words.sharding();
    String checkpointing = words.checkpointing();
    Facts.Builder facts =
        Facts.builder()
            .putAll(DEFAULTS)
            .put(Training.GPUS_USED, cells.number("gpu_count", 1))
            .put(SHEET.input("several_machines"), cells.number("gpu_count") > MACHINE_GPUS)
            .put(SHEET.input("method"), words.method())
            .put(SHEET.input("seq_len"), cells.number("seq_len"))
            .put(SHEET.input("lora_rank"), cells.number("lora_rank"))
            .put(SHEET.input("precision"), words.precision())
            .put(SHEET.input("optimizer"), words.optimiser())
            .put(SHARDING, sharding.isEmpty() ? "zero3" : sharding)
            .put(CHECKPOINTING, checkpointing.isEmpty() ? "none" : checkpointing)
            .put(SHEET.input("fused_loss"), cells.tag("kernels").equals("fused"));
    String link = cells.tag("link");
    return link.isEmpty() ? facts : facts.putAll(Specs.of(new Machine(link, Double.NaN)));
  }

  private static double byDefault(String key) {
    return DEFAULTS.values().getOrDefault(key, Double.NaN);
  }

  private static Facts defaults() {
    Facts.Builder facts =
        Facts.builder().put(SHEET.input("tokens"), 1e9).putAll(Specs.of(new Machine("", 1600)));

    new GroupType(new TrainingKind().keys())
            .readWhatIsRight(
                new Node.Empty(Location.of("")), Reading.of(Vocabulary.NONE, new Problems()))
            .fields()
            .stream()
            .filter(
                field ->
                    Prediction.MEMORY.worksheet().has(field.input())
                        || Prediction.TRAINING.worksheet().has(field.input()))
            .forEach(field -> facts.put(field.input(), field.value()));
    return facts.build();
  }
}
