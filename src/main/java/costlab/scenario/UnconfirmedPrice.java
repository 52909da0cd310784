package costlab.scenario;

import costlab.ranking.Outcome;
import costlab.ranking.Ranking;
import costlab.report.Figure;
import costlab.report.Tag;
import costlab.report.Text;
import java.util.Optional;

/**
 * What an answer says of a typed price that looks like a slip. It is the publisher's own word, so
 * it still counts.
 */
public final class UnconfirmedPrice {
  private UnconfirmedPrice() {}

  /** Empty unless the row has such a price. */
  public static Optional<Text> caveat(Outcome row, Wording wording) {
    return isIn(row, wording)
        ? Optional.of(
            Text.of(
                    "The price of {} may be a slip: it is far from others, and the publisher has not confirmed it.",
                    wording.name(row))
                .asDoubt())
        : Optional.empty();
  }

  /** The same for the headline, with the row that would take its place. */
  static Optional<Text> caveat(Outcome headline, Comparison comparison) {
    Wording wording = comparison.wording();
    return caveat(headline, wording).map(doubt -> doubt.then(nextBest(comparison)));
  }

  private static Text nextBest(Comparison comparison) {
    Wording wording = comparison.wording();
    Ranking ranking = comparison.ranking();
    return ranking
        .best(row -> !isIn(row, wording))
        .map(
            row ->
                Text.of(
                    "The next best is {}, at {}.",
                    wording.name(row),
                    Figure.of(comparison.calculation().model().objective(), row.evaluation())))
        .orElse(Text.EMPTY);
  }

  private static boolean isIn(Outcome row, Wording wording) {
    return wording.tags(row).tags().stream().anyMatch(tag -> tag.id().equals(Tag.UNCONFIRMED));
  }
}
