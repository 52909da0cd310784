package costlab.scenario.training;

import static costlab.scenario.training.Training.SHEET;

import costlab.formula.Range;
import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.ListType;
import costlab.keys.NameType;
import costlab.keys.Values;
import costlab.scenario.Market;
import costlab.scenario.Scenario;
import costlab.scenario.Shape;
import java.util.List;
import java.util.stream.Stream;

/** The keys of a training scenario. Those that are inputs are declared in its sheets. */
final class TrainingKeys {
  static final Key<Double> GPU_COUNT = SHEET.number("gpu_count");
  static final Key<Double> MFU = SHEET.number("mfu");
  static final Key<String> MEASURED_GPU =
      Key.of("gpu", NameType.GPU, "The GPU that was measured.").required();
  static final Key<Double> MEASURED_RATE = SHEET.number("tokens_per_second_per_gpu");
  static final Key<Double> MEASURED_COUNT =
      Key.number(
          "gpu_count",
          "GPUs of the pilot",
          GPU_COUNT.input().unit(),
          new Range(1, true, Range.NOT_NEGATIVE.max(), true),
          "The GPUs that it ran on. If not given, its rate holds at any count.");
  static final Key<String> MEASURED_FILE =
      Key.text(
          "file",
          "The pilot's trainer_state.json or results file, from data/, in place of a typed rate. It needs gpu_count.");
  static final Key<String> CONFIG =
      Key.text(
          "config",
          "The YAML of axolotl, LLaMA-Factory or TRL, from data/. It gives the model and the settings that are not stated here.");
  static final Key<Double> TOKENS = SHEET.number("tokens");
  static final Key<Double> EXAMPLES = SHEET.number("examples");
  static final Key<Double> DEADLINE = SHEET.number("deadline_hours");
  static final Key<List<String>> SPOT_POOL =
      Key.of(
          "spot_pool",
          new ListType<>(NameType.GPU),
          "GPUs that the job would take on spot, whichever is free; gpus does not limit them. The answer gives the expected and the worst cost.");
  static final Key<Double> MEASURED_MEMORY = SHEET.number("peak_memory_gb");

  static final Key<List<Values>> MEASURED =
      Key.of(
          "measured",
          new ListType<>(
              GroupType.of(
                  MEASURED_GPU, MEASURED_COUNT, MEASURED_RATE, MEASURED_FILE, MEASURED_MEMORY)),
          "Pilot runs of this job. Each replaces the estimate for its GPU and count, and corrects the others.");

  private static final Key<Values> SPOT =
      Key.of(
          "spot",
          new GroupType(
              SHEET.keys(
                  "checkpoint_interval_minutes",
                  "checkpoint_minutes",
                  "interruptions_per_day",
                  "restart_minutes")),
          "Assumptions for spot prices. The defaults are not measurements.");

  static final List<Key<?>> ALL =
      Stream.<List<Key<?>>>of(
              Shape.KEYS,
              List.of(CONFIG),
              SHEET.keys("method", "objective", "tokens", "examples", "tokens_per_example"),
              SHEET.keys("samples_per_prompt", "response_tokens", "gpus_per_engine"),
              SHEET.keys("packing", "pad_to_seq_len", "epochs", "runs"),
              SHEET.keys("seq_len", "micro_batch", "gradient_accumulation", "global_batch_tokens"),
              SHEET.keys(
                  "gpu_count", "deadline_hours", "mfu", "precision", "optimizer", "lora_rank"),
              SHEET.keys(
                  "lora_targets",
                  "activation_checkpointing",
                  "sharding",
                  "fused_loss",
                  "memory_margin"),
              List.of(MEASURED),
              SHEET.keys("billing", "setup_hours", "storage_gb", "egress_gb"),
              List.of(SPOT, SPOT_POOL),
              Market.KEYS)
          .flatMap(List::stream)
          .toList();

  private TrainingKeys() {}

  /** The key that says how much data there is. */
  static Key<Double> size(Values values) {
    return values.isStated(EXAMPLES) ? EXAMPLES : TOKENS;
  }

  static boolean generates(Values values) {
    return values.get(SHEET.choice("objective")).equals("grpo");
  }

  /** Checks the keys that only make sense together. */
  static void check(Scenario scenario) {
    Values values = scenario.values();
    Key<String> objective = SHEET.choice("objective");
    Key<Double> response = SHEET.number("response_tokens");
    boolean generates = generates(values);
    if (values.isStated(EXAMPLES) && !values.isStated(SHEET.number("tokens_per_example"))) {
      scenario.error(EXAMPLES, "examples needs their length; add tokens_per_example");
    }
    if (generates && !(values.isStated(EXAMPLES) && values.isStated(response))) {
      scenario.error(
          objective,
          "grpo generates its own tokens; give examples (the prompts), tokens_per_example and response_tokens, and no tokens");
    }
    for (Key<Double> key :
        List.of(response, SHEET.number("samples_per_prompt"), SHEET.number("gpus_per_engine"))) {
      if (!generates && values.isStated(key)) {
        scenario.error(key, key.name() + " is only for grpo; add \"objective: grpo\" or remove it");
      }
    }
    for (Key<?> key : SHEET.keys("lora_rank", "lora_targets")) {
      if (values.isStated(key) && !values.isStated(SHEET.choice("method"))) {
        scenario
            .problems()
            .warning(
                values.location(key),
                key.name()
                    + " is not used, since with no method all the weights train; add \"method: lora\" or \"method: qlora\"");
      }
    }
  }
}
