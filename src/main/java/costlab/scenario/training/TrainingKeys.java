package costlab.scenario.training;

import static costlab.scenario.training.Training.SHEET;

import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.ListType;
import costlab.keys.NameType;
import costlab.keys.Values;
import costlab.scenario.Market;
import costlab.scenario.Shape;
import java.util.List;
import java.util.stream.Stream;

/** The keys of a training scenario. Those that are inputs are declared in its sheets. */
final class TrainingKeys {
  static final Key<Double> GPU_COUNT = SHEET.number("gpu_count");
  static final Key<Double> MFU = SHEET.number("mfu");
  static final Key<String> MEASURED_GPU =
      Key.of("gpu", NameType.GPU, "The GPU that was measured.").required();
  static final Key<Double> MEASURED_MEMORY = SHEET.number("peak_memory_gb");

  static final Key<List<Values>> MEASURED =
      Key.of(
          "measured",
          new ListType<>(
              GroupType.of(
                  MEASURED_GPU, SHEET.number("tokens_per_second_per_gpu"), MEASURED_MEMORY)),
          "Your own measurements of this job, which override the estimates for those GPUs.");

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
              SHEET.keys("method", "tokens", "epochs", "seq_len", "micro_batch"),
              SHEET.keys(
                  "gpu_count", "deadline_hours", "mfu", "precision", "optimizer", "lora_rank"),
              SHEET.keys("activation_checkpointing", "sharding", "fused_loss", "memory_margin"),
              List.of(MEASURED),
              SHEET.keys("billing", "setup_hours", "storage_gb", "egress_gb"),
              List.of(SPOT),
              Market.KEYS)
          .flatMap(List::stream)
          .toList();

  private TrainingKeys() {}
}
