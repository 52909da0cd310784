package costlab.scenario.training;

import static costlab.formula.Formulas.NOTHING;
import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.condition;
import static costlab.formula.Formulas.constant;
import static costlab.formula.Formulas.countOf;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.max;
import static costlab.formula.Formulas.not;
import static costlab.formula.Formulas.number;
import static costlab.formula.Formulas.onlyWhen;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.sum;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.BYTES;
import static costlab.formula.Units.BYTES_PER_GB;
import static costlab.formula.Units.GB;
import static costlab.formula.Units.NUMBER;
import static costlab.formula.Units.PARAMETERS;
import static costlab.formula.Units.TOKENS;
import static costlab.scenario.Shape.ACTIVE;
import static costlab.scenario.Shape.EMBEDDING_MATRICES;
import static costlab.scenario.Shape.EXPERTS_PER_TOKEN;
import static costlab.scenario.Shape.HIDDEN;
import static costlab.scenario.Shape.INTERMEDIATE;
import static costlab.scenario.Shape.KV_WIDTH;
import static costlab.scenario.Shape.LAYERS;
import static costlab.scenario.Shape.MLP_MATRICES;
import static costlab.scenario.Shape.QUERY_WIDTH;
import static costlab.scenario.Shape.TOTAL;
import static costlab.scenario.Shape.VOCABULARY;
import static costlab.scenario.training.Job.BATCH_TOKENS;
import static costlab.scenario.training.Job.CHECKPOINTING;
import static costlab.scenario.training.Job.EMBEDDING;
import static costlab.scenario.training.Job.GPUS_USED;
import static costlab.scenario.training.Job.IS_FULL;
import static costlab.scenario.training.Job.IS_QLORA;
import static costlab.scenario.training.Job.PRECISION;
import static costlab.scenario.training.Job.TWO;

import costlab.formula.Constant;
import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Quantity;
import costlab.formula.Section;
import costlab.formula.Step;
import costlab.formula.Unit;
import costlab.scenario.Specs;
import java.util.List;

/** The peak memory on each GPU. */
public final class Memory {
  /** The name of its constants in the calibration. */
  public static final String FIT = "memory";

  public static final Input RECOMPUTE =
      input("recomputed_layers", "layers' worth held while recomputing", NUMBER);
  public static final Input OVERHEAD = input("overhead_gb", "overhead", GB);

  private static final Unit BYTES_EACH = BYTES.called("bytes");
  private static final Unit BYTES_A_TOKEN = BYTES.per(TOKENS);
  private static final Input SHARDING = TrainingKeys.SHARDING.input();
  private static final Input OPTIMIZER = TrainingKeys.OPTIMIZER.input();

  static final Step IS_SHARDED = condition("is_sharded", "it is sharded", not(SHARDING.is("none")));
  private static final Step SPLITS_WEIGHTS =
      condition(
          "splits_weights", "weights are sharded", SHARDING.is("zero3").or(SHARDING.is("fsdp")));
  private static final Step SPLITS_GRADIENTS =
      condition(
          "splits_gradients", "gradients are sharded", SPLITS_WEIGHTS.or(SHARDING.is("zero2")));
  private static final Step SEVERAL_GPUS =
      condition("several_gpus", "it uses several GPUs", countOf(GPUS_USED).above(ONE));

  private static final Step NUMBER_SIZE =
      step(
          "bytes_per_number",
          "size of a number",
          BYTES_EACH,
          when(PRECISION.is("fp32"), bytes(4), bytes(2)));

  private static final Step EMBEDDINGS =
      step(
          "all_embedding_parameters",
          "parameters in embeddings",
          PARAMETERS,
          EMBEDDING.times(EMBEDDING_MATRICES));

  private static final Step BODY =
      step(
              "body_gb",
              "weights of the layers",
              GB,
              when(TOTAL.above(EMBEDDINGS), TOTAL.minus(EMBEDDINGS), TOTAL)
                  .times(when(IS_QLORA, bytes(0.56), NUMBER_SIZE))
                  .over(BYTES_PER_GB))
          .noteWhen(IS_QLORA, "QLoRA holds these in 4 bits, with a little more for their scales.")
          .noteWhen(
              ACTIVE.below(TOTAL),
              "Every expert must be held in memory, though a token uses only some.");

  static final Step WEIGHTS =
      step(
              "weights_gb",
              "weights",
              GB,
              BODY.plus(EMBEDDINGS.times(NUMBER_SIZE).over(BYTES_PER_GB))
                  .over(shards(SPLITS_WEIGHTS)))
          .noteWhen(SPLITS_WEIGHTS.and(SEVERAL_GPUS), "Sharded: each GPU holds its share.");

  static final Step GRADIENTS =
      step(
          "gradients_gb",
          "gradients",
          GB,
          onlyWhen(
              IS_FULL, TOTAL.times(NUMBER_SIZE).over(BYTES_PER_GB).over(shards(SPLITS_GRADIENTS))));

  private static final Expr STATE_SIZE =
      when(
          OPTIMIZER.is("adamw"),
          bytes(8),
          when(
              OPTIMIZER.is("adamw-fp32-master"),
              bytes(12),
              when(OPTIMIZER.is("adamw-8bit"), bytes(2), bytes(4))));

  static final Step OPTIMISER_STATE =
      step(
              "optimizer_gb",
              "optimiser state",
              GB,
              onlyWhen(
                  IS_FULL, TOTAL.times(STATE_SIZE).over(BYTES_PER_GB).over(shards(IS_SHARDED))))
          .noteWhen(
              OPTIMIZER.is("adamw"),
              "AdamW keeps two 32-bit numbers for each parameter. A trainer that also keeps 32-bit"
                  + " master weights needs 12 bytes.");

  private static final Step ATTENTION_WIDTH =
      step(
          "attention_width",
          "attention values in a layer",
          NUMBER,
          number(4).times(HIDDEN).plus(TWO.times(QUERY_WIDTH)).plus(TWO.times(KV_WIDTH)));

  private static final Step ADAPTER_PARAMETERS =
      step(
          "adapter_parameters",
          "adapter parameters",
          PARAMETERS,
          TrainingKeys.LORA_RANK
              .input()
              .times(LAYERS)
              .times(ATTENTION_WIDTH.plus(MLP_MATRICES.times(HIDDEN.plus(INTERMEDIATE)))));

  static final Step ADAPTERS =
      step(
              "adapters_gb",
              "adapters",
              GB,
              when(
                  IS_FULL,
                  NOTHING,
                  ADAPTER_PARAMETERS
                      .times(bytes(16))
                      .over(BYTES_PER_GB)
                      .over(shards(SPLITS_WEIGHTS))))
          .note("With their gradients and optimiser state. The frozen weights need neither.");

  private static final Step LAYER =
      step(
          "layer_gb",
          "one layer's activations",
          GB,
          ATTENTION_WIDTH
              .plus(MLP_MATRICES.times(INTERMEDIATE).times(EXPERTS_PER_TOKEN))
              .times(NUMBER_SIZE)
              .times(countOf(BATCH_TOKENS))
              .over(BYTES_PER_GB));

  static final Step ACTIVATIONS =
      step(
              "activations_gb",
              "activations kept",
              GB,
              when(
                  CHECKPOINTING.is("full"),
                  LAYERS
                      .times(HIDDEN)
                      .times(NUMBER_SIZE)
                      .times(countOf(BATCH_TOKENS))
                      .over(BYTES_PER_GB),
                  LAYERS.times(LAYER).over(when(CHECKPOINTING.is("selective"), TWO, ONE))))
          .noteWhen(
              CHECKPOINTING.is("full"),
              "With full checkpointing, only each layer's input is kept.");

  private static final Step RECOMPUTED =
      step(
          "recomputed_gb",
          "a layer being recomputed",
          GB,
          onlyWhen(CHECKPOINTING.is("full"), RECOMPUTE.times(LAYER)));

  private static final Step LOGITS =
      step(
              "logits_gb",
              "logits",
              GB,
              when(
                  TrainingKeys.FUSED_LOSS.input(),
                  NOTHING,
                  VOCABULARY
                      .times(BATCH_TOKENS)
                      .times(constant(12, BYTES_A_TOKEN))
                      .over(BYTES_PER_GB)))
          .note("Three 32-bit copies. A fused loss avoids them.");

  static final Step PASSING =
      step("passing_gb", "logits or recomputation", GB, max(RECOMPUTED, LOGITS))
          .note("The logits are freed before a layer is recomputed, so only the larger counts.");

  static final Step GATHERED =
      step(
              "gathered_gb",
              "gathered layers",
              GB,
              onlyWhen(
                  SPLITS_WEIGHTS.and(SEVERAL_GPUS),
                  TWO.times(BODY)
                      .over(LAYERS)
                      .plus(EMBEDDING.times(NUMBER_SIZE).over(BYTES_PER_GB))))
          .note(
              "Two whole layers and an embedding matrix, gathered from their shards while in use.");

  private static final Input MEASURED = TrainingKeys.MEASURED_MEMORY.input();

  /** The parts that make up the estimate. */
  static final List<Quantity> PARTS =
      List.of(
          WEIGHTS, GRADIENTS, OPTIMISER_STATE, ADAPTERS, ACTIVATIONS, PASSING, GATHERED, OVERHEAD);

  public static final Step NEEDED =
      step("memory_gb", "memory needed on each GPU", GB, MEASURED.orElse(sum(PARTS)))
          .noteWhen(known(MEASURED), "Measured by the scenario's author.")
          .noteWhen(
              not(known(MEASURED)),
              "Leaves out offloading to the CPU, and tensor, pipeline and context parallelism.")
          .noteWhen(
              IS_FULL.and(not(known(MEASURED))),
              "Trainers differ most in what they hold for full training, so this is the least"
                  + " certain case.");

  public static final Step WITH_MARGIN =
      step(
          "memory_with_margin_gb",
          "memory with the safety margin",
          GB,
          MEASURED.orElse(NEEDED.times(ONE.plus(TrainingKeys.MEMORY_MARGIN.input()))));

  static final Step FITS = condition("fits", "does it fit?", NEEDED.atMost(Specs.MEMORY));
  static final Step FITS_WITH_MARGIN =
      condition(
          "fits_with_margin", "does it fit with the margin?", WITH_MARGIN.atMost(Specs.MEMORY));

  /** What no number of GPUs would shrink. */
  private static final Step UNSHARDED =
      step(
          "unsharded_gb",
          "memory that is not sharded",
          GB,
          NEEDED
              .minus(onlyWhen(SPLITS_WEIGHTS, WEIGHTS.plus(ADAPTERS)))
              .minus(onlyWhen(SPLITS_GRADIENTS, GRADIENTS))
              .minus(onlyWhen(IS_SHARDED, OPTIMISER_STATE)));

  /** Whether more GPUs would make it fit, or fit with the margin. */
  static final Step MORE_GPUS_HELP =
      condition(
          "more_gpus_help",
          "more GPUs would help",
          not(FITS_WITH_MARGIN)
              .and(
                  when(FITS, UNSHARDED.times(WITH_MARGIN).over(NEEDED), UNSHARDED)
                      .below(Specs.MEMORY)));

  static final Section SECTION =
      Section.of("memory", "Does it fit?", NEEDED, FITS, WITH_MARGIN, FITS_WITH_MARGIN);

  private Memory() {}

  private static Expr shards(Expr split) {
    return when(split.and(SEVERAL_GPUS), countOf(GPUS_USED), ONE);
  }

  private static Constant bytes(double count) {
    return constant(count, BYTES_EACH);
  }
}
