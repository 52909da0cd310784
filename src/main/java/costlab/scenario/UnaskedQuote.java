package costlab.scenario;

import costlab.formula.Expr;
import costlab.ranking.Calculation;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.report.Figure;
import costlab.report.Text;
import java.util.List;
import java.util.Optional;

/** A vendor's quote for a reservation, which a scenario ranks only if it names that pricing. */
public final class UnaskedQuote {
  private static final double CLEARLY_CHEAPER = 0.95;

  private UnaskedQuote() {}

  /** Empty unless one of these would clearly beat the headline. */
  public static Optional<Text> caveat(Comparison comparison, List<Option> quotes) {
    if (quotes.isEmpty()) {
      return Optional.empty();
    }
    Calculation quoted = comparison.calculation().among(quotes);
    return comparison
        .headline()
        .flatMap(
            headline ->
                comparison
                    .ranker()
                    .headline(quoted)
                    .filter(quote -> beats(quote, headline, quoted.model().objective())))
        .map(
            row ->
                Text.of(
                        "A quote is left out: the {} at {} comes to {}. To use it, add {} to pricing.",
                        row.label(Option.GPU),
                        comparison.wording().value(Option.PROVIDER, row),
                        Figure.of(quoted.model().objective(), row.evaluation()),
                        row.label(Option.PRICING))
                    .asDoubt());
  }

  /** Whether the quote is sound, and clearly the cheaper. */
  public static boolean beats(Outcome quote, Outcome taken, Expr cost) {
    return !quote.isPassedOver() && quote.value(cost) < CLEARLY_CHEAPER * taken.value(cost);
  }
}
