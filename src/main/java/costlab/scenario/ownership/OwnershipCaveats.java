package costlab.scenario.ownership;

import static costlab.scenario.ownership.Ownership.SHEET;

import costlab.catalog.Pricing;
import costlab.formula.Facts;
import costlab.ranking.Calculation;
import costlab.ranking.Outcome;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Comparison;
import costlab.scenario.Market;
import costlab.scenario.UnaskedQuote;
import costlab.scenario.Wording;
import java.util.List;
import java.util.stream.Stream;

/** What an answer says of rentals that have no row in its ranking. */
record OwnershipCaveats(Comparison comparison, Choices choices) {
  List<Text> all() {
    Outcome headline = comparison.headline().orElseThrow();
    Text reservation =
        UnaskedQuote.caveat(comparison, choices.unaskedQuotes())
            .orElseGet(() -> notCompared(headline));
    return Stream.of(asOneMachine(headline), reservation).filter(line -> !line.isEmpty()).toList();
  }

  private Text asOneMachine(Outcome headline) {
    if (!(headline.value(SHEET.step("instances")) > 1)) {
      return Text.EMPTY;
    }
    Calculation whole =
        comparison.calculation().given(Facts.of(SHEET.input("wants_one_machine"), 1));
    return whole
        .rank()
        .headline()
        .map(
            row ->
                comparison
                    .wording()
                    .say(SHEET.phrase("as_one_machine"), row)
                    .then(comparison.warning(row)))
        .orElse(Text.EMPTY);
  }

  /** Busy GPUs are rented by the term, so to beat only hourly prices settles little. */
  private Text notCompared(Outcome headline) {
    List<String> unmatched = choices.unmatchedPricing(comparison.calculation());
    Text missing =
        unmatched.isEmpty()
            ? Text.EMPTY
            : Text.of(
                "No price was found to compare for: {}.",
                Text.list(unmatched.stream().map(Value.Words::new).toList()));
    // A longer term is the cheaper, so only its absence could change the verdict.
    double longest =
        comparison.ranking().outcomes().stream()
            .filter(row -> !row.isPassedOver())
            .mapToDouble(row -> row.value(SHEET.input("reserved_months")))
            .filter(months -> months > 0)
            .max()
            .orElse(0);
    boolean lacksATerm =
        longest == 0
            || comparison.scenario().values().list(Market.PRICING).stream()
                .anyMatch(id -> Pricing.parse(id).months() > longest);
    return lacksATerm && headline.holds(SHEET.input("is_owned"))
        ? missing
            .then(Text.of("Ask for a quote for a reservation before you buy."))
            .then(Wording.say(headline.evaluation(), SHEET.phrases("ask_for_a_reservation")))
            .decisive()
        : missing;
  }
}
