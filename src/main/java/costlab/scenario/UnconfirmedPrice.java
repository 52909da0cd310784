package costlab.scenario;

import costlab.formula.Input;
import costlab.ranking.Outcome;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.sheet.FormulaSheet;
import java.util.Optional;

/**
 * What an answer says of a typed price that looks like a slip. It is the publisher's own word, so
 * it still counts.
 */
public final class UnconfirmedPrice {
  private static final Input FLAG = FormulaSheet.named("price").input("unconfirmed");

  private UnconfirmedPrice() {}

  public static boolean isIn(Outcome row) {
    return row.evaluation().worksheet().has(FLAG) && row.holds(FLAG);
  }

  /** {@code price} completes "The price of". */
  public static Text caveat(Text price) {
    return Text.of(
            "The price of {} may be a slip: it is out of line with other or earlier prices, and the publisher has not confirmed it.",
            price)
        .asDoubt();
  }

  /** For the headline, with the row that would take its place. */
  static Optional<Text> caveat(Comparison comparison) {
    return comparison
        .headline()
        .filter(UnconfirmedPrice::isIn)
        .map(row -> caveat(comparison.wording().name(row)).then(nextBest(comparison)));
  }

  private static Text nextBest(Comparison comparison) {
    return comparison
        .ranking()
        .best(row -> !isIn(row))
        .map(
            row ->
                Text.of(
                        "The next best is {}, at {}.",
                        comparison.wording().name(row),
                        Figure.of(comparison.calculation().model().objective(), row.evaluation()))
                    .then(comparison.warning(row)))
        .orElse(Text.EMPTY);
  }
}
