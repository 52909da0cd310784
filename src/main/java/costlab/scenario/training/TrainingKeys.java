package costlab.scenario.training;

import static costlab.formula.Units.DAYS;
import static costlab.formula.Units.GB;
import static costlab.formula.Units.GPUS;
import static costlab.formula.Units.HOURS;
import static costlab.formula.Units.NUMBER;
import static costlab.formula.Units.SECONDS;
import static costlab.formula.Units.SHARE;
import static costlab.formula.Units.TOKENS;

import costlab.formula.Range;
import costlab.formula.Unit;
import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.ListType;
import costlab.keys.NameType;
import costlab.keys.Values;
import costlab.scenario.Billing;
import costlab.scenario.Market;
import costlab.scenario.Shape;
import java.util.List;
import java.util.stream.Stream;

/** The keys of a training scenario. The defaults are what a competent user would choose. */
public final class TrainingKeys {
  static final Unit MINUTES = Unit.base("minute", "minutes");
  static final Unit TOKENS_PER_GPU_SECOND = TOKENS.per(SECONDS).per(GPUS);

  public static final Key<String> METHOD =
      Key.choice(
              "method",
              "method",
              List.of("full", "lora", "qlora"),
              "Train every weight, or adapters on 16-bit or 4-bit frozen weights.")
          .byDefault("full");
  public static final Key<Double> DATASET =
      Key.number(
              "tokens",
              "training tokens",
              TOKENS,
              Range.POSITIVE,
              "The tokens in one pass over the data, padding included.")
          .required();
  static final Key<Double> EPOCHS =
      Key.number(
              "epochs",
              "epochs",
              Unit.count("epoch", "epochs"),
              Range.POSITIVE,
              "Passes over the data.")
          .byDefault("1");
  public static final Key<Double> SEQ_LEN =
      Key.number("seq_len", "sequence length", TOKENS, Range.COUNT, "The tokens in one sequence.")
          .byDefault("2048");
  public static final Key<Double> MICRO_BATCH =
      Key.number(
              "micro_batch",
              "micro-batch",
              Unit.count("sequence", "sequences"),
              Range.COUNT,
              "The sequences that one GPU holds at once.")
          .byDefault("1");
  public static final Key<String> PRECISION =
      Key.choice(
              "precision",
              "precision",
              List.of("bf16", "fp16", "fp8", "fp32"),
              "Of the arithmetic. fp8 speeds up the matrices where the GPU has it, and saves no"
                  + " memory.")
          .byDefault("bf16");
  public static final Key<String> OPTIMIZER =
      Key.choice(
              "optimizer",
              "optimiser",
              List.of("adamw", "adamw-fp32-master", "adamw-bf16", "adamw-8bit", "sgd"),
              "For full training: its state takes 8, 12, 4, 2 or 4 bytes a parameter.")
          .byDefault("adamw");
  public static final Key<Double> LORA_RANK =
      Key.number(
              "lora_rank",
              "adapter rank",
              NUMBER,
              Range.COUNT,
              "The rank of the adapters, which are on every linear layer.")
          .byDefault("16");
  public static final Key<String> CHECKPOINTING =
      Key.choice(
              "activation_checkpointing",
              "activation checkpointing",
              List.of("full", "selective", "none"),
              "How much is recomputed in the backward pass to save memory.")
          .byDefault("full");
  public static final Key<String> SHARDING =
      Key.choice(
              "sharding",
              "sharding",
              List.of("zero3", "fsdp", "zero2", "zero1", "none"),
              "What is split across the GPUs: zero1 the optimiser state, zero2 also the gradients,"
                  + " zero3 or fsdp also the weights.")
          .byDefault("zero3");
  public static final Key<Boolean> FUSED_LOSS =
      Key.flag(
          "fused_loss",
          "fused loss",
          "Whether a fused kernel computes the loss without holding all the logits.");
  public static final Key<Double> MEMORY_MARGIN =
      Key.number(
              "memory_margin",
              "safety margin",
              SHARE,
              Range.SHARE_OR_ZERO.upTo(0.3),
              "A job that fits only without this much to spare is tagged tight.")
          .byDefault("30%");
  static final Key<Double> MFU =
      Key.number(
          "mfu",
          "share of peak achieved (MFU)",
          SHARE,
          Range.SHARE.from(0.0001),
          "Use the textbook formula at this share of the dense BF16 rate, in place of the"
              + " calibrated model.");
  static final Key<Double> GPU_COUNT =
      Key.number(
          "gpu_count",
          "number of GPUs",
          GPUS,
          Range.COUNT,
          "If not given, each offer gets the cheapest count that fits and meets the deadline.");
  static final Key<Double> DEADLINE =
      Key.number(
          "deadline_hours",
          "deadline",
          HOURS,
          Range.POSITIVE,
          "The longest that the job may take. With no gpu_count, it is a week if not given.");
  static final Key<Double> SETUP =
      Key.number(
              "setup_hours",
              "set-up time",
              HOURS,
              Range.NOT_NEGATIVE,
              "Paid time before and after training: images, downloads, a trial step.")
          .byDefault("0");
  static final Key<Double> STORAGE =
      Key.number(
              "storage_gb",
              "storage",
              GB,
              Range.NOT_NEGATIVE,
              "Kept while the job runs, at each provider's own price.")
          .byDefault("0");
  static final Key<Double> EGRESS =
      Key.number(
              "egress_gb",
              "data moved out",
              GB,
              Range.NOT_NEGATIVE,
              "Downloaded afterwards, at each provider's own price.")
          .byDefault("0");

  static final Key<Double> SAVE_INTERVAL =
      Key.number(
              "checkpoint_interval_minutes",
              "time between checkpoints",
              MINUTES,
              Range.POSITIVE,
              "Training time between saves.")
          .byDefault("30");
  static final Key<Double> SAVE_TIME =
      Key.number(
              "checkpoint_minutes",
              "time to save a checkpoint",
              MINUTES,
              Range.NOT_NEGATIVE,
              "How long a save holds training up.")
          .byDefault("1");
  static final Key<Double> INTERRUPTIONS =
      Key.number(
              "interruptions_per_day",
              "interruptions",
              Unit.count("interruption", "interruptions").per(DAYS),
              Range.NOT_NEGATIVE,
              "How often the job loses a machine.")
          .byDefault("2");
  static final Key<Double> RESTART =
      Key.number(
              "restart_minutes",
              "time to restart",
              MINUTES,
              Range.NOT_NEGATIVE,
              "Paid time from a new machine to the first step.")
          .byDefault("15");
  static final Key<Values> SPOT =
      Key.of(
          "spot",
          GroupType.of(SAVE_INTERVAL, SAVE_TIME, INTERRUPTIONS, RESTART),
          "Assumptions for spot prices. The defaults are not measurements.");

  static final Key<String> MEASURED_GPU =
      Key.of("gpu", NameType.GPU, "The GPU that was measured.").required();
  static final Key<Double> MEASURED_RATE =
      Key.number(
          "tokens_per_second_per_gpu",
          "measured training rate",
          TOKENS_PER_GPU_SECOND,
          Range.POSITIVE,
          "Training tokens a second, for each GPU.");
  static final Key<Double> MEASURED_MEMORY =
      Key.number(
          "peak_memory_gb",
          "measured peak memory",
          GB,
          Range.POSITIVE,
          "On each GPU, with the scenario's gpu_count.");
  static final Key<List<Values>> MEASURED =
      Key.of(
          "measured",
          new ListType<>(GroupType.of(MEASURED_GPU, MEASURED_RATE, MEASURED_MEMORY)),
          "Your own measurements of this job, which override the estimates for those GPUs.");

  static final List<Key<?>> ALL =
      Stream.of(
              Shape.KEYS,
              List.<Key<?>>of(
                  METHOD,
                  DATASET,
                  EPOCHS,
                  SEQ_LEN,
                  MICRO_BATCH,
                  GPU_COUNT,
                  DEADLINE,
                  MFU,
                  PRECISION,
                  OPTIMIZER,
                  LORA_RANK,
                  CHECKPOINTING,
                  SHARDING,
                  FUSED_LOSS,
                  MEMORY_MARGIN,
                  MEASURED,
                  Billing.MODE,
                  SETUP,
                  STORAGE,
                  EGRESS,
                  SPOT),
              Market.KEYS)
          .flatMap(List::stream)
          .toList();

  private TrainingKeys() {}
}
