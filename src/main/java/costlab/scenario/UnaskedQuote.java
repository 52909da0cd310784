package costlab.scenario;

import costlab.formula.Expr;
import costlab.formula.Step;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.report.CostPeriod;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Text;
import costlab.sheet.FormulaSheet;
import java.util.List;
import java.util.Optional;

/** A vendor's quote for a reservation, which a scenario ranks only if it names that pricing. */
public final class UnaskedQuote {
  private static final Expr AS_BILLED = FormulaSheet.named("machines").formula("as_billed");

  private UnaskedQuote() {}

  /** Empty unless one of these would clearly beat the headline. */
  public static Optional<Text> caveat(Comparison comparison, List<Option> quotes) {
    if (quotes.isEmpty() || comparison.headline().isEmpty()) {
      return Optional.empty();
    }
    Step cost = comparison.calculation().model().objective();
    return comparison
        .ranker()
        .headline(comparison.calculation().among(quotes))
        // Pro rata would price a part of it, which is not on offer.
        .filter(quote -> quote.holds(AS_BILLED))
        .filter(quote -> beats(quote, comparison.headline().orElseThrow(), cost))
        .map(
            quote ->
                Text.of(
                        "A quote of {} is left out: the {} at {} comes to {}{}. To use it, add {} to pricing.",
                        comparison.wording().value(Option.OBSERVED_ON, quote),
                        quote.label(Option.GPU),
                        comparison.wording().value(Option.PROVIDER, quote),
                        Figure.of(cost, quote.evaluation()),
                        commitment(comparison, quote),
                        quote.label(Option.PRICING))
                    .asDoubt());
  }

  /** A job's or an ownership's cost already holds whole terms, and a month's does not. */
  private static Text commitment(Comparison comparison, Outcome quote) {
    return comparison.calculation().model().worksheet().quantities().stream()
        .filter(step -> step.name().equals(Report.SIGNED))
        .filter(step -> comparison.scenario().heading().period() == CostPeriod.MONTH)
        .map(
            step ->
                Text.of(" a month, and means signing for {}", Figure.of(step, quote.evaluation())))
        .findFirst()
        .orElse(Text.EMPTY);
  }

  /** Whether the quote is sound, and clearly the cheaper. */
  public static boolean beats(Outcome quote, Outcome taken, Expr cost) {
    return !quote.isPassedOver()
        && quote.value(cost) < Comparison.CLEARLY_CHEAPER * taken.value(cost);
  }
}
