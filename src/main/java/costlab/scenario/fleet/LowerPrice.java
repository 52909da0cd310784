package costlab.scenario.fleet;

import static costlab.scenario.fleet.Rates.PRICES;

import costlab.catalog.Pricing;
import costlab.formula.Facts;
import costlab.formula.Range;
import costlab.keys.NumberType;
import costlab.ranking.Outcome;
import costlab.report.Report;
import costlab.report.Text;
import costlab.scenario.Comparison;
import costlab.scenario.Price;
import costlab.scenario.Wording;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/** A sound price that a fleet leaves out for the size of its machines, or for not asking. */
record LowerPrice(Pricing pricing, Outcome offer, boolean isAskedFor) {
  private static final Range INSTANCES = ((NumberType) FleetKeys.INSTANCE_GPUS.type()).range();

  /**
   * Of those in order of term, the one that saves most, if much. Larger instances may stand idle,
   * so each is planned in full. Its row holds what {@link #words} needs.
   */
  static Optional<Outcome> best(List<LowerPrice> all, Planner planner) {
    return all.stream()
        .filter(price -> INSTANCES.contains((double) price.instance(planner)))
        .map(price -> price.planned(planner))
        .filter(
            row -> row.objective() < Comparison.CLEARLY_CHEAPER * planner.cost(planner.cheapest()))
        .reduce(
            (shorter, longer) ->
                longer.objective() < Comparison.CLEARLY_CHEAPER * shorter.objective()
                    ? longer
                    : shorter);
  }

  static Text words(Outcome planned, Wording wording) {
    return wording.say(
        planned,
        PRICES.phrases(
            "lower_price", "its_commitment", "of_another_size", "not_asked_for", "neither"));
  }

  /** A multiple of the present instance, so that the other prices still make one up. */
  private long instance(Planner planner) {
    long present = planner.terms().instance();
    return LongStream.iterate(present, size -> size + present)
        .filter(size -> size % (long) offer.value(Price.LISTED_GPUS) == 0)
        .findFirst()
        .orElseThrow();
  }

  private Outcome planned(Planner planner) {
    long instance = instance(planner);
    Planner other = planner.with(pricing, offer.objective(), instance);
    double cost = other.cost(other.cheapest());
    Facts facts =
        Facts.builder()
            .put(PRICES.input("instance_gpus"), (double) planner.terms().instance())
            .put(PRICES.input("instance_for_it"), (double) instance)
            .put(PRICES.input("is_asked_for"), isAskedFor)
            .put(PRICES.input("cost_with_it"), cost)
            .put(
                PRICES.input("signed_with_it"),
                other.evaluate(other.cheapest()).value(Fleet.SHEET.step(Report.SIGNED)))
            .build();
    return new Outcome(offer.option(), offer.evaluation().with(facts), cost, offer.penalty());
  }
}
