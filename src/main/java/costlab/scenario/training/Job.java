package costlab.scenario.training;

import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.condition;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.number;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.GPUS;
import static costlab.formula.Units.PARAMETERS;
import static costlab.formula.Units.TOKENS;

import costlab.formula.Constant;
import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.scenario.Shape;

/** What the memory, speed and cost worksheets all need to know of the job. */
public final class Job {
  /** Set by the search, which starts from the scenario's own count if it has one. */
  public static final Input GPUS_USED = input("gpus_used", "GPUs", GPUS);

  static final Step IS_FULL =
      condition("is_full", "every weight is trained", TrainingKeys.METHOD.input().is("full"));
  static final Expr IS_QLORA = TrainingKeys.METHOD.input().is("qlora");
  static final Input PRECISION = TrainingKeys.PRECISION.input();
  static final Input CHECKPOINTING = TrainingKeys.CHECKPOINTING.input();
  static final Input SEQUENCE = TrainingKeys.SEQ_LEN.input();
  static final Constant TWO = number(2);

  private static final Input EPOCHS = TrainingKeys.EPOCHS.input();

  static final Step TOKENS_SEEN =
      step(
          "tokens_seen",
          "tokens trained on",
          TOKENS,
          TrainingKeys.DATASET.input().times(when(EPOCHS.equalTo(ONE), ONE, EPOCHS)));

  static final Step BATCH_TOKENS =
      step(
          "batch_tokens",
          "tokens in a micro-batch",
          TOKENS,
          SEQUENCE.times(TrainingKeys.MICRO_BATCH.input()));

  static final Step EMBEDDING =
      step(
          "embedding_parameters",
          "size of an embedding matrix",
          PARAMETERS,
          Shape.VOCABULARY.times(Shape.HIDDEN));

  private Job() {}
}
