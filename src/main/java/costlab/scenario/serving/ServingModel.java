package costlab.scenario.serving;

import static costlab.formula.Formulas.NOTHING;
import static costlab.formula.Formulas.UNDEFINED;
import static costlab.formula.Formulas.condition;
import static costlab.formula.Formulas.not;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.GPUS;
import static costlab.scenario.serving.Throughput.BATCH;
import static costlab.scenario.serving.Throughput.HAS_FLOOR;
import static costlab.scenario.serving.Throughput.IS_ESTIMATED;
import static costlab.scenario.serving.Throughput.IS_MEASURED;
import static costlab.scenario.serving.Throughput.IS_MISSED;
import static costlab.scenario.serving.Throughput.IS_UNTESTED;
import static costlab.scenario.serving.Throughput.RATE;
import static costlab.scenario.serving.Throughput.USER_RATE;

import costlab.formula.Expr;
import costlab.formula.Section;
import costlab.formula.Sentence;
import costlab.formula.Step;
import costlab.ranking.CostModel;
import costlab.ranking.Option;
import costlab.ranking.Output;
import costlab.ranking.TagRule;
import costlab.scenario.Billing;
import costlab.scenario.Price;
import costlab.scenario.PriceCaveats;
import costlab.scenario.Shape;
import costlab.scenario.Uncertainty;
import java.util.List;

/** The worksheets put together: the order of the working, the tags, and what to say. */
final class ServingModel {
  private static final Deployment PLAN = Deployment.EXPECTED;
  private static final Step IDLE =
      step("idle_gpus", "idle GPUs", GPUS, PLAN.rentedGpus.minus(PLAN.gpus));

  static final Output COST = Output.shown(PLAN.cost, "Cost a month");
  static final Output REPLICAS = Output.shown(PLAN.replicas, "Replicas");
  static final Output SIZE = Output.shown(Replica.SIZE, "GPUs each").named("gpus_per_replica");
  static final Output BATCH_SIZE =
      Output.shown(
          step("batch", "batch", ServingKeys.REQUESTS, when(IS_MEASURED, UNDEFINED, BATCH)),
          "Batch");
  static final Output THROUGHPUT =
      Output.shown(RATE, "Output tokens/s a replica").named("output_tokens_per_second");
  static final Output PER_OUTPUT = Output.shown(UnitCosts.PER_OUTPUT, "Per million output tokens");

  private static final List<Output> OUTPUTS =
      List.of(
          Output.shown(Option.PROVIDER, "Provider"),
          Output.shown(Option.GPU, "GPU"),
          COST,
          PER_OUTPUT,
          REPLICAS,
          SIZE,
          Output.shown(Price.PER_GPU_HOUR, "Per GPU-hour"),
          Output.data(Deployment.CHEAPEST.cost),
          Output.data(Deployment.DEAREST.cost),
          Output.data(UnitCosts.PER_TOKEN),
          Output.data(UnitCosts.PER_REQUEST),
          Output.data(PLAN.gpus),
          Output.data(PLAN.instances),
          Output.data(IDLE),
          Output.data(RATE).named(THROUGHPUT.id()),
          Output.data(USER_RATE).named("output_tokens_per_second_per_user"),
          new Output(BATCH_SIZE.id(), "", BATCH_SIZE.slot()),
          Output.data(UnitCosts.UTILISATION),
          Output.data(Uncertainty.RUNS));

  static final CostModel MODEL = build();

  private ServingModel() {}

  private static CostModel build() {
    Expr estimated = IS_ESTIMATED.and(Eligibility.CAN_ESTIMATE);
    Expr served = Eligibility.CAN_SERVE;
    CostModel.Builder model =
        Eligibility.addTo(CostModel.minimising(PLAN.cost))
            .tieBreaks(PLAN.instances, UnitCosts.UTILISATION)
            .sections(
                Shape.ASSUMED.when(estimated.and(Shape.ASSUMED.shownWhen())),
                Section.of("memory", "Does it fit?", Replica.FITS).when(estimated),
                Section.of("batch", "How many requests at once?", BATCH)
                    .when(estimated.and(Replica.FITS)),
                Section.of("throughput", "How fast is a replica?", RATE).when(served),
                Section.of("user_speed", "How fast is a reply?", USER_RATE)
                    .when(estimated.and(Replica.FITS)),
                Section.of("bill", "What is the bill?", PLAN.cost).when(served),
                Section.of(
                        "unit_costs",
                        "What does a token cost?",
                        UnitCosts.UTILISATION,
                        UnitCosts.PER_REQUEST,
                        UnitCosts.PER_TOKEN,
                        UnitCosts.PER_OUTPUT)
                    .when(served),
                Section.of(
                        "api",
                        "When do these GPUs beat an API?",
                        UnitCosts.API_COST,
                        UnitCosts.LOAD_THAT_PAYS)
                    .when(served.and(UnitCosts.HAS_API)),
                Section.of(
                        "range",
                        "How wrong may it be?",
                        Deployment.CHEAPEST.cost,
                        Deployment.DEAREST.cost)
                    .when(served.and(IS_ESTIMATED)))
            .tags(tags())
            .tags(
                new Billing(PLAN.gpus)
                    .tags().stream()
                        .filter(tag -> tag.id().equals("machine-size-unknown"))
                        .toList())
            .tags(Price.TAGS)
            .results(
                Shape.TOTAL,
                Replica.WEIGHTS,
                Demand.REQUESTS,
                Demand.OUTPUT_TOKENS,
                Demand.ALL_TOKENS,
                UnitCosts.API_COST)
            .outputs(OUTPUTS)
            .outputs(Price.PROVENANCE)
            .answer(answer())
            .notAQuote()
            .noAnswer(
                "No GPU on offer can serve this as it is set out, so it has no cost. The GPUs left"
                    + " out each give the reason.");
    return PriceCaveats.qualify(model, PLAN.cost).build();
  }

  private static Sentence[] answer() {
    Expr hasSpread = Deployment.CHEAPEST.cost.below(Deployment.DEAREST.cost);
    Expr hasRuns = Uncertainty.RUNS.above(NOTHING);
    return new Sentence[] {
      Sentence.of(
          "About {} a month on the {} at {}: {} of {}, at the price of {}. That is {}.",
          PLAN.cost,
          Option.GPU,
          Option.PROVIDER,
          PLAN.replicas,
          Replica.SIZE,
          Option.OBSERVED_ON,
          UnitCosts.PER_OUTPUT),
      Sentence.of(
              "The 80% range is {} to {}, judged from published runs, with {} on this GPU.",
              Deployment.CHEAPEST.cost, Deployment.DEAREST.cost, Uncertainty.RUNS)
          .when(hasSpread.and(hasRuns)),
      Sentence.of(
              "The 80% range is {} to {}. No published run is on this GPU, so it is a widened range from others.",
              Deployment.CHEAPEST.cost, Deployment.DEAREST.cost)
          .when(hasSpread.and(not(hasRuns))),
      Sentence.of(
              "The bill is the same across the 80% range of a replica's throughput, from {} to {}.",
              Throughput.RATE_LOW, Throughput.RATE_HIGH)
          .when(IS_ESTIMATED.and(not(hasSpread))),
      Sentence.of(
              "Each user gets about {}, against a floor of {}.",
              USER_RATE,
              ServingKeys.FLOOR.input())
          .when(IS_ESTIMATED.and(HAS_FLOOR)),
      Sentence.of("With no floor on their speed, each user gets about {}.", USER_RATE)
          .when(IS_ESTIMATED.and(not(HAS_FLOOR))),
      Sentence.of(
              "A request of {} is longer than the {} that the catalog gives for this model.",
              Replica.LENGTH,
              Eligibility.LONGEST)
          .when(Replica.LENGTH.above(Eligibility.LONGEST)),
      Sentence.of(
              "An API would charge {} a month, at an assumed {} of input and {} of output.",
              UnitCosts.API_COST,
              UnitCosts.API_INPUT,
              UnitCosts.API_OUTPUT)
          .when(UnitCosts.HAS_API),
      Sentence.of("It is priced pro rata, with no regard to machine sizes.")
          .when(not(Billing.AS_BILLED))
    };
  }

  private static List<TagRule> tags() {
    return List.of(
        TagRule.of(
            "measured",
            IS_MEASURED,
            "measured rate",
            "The scenario's author measured this throughput, and the floor for each user is not applied."),
        TagRule.of(
                "poorly-predicted",
                IS_MISSED,
                "",
                "Estimates miss the published runs on this GPU by a median of over 50%. Measure it"
                    + " before you rely on this row.")
            .saying("estimates miss by {}", Uncertainty.MEDIAN_ERROR)
            .passedOver(),
        TagRule.of(
                "untested-stack",
                IS_UNTESTED,
                "estimate untested",
                "The estimate is fitted to CUDA runs, and too few runs show that it carries over to"
                    + " this GPU's software. Its range reaches as low as that of the worst GPU measured.")
            .passedOver(),
        TagRule.of(
            "no-fp8",
            estimatedWhere("lacks_fp8", Timing.LACKS_FP8),
            "no FP8",
            "The catalog has no FP8 rate for this GPU, so narrow weights save memory but are timed at its BF16 rate."),
        TagRule.of(
            "no-fp4",
            estimatedWhere("lacks_fp4", Timing.LACKS_FP4),
            "no FP4",
            "The catalog has no FP4 rate for this GPU, so the weights are timed at the next wider rate."),
        TagRule.of(
            "pcie-replica",
            estimatedWhere("is_over_pcie", Timing.OVER_PCIE),
            "split over PCIe",
            "A replica's GPUs have no fast link that the catalog knows of. Few published runs test the estimate there."),
        Uncertainty.tag(IS_ESTIMATED),
        TagRule.of(
                "spans-instances",
                Eligibility.SPANS,
                "a replica spans instances",
                "The measured replica is larger than an instance. It reaches that rate only over a"
                    + " network as fast as the link that it was measured on.")
            .secondChoice(),
        TagRule.of(
                "idle-gpus",
                condition("has_idle_gpus", "some GPUs are idle", IDLE.above(NOTHING)),
                "",
                "The instances have more GPUs than the replicas use, and all are paid for.")
            .saying("{} idle", IDLE));
  }

  private static Step estimatedWhere(String name, Expr holds) {
    return condition(name, "it " + name.replace('_', ' '), IS_ESTIMATED.and(holds));
  }
}
