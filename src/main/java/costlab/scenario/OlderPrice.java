package costlab.scenario;

import costlab.formula.Unit;
import costlab.ranking.CostModel;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Ranking;
import costlab.ranking.TagRule;
import costlab.report.Figure;
import costlab.report.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/**
 * The row that would be quoted but for the age of its price. After a partial refresh the few new
 * prices win at any cost, so an answer must say what the old ones gave.
 */
public record OlderPrice(Outcome row, Outcome quoted, Unit unit) {
  private static final double LEAST_GAP = 0.05;

  /**
   * A few old prices are usual. So this is empty unless age has halved the field, and the row is
   * clearly better.
   */
  public static Optional<OlderPrice> among(List<Outcome> inOrder, CostModel model) {
    Outcome quoted = Ranking.best(inOrder).orElse(null);
    TagRule stale =
        model.tags().stream().filter(tag -> tag.id().equals(Price.STALE)).findAny().orElse(null);
    if (quoted == null || stale == null) {
      return Optional.empty();
    }
    ToIntFunction<Outcome> ageless =
        row ->
            row.penalty()
                - (row.isPassedOver() && row.holds(stale.condition()) ? stale.penalty() : 0);
    long left = rivals(inOrder, quoted, Outcome::penalty);
    if (rivals(inOrder, quoted, ageless) < 2 * left) {
      return Optional.empty();
    }
    return Ranking.best(inOrder, ageless)
        .filter(row -> inOrder.indexOf(row) < inOrder.indexOf(quoted))
        .filter(row -> Math.abs(row.objective() / quoted.objective() - 1) > LEAST_GAP)
        .map(row -> new OlderPrice(row, quoted, model.objective().unit()));
  }

  private static long rivals(List<Outcome> rows, Outcome quoted, ToIntFunction<Outcome> penalty) {
    return rows.stream()
        .filter(row -> row.label(Option.BASELINE).isEmpty())
        .filter(row -> penalty.applyAsInt(row) <= quoted.penalty())
        .count();
  }

  public Text caveat(Wording wording) {
    return Text.of(
            "Only its age rules out a better price: {}, at {} against {}. Check it, and note: {}.",
            wording.name(row),
            new Figure(row.objective(), unit),
            new Figure(quoted.objective(), unit),
            wording.tags(row))
        .asDoubt();
  }
}
