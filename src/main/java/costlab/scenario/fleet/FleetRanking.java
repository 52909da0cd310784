package costlab.scenario.fleet;

import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.not;
import static costlab.scenario.fleet.FleetModel.ALL_ON_DEMAND;
import static costlab.scenario.fleet.FleetModel.BREAK_EVEN;
import static costlab.scenario.fleet.FleetModel.COMMITTED;
import static costlab.scenario.fleet.FleetModel.COST;
import static costlab.scenario.fleet.FleetModel.GPU_TIME;
import static costlab.scenario.fleet.FleetModel.IDLE_COST;
import static costlab.scenario.fleet.FleetModel.IDLE_TIME;
import static costlab.scenario.fleet.FleetModel.IS_RULE;
import static costlab.scenario.fleet.FleetModel.MEAN;
import static costlab.scenario.fleet.FleetModel.ON_DEMAND;
import static costlab.scenario.fleet.FleetModel.ON_DEMAND_COST;
import static costlab.scenario.fleet.FleetModel.ON_DEMAND_GPUS;
import static costlab.scenario.fleet.FleetModel.OWNED;
import static costlab.scenario.fleet.FleetModel.OWNED_COST;
import static costlab.scenario.fleet.FleetModel.OWNS;
import static costlab.scenario.fleet.FleetModel.PEAK;
import static costlab.scenario.fleet.FleetModel.PER_GPU_HOUR;
import static costlab.scenario.fleet.FleetModel.PROMISED;
import static costlab.scenario.fleet.FleetModel.RESERVED;
import static costlab.scenario.fleet.FleetModel.RESERVED_COST;
import static costlab.scenario.fleet.FleetModel.RESERVED_PRICE;
import static costlab.scenario.fleet.FleetModel.RESERVES;
import static costlab.scenario.fleet.FleetModel.SAVING;
import static costlab.scenario.fleet.FleetModel.SPOT_COST;
import static costlab.scenario.fleet.FleetModel.SPOT_GPUS;
import static costlab.scenario.fleet.FleetModel.SPOT_PRICE;
import static costlab.scenario.fleet.FleetModel.TERM;
import static costlab.scenario.fleet.FleetModel.USES_SPOT;
import static costlab.scenario.fleet.FleetModel.WITH_SMALLER;

import costlab.formula.Section;
import costlab.formula.Sentence;
import costlab.ranking.CostModel;
import costlab.ranking.Option;
import costlab.ranking.Output;
import costlab.ranking.TagRule;
import java.util.List;

/** How mixes are ranked, which steps are printed, and what the answer says. */
final class FleetRanking {
  static final CostModel MODEL =
      CostModel.minimising(COST)
          .tieBreaks(IS_RULE, COMMITTED, OWNED)
          .sections(
              Section.of("demand_steps", "How much is needed?", GPU_TIME),
              Section.of("bill", "What does the mix cost?", COST),
              Section.of("saving", "What does it save?", ALL_ON_DEMAND, SAVING),
              Section.of("threshold", "When does reserving a GPU pay?", BREAK_EVEN)
                  .when(known(RESERVED_PRICE)),
              Section.of("idle", "What stands idle?", IDLE_TIME, IDLE_COST).when(OWNS.or(RESERVES)),
              Section.of("commitment", "What is signed for?", PROMISED).when(RESERVES))
          .tags(
              List.of(
                  TagRule.of(
                      "owned",
                      OWNS,
                      "owns hardware",
                      "Part of the fleet is bought, at the costs that its ownership scenario assumes."),
                  TagRule.of(
                          "reserved",
                          RESERVES,
                          "",
                          "The reserved GPUs are paid for every hour of the commitment, even if demand falls.")
                      .saying("reserved for {}", TERM),
                  TagRule.of(
                      "spot",
                      USES_SPOT,
                      "part on spot",
                      "The provider may take spot machines back at any time, and may have none to rent.")))
          .results(MEAN, PEAK, GPU_TIME, ALL_ON_DEMAND, BREAK_EVEN)
          .outputs(
              List.of(
                  Output.shown(Option.NAME, "Strategy"),
                  Output.shown(COST, "Cost a month"),
                  Output.shown(RESERVED, "GPUs reserved"),
                  Output.shown(OWNED, "GPUs owned"),
                  Output.shown(SAVING, "Saving on all on demand"),
                  Output.shown(IDLE_COST, "Spent on idle GPUs"),
                  Output.shown(PER_GPU_HOUR, "Per GPU-hour used"),
                  Output.data(IDLE_TIME),
                  Output.data(ON_DEMAND_GPUS),
                  Output.data(SPOT_GPUS),
                  Output.data(OWNED_COST),
                  Output.data(RESERVED_COST),
                  Output.data(ON_DEMAND_COST),
                  Output.data(SPOT_COST),
                  Output.data(PROMISED)))
          .also(WITH_SMALLER)
          .answer(
              Sentence.of(
                      "Own {}, reserve {} and rent any more by the hour: {} a month, against {} all on demand.",
                      OWNED,
                      RESERVED,
                      COST,
                      ALL_ON_DEMAND)
                  .when(OWNS.and(RESERVES)),
              Sentence.of(
                      "Own {} and rent any more by the hour: {} a month, against {} all on demand.",
                      OWNED,
                      COST,
                      ALL_ON_DEMAND)
                  .when(OWNS.and(not(RESERVES))),
              Sentence.of(
                      "Reserve {} and rent any more by the hour: {} a month, against {} all on demand.",
                      RESERVED,
                      COST,
                      ALL_ON_DEMAND)
                  .when(RESERVES.and(not(OWNS))),
              Sentence.of("Commit to nothing and rent by the hour: {} a month.", COST)
                  .when(not(OWNS.or(RESERVES))),
              Sentence.of("Demand averages {} and peaks at {}.", MEAN, PEAK),
              Sentence.of("The reservation comes to {} over {}.", PROMISED, TERM).when(RESERVES),
              Sentence.of(
                      "The reserved price, {}, is no lower than the on-demand one.", RESERVED_PRICE)
                  .when(RESERVED_PRICE.atLeast(ON_DEMAND)),
              Sentence.of(
                      "Spot is not used: with its overhead it costs {}, no less than on demand.",
                      SPOT_PRICE)
                  .when(SPOT_PRICE.atLeast(ON_DEMAND)),
              Sentence.of("No reserved price is given, so reserving was not considered.")
                  .when(not(known(RESERVED_PRICE))))
          .build();

  private FleetRanking() {}
}
