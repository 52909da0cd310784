package costlab.accuracy;

import static costlab.accuracy.RunRow.hasAny;
import static costlab.scenario.training.Training.SHEET;

import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.input.Location;
import costlab.input.Names;
import costlab.input.Node;
import costlab.input.Problems;
import costlab.keys.GroupType;
import costlab.keys.Reading;
import costlab.keys.Vocabulary;
import costlab.scenario.Specs;
import costlab.scenario.training.Training;
import costlab.scenario.training.TrainingKind;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A row of training runs as a scenario's keys, with what is assumed where it is blank. */
final class TrainingRuns {
  static final String RATE = "tokens_per_s_per_gpu";
  static final String PEAK = "peak_memory_gb";

  /** A scenario's defaults, on any number of tokens. */
  static final Facts DEFAULTS = defaults();

  /**
   * Benchmarks fill the GPU, so one that gives no micro-batch is taken to hold this many tokens.
   */
  private static final double FULL_BATCH = 8192;

  private static final Pattern MODEL_PARALLEL = Pattern.compile("(tp|pp|cp|sp)[ =]?([2-9]|1\\d)");
  private static final Input CHECKPOINTING = SHEET.input("activation_checkpointing");
  private static final Input MICRO_BATCH = SHEET.input("micro_batch");

  private TrainingRuns() {}

  static RunReader.Settings timed(RunRow cells) {
    Facts.Builder facts = settings(cells);
    double filling =
        Math.max(1, Math.floor(FULL_BATCH / cells.number("seq_len", byDefault("seq_len"))));
    facts.put(MICRO_BATCH, cells.number("micro_batch", filling));
    return new RunReader.Settings(
        method(cells),
        cells.number(RATE),
        facts.build(),
        cells.tag("tokens").equals("variable-length")
            ? "lengths vary, so seq_len is only a cap"
            : "");
  }

  /**
   * @param subject the model's and the GPU's figures
   */
  static RunReader.Settings sized(RunRow cells, List<Facts> subject) {
    Facts.Builder facts = settings(cells).put(MICRO_BATCH, cells.number("micro_batch"));
    if (checkpointing(cells).isEmpty()) {
      // The run did happen, so it checkpointed if it could not otherwise have fitted.
      Evaluation without =
          Prediction.MEMORY.worksheet().evaluate(Prediction.MEMORY.starts(), facts.build());
      subject.forEach(without::set);
      if (without.value(Training.MEMORY)
          > subject.get(1).values().getOrDefault(Specs.MEMORY.name(), Double.NaN)) {
        facts.put(CHECKPOINTING, "full");
      }
    }
    String sharding = cells.lowerCase("sharding");
    String refusal = "";
    if (sharding.contains("offload")
        || !List.of("", "none", "no", "false").contains(cells.tag("offload"))) {
      refusal = "offloading is not modelled";
    } else if (MODEL_PARALLEL.matcher(sharding).find()) {
      refusal = "tensor, pipeline and context parallelism are not modelled";
    }
    return new RunReader.Settings(method(cells), cells.number(PEAK), facts.build(), refusal);
  }

  private static Facts.Builder settings(RunRow cells) {
    return Facts.builder()
        .putAll(DEFAULTS)
        .put(Training.GPUS_USED, cells.number("gpu_count", 1))
        .put(SHEET.input("method"), method(cells))
        .put(SHEET.input("seq_len"), cells.number("seq_len"))
        .put(SHEET.input("lora_rank"), cells.number("lora_rank"))
        .put(SHEET.input("precision"), precision(cells.lowerCase("precision")))
        .put(SHEET.input("optimizer"), optimiser(cells.lowerCase("optimizer")))
        .put(SHEET.input("sharding"), sharding(cells.lowerCase("sharding")))
        .put(CHECKPOINTING, checkpointing(cells).orElse("none"))
        .put(SHEET.input("fused_loss"), cells.tag("kernels").equals("fused"));
  }

  private static String method(RunRow cells) {
    String method = Names.key(cells.lowerCase("method"));
    return hasAny(method, "qlora", "qdora")
        ? "qlora"
        : hasAny(method, "lora", "dora") ? "lora" : "full";
  }

  private static Optional<String> checkpointing(RunRow cells) {
    String given = cells.lowerCase("activation_checkpointing");
    return switch (given) {
      case "full", "true", "yes", "on" -> Optional.of("full");
      case "none", "false", "no", "off" -> Optional.of("none");
      default -> Optional.of("selective").filter(given::contains);
    };
  }

  private static String precision(String given) {
    if (hasAny(given, "fp8", "fp4")) {
      return "fp8";
    }
    return given.equals("fp32") || given.equals("tf32") ? "fp32" : "bf16";
  }

  private static String optimiser(String given) {
    if (Names.key(given).contains("8bit")) {
      return "adamw-8bit";
    }
    if (hasAny(given, "sgd", "lion", "adafactor")) {
      return "sgd";
    }
    return given.contains("master")
        ? "adamw-fp32-master"
        : given.contains("bf16") ? "adamw-bf16" : "adamw";
  }

  private static String sharding(String given) {
    String key = Names.key(given);
    if (key.equals("none") || key.equals("ddp")) {
      return "none";
    }
    return Stream.of("zero3", "zero2", "zero1").filter(key::contains).findFirst().orElse("zero3");
  }

  private static double byDefault(String key) {
    return DEFAULTS.values().getOrDefault(key, Double.NaN);
  }

  private static Facts defaults() {
    Facts.Builder facts = Facts.builder().put(SHEET.input("tokens"), 1e9);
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
