package costlab.scenario.fleet;

import static costlab.scenario.fleet.Rates.PRICES;

import costlab.formula.Facts;
import costlab.ranking.Outcome;
import costlab.ranking.Ranking;
import costlab.report.Text;
import costlab.scenario.Wording;
import java.util.List;
import java.util.Optional;

/** A sound price that a fleet leaves out for the size of its machines, or for not asking. */
record LowerPrice(Outcome row) {
  /** Empty unless the best of one kind's offers, of any size, is clearly the lower. */
  static Optional<LowerPrice> among(
      List<Outcome> anySize, double instanceGpus, double priceToBeat, boolean isAskedFor) {
    Facts scenario =
        Facts.builder()
            .put(PRICES.input("instance_gpus"), instanceGpus)
            .put(PRICES.input("price_to_beat"), priceToBeat)
            .put(PRICES.input("is_asked_for"), isAskedFor)
            .build();
    return Ranking.best(anySize)
        .filter(row -> !row.isPassedOver())
        .map(
            row ->
                new Outcome(
                    row.option(), row.evaluation().with(scenario), row.objective(), row.penalty()))
        .filter(row -> row.holds(PRICES.formula("is_clearly_lower")))
        .map(LowerPrice::new);
  }

  /** As one line, so that none is folded away behind another. */
  static Text caveat(List<LowerPrice> all, Wording wording) {
    return all.stream().map(price -> price.words(wording)).reduce(Text.EMPTY, Text::then);
  }

  private Text words(Wording wording) {
    return wording.say(row, PRICES.phrases("of_another_size", "not_asked_for", "neither"));
  }
}
