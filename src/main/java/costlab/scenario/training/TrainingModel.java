package costlab.scenario.training;

import static costlab.formula.Formulas.NOTHING;
import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.UNDEFINED;
import static costlab.formula.Formulas.ceil;
import static costlab.formula.Formulas.condition;
import static costlab.formula.Formulas.constant;
import static costlab.formula.Formulas.countOf;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.max;
import static costlab.formula.Formulas.not;
import static costlab.formula.Formulas.number;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.GPUS;
import static costlab.formula.Units.HOURS;
import static costlab.scenario.training.Job.GPUS_USED;
import static costlab.scenario.training.Job.TOKENS_SEEN;
import static costlab.scenario.training.Job.TWO;

import costlab.formula.Constant;
import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Section;
import costlab.formula.Sentence;
import costlab.formula.Step;
import costlab.ranking.CostModel;
import costlab.ranking.Option;
import costlab.ranking.Output;
import costlab.ranking.Search;
import costlab.ranking.TagRule;
import costlab.scenario.Billing;
import costlab.scenario.Price;
import costlab.scenario.PriceCaveats;
import costlab.scenario.Shape;
import costlab.scenario.Specs;
import costlab.scenario.Uncertainty;
import java.util.List;

/** The worksheets put together: how many GPUs to try, what rules an offer out, and what to say. */
final class TrainingModel {
  private static final Billing BILLING = Bill.BILLING;
  private static final Input STATED_GPUS = TrainingKeys.GPU_COUNT.input();
  private static final Input STATED_DEADLINE = TrainingKeys.DEADLINE.input();
  private static final Constant MACHINE = constant(8, GPUS);

  static final Step DEADLINE =
      step(
              "deadline",
              "deadline",
              HOURS,
              STATED_DEADLINE.orElse(when(known(STATED_GPUS), UNDEFINED, constant(168, HOURS))))
          .noteWhen(
              not(known(STATED_DEADLINE)),
              "Assumed: the scenario gives no deadline, so it is a week.");

  private static final Step IN_TIME =
      condition("in_time", "does it meet the deadline?", Bill.WALL_TIME.atMost(DEADLINE));
  private static final Step MEETS_DEADLINE =
      condition("meets_deadline", "it meets any deadline", not(known(DEADLINE)).or(IN_TIME));

  private static final Step ADMITTED =
      condition("is_admitted", "it may be estimated", Specs.ADMITTED.or(Speed.IS_MEASURED));
  private static final Step HAS_MEMORY =
      condition("has_memory", "its memory is known", known(Specs.MEMORY));
  private static final Step PROGRESSES =
      condition(
          "makes_progress", "it makes progress", not(Price.IS_SPOT).or(Bill.LOST_SHARE.below(ONE)));
  private static final Step NETWORK_WILL_DO =
      condition(
          "network_will_do",
          "its network will do",
          not(
              BILLING
                  .instances
                  .above(number(8))
                  .and(countOf(BILLING.instanceGpus).equalTo(ONE))
                  .and(Memory.IS_SHARDED)));

  private static final Step CAN_ESTIMATE =
      condition(
          "can_estimate",
          "it can be estimated",
          Specs.LISTED.and(ADMITTED).and(HAS_MEMORY).and(Speed.HAS_RATE).and(Speed.RUNS_PRECISION));

  /**
   * 1, 2, 4 and 8, then the first multiple of 8 that needs nothing more: larger ones only cost
   * more.
   */
  private static final Search GPU_SEARCH =
      new Search(
          GPUS_USED,
          step("first_count", "first count to try", GPUS, STATED_GPUS.orElse(constant(1, GPUS))),
          step(
              "next_count",
              "next count to try",
              GPUS,
              when(
                  GPUS_USED.below(MACHINE),
                  GPUS_USED.times(TWO),
                  max(
                      GPUS_USED.plus(MACHINE),
                      ceil(Speed.GPU_TIME
                              .times(Bill.SPOT_FACTOR)
                              .over(DEADLINE.minus(Bill.SETUP))
                              .over(MACHINE))
                          .times(MACHINE)))),
          condition(
              "search_done",
              "no larger count would do better",
              known(STATED_GPUS)
                  .or(not(CAN_ESTIMATE.and(PROGRESSES)))
                  .or(
                      GPUS_USED
                          .atLeast(MACHINE)
                          .and(
                              DEADLINE
                                  .atMost(Bill.SETUP)
                                  .or(Memory.FITS.and(not(NETWORK_WILL_DO)))
                                  .or(
                                      not(Memory.MORE_GPUS_HELP)
                                          .and(
                                              not(Memory.FITS)
                                                  .or(
                                                      IN_TIME.and(
                                                          BILLING.idleGpus.equalTo(NOTHING)))))))),
          Memory.FITS_WITH_MARGIN);

  private static final List<TagRule> TAGS =
      List.of(
          TagRule.of(
                  "tight",
                  condition("is_tight", "it is tight", not(Memory.FITS_WITH_MARGIN)),
                  "tight on memory",
                  "The estimate fits, but not with the safety margin, so the job may run out of"
                      + " memory.")
              .passedOver(),
          TagRule.of(
              "measured",
              Speed.IS_MEASURED,
              "measured rate",
              "The scenario's author measured this GPU's rate; it is not estimated."),
          TagRule.of(
              "no-fp8",
              Speed.LACKS_FP8,
              "no FP8",
              "The catalog has no FP8 rate for this GPU, so it is timed at 16 bits."),
          Uncertainty.tag(Speed.IS_CALIBRATED),
          Billing.TERM_NOT_INCLUDED);

  static final Output GPU_COUNT = Output.shown(GPUS_USED, "GPUs").named("gpu_count");
  static final Output WALL_TIME = Output.shown(Bill.WALL_TIME, "Hours");
  static final Output COST = Output.shown(Bill.COST, "Cost");

  private static final List<Output> OUTPUTS =
      List.of(
          Output.shown(Option.PROVIDER, "Provider"),
          Output.shown(Option.GPU, "GPU"),
          COST,
          GPU_COUNT,
          WALL_TIME,
          Output.shown(Price.PER_GPU_HOUR, "Per GPU-hour"),
          Output.shown(Price.INCREMENT, "Billed by (seconds)"),
          Output.data(Bill.COST_LOW),
          Output.data(Bill.COST_HIGH),
          Output.data(Speed.GPU_TIME),
          Output.data(Uncertainty.RUNS),
          Output.data(Memory.NEEDED),
          Output.data(Specs.MEMORY),
          Output.data(BILLING.instances),
          Output.data(BILLING.idleGpus));

  static final CostModel MODEL = build();

  private TrainingModel() {}

  private static CostModel build() {
    Expr priced =
        Memory.FITS.and(CAN_ESTIMATE).and(PROGRESSES).and(NETWORK_WILL_DO).and(MEETS_DEADLINE);
    Expr hasRuns = Uncertainty.RUNS.above(NOTHING);
    CostModel.Builder model =
        CostModel.minimising(Bill.COST)
            .search(GPU_SEARCH)
            .tieBreaks(BILLING.instances, Bill.WALL_TIME)
            .sections(
                Section.of("textbook_time", "How much GPU time?", Speed.WORK, Speed.TEXTBOOK_HOURS)
                    .when(CAN_ESTIMATE.and(Speed.IS_TEXTBOOK)),
                Section.of("gpu_time", "How much GPU time?", Speed.GPU_TIME)
                    .when(CAN_ESTIMATE.and(not(Speed.IS_TEXTBOOK))),
                Section.of("bill", "What is the bill?", Bill.WALL_TIME, Bill.COST).when(priced),
                Section.of("deadline", "Is it in time?", IN_TIME)
                    .when(CAN_ESTIMATE.and(Memory.FITS).and(PROGRESSES).and(known(DEADLINE))),
                Section.of("range", "How wrong may it be?", Bill.COST_LOW, Bill.COST_HIGH)
                    .when(priced.and(Speed.IS_CALIBRATED)),
                Section.of(
                        "textbook", "What does the textbook say?", Speed.WORK, Speed.TEXTBOOK_HOURS)
                    .when(priced.and(known(Speed.TEXTBOOK_HOURS))),
                Shape.ASSUMED,
                Memory.SECTION.when(HAS_MEMORY))
            .require(Shape.IS_POSSIBLE, Shape.IMPOSSIBLE)
            .require(Specs.LISTED, Specs.NOT_LISTED)
            .require(ADMITTED, Specs.NOT_ADMITTED)
            .require(HAS_MEMORY, "The catalog does not give its memory.")
            .require(Speed.HAS_RATE, "The catalog gives no dense BF16 rate for it.")
            .require(
                Speed.RUNS_PRECISION,
                "It has no BF16 arithmetic. With precision fp16 it is estimated.")
            .require(
                PROGRESSES, "On spot, interruptions would undo all the work between checkpoints.")
            .require(
                Memory.FITS,
                "On {} the job needs {} on each, and it has {}.",
                GPUS_USED,
                Memory.NEEDED,
                Specs.MEMORY)
            .require(
                MEETS_DEADLINE,
                "On {} it takes {}, and the deadline is {}.",
                GPUS_USED,
                Bill.WALL_TIME,
                DEADLINE)
            .require(
                NETWORK_WILL_DO,
                "The job would be sharded over {} of one GPU each, and more than eight cannot be"
                    + " expected to work.",
                BILLING.instances)
            .tags(TAGS)
            .tags(BILLING.tags())
            .tags(Price.TAGS)
            .tags(Bill.TAGS)
            .results(Speed.WORK, Shape.TOTAL, TOKENS_SEEN)
            .outputs(OUTPUTS)
            .outputs(Bill.PARTS)
            .outputs(Price.PROVENANCE)
            .also(BILLING.rentedGpus, Speed.RATE)
            .answer(
                Sentence.of(
                    "About {} on the {} at {}: {}, which is {} on {}, at the price of {}. This is"
                        + " an estimate, not a quote.",
                    Bill.COST,
                    Option.GPU,
                    Option.PROVIDER,
                    Speed.GPU_TIME,
                    Bill.WALL_TIME,
                    GPUS_USED,
                    Option.OBSERVED_ON),
                Sentence.of(
                        "The 80% range is {} to {}, judged from published runs, with {} on this GPU.",
                        Bill.COST_LOW, Bill.COST_HIGH, Uncertainty.RUNS)
                    .when(Speed.IS_CALIBRATED.and(hasRuns)),
                Sentence.of(
                        "The 80% range is {} to {}. It is judged from other hardware and widened, as no published run is on this GPU.",
                        Bill.COST_LOW, Bill.COST_HIGH)
                    .when(Speed.IS_CALIBRATED.and(not(hasRuns))),
                Sentence.of(
                        "It assumes that {} are in stock at the list price, and that none waits for the others.",
                        GPUS_USED)
                    .when(GPUS_USED.above(constant(32, GPUS))),
                Sentence.of(
                        "This is the textbook formula at an assumed {} of peak speed, and has no"
                            + " error range.",
                        TrainingKeys.MFU.input())
                    .when(Speed.IS_TEXTBOOK),
                Sentence.of(
                        "It is priced pro rata, with no regard to machine sizes or billing"
                            + " increments.")
                    .when(not(Billing.AS_BILLED)))
            .noAnswer(
                "No GPU on offer can do this job as it is set out, so it has no cost. The GPUs left"
                    + " out each give the reason.");
    return PriceCaveats.qualify(model, Bill.COST).build();
  }
}
