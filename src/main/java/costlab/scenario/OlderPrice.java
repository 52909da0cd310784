package costlab.scenario;

import costlab.formula.Unit;
import costlab.ranking.CostModel;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Ranking;
import costlab.ranking.TagRule;
import costlab.report.Figure;
import costlab.report.Tag;
import costlab.report.Text;
import costlab.report.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * A row that would be quoted but for the date. When a quote lapses, or only a few prices are
 * refreshed, what is left wins at any cost, so an answer must say what it has lost.
 *
 * @param quoted the row that is named in its place
 */
public record OlderPrice(Reason reason, Outcome row, Outcome quoted, Unit unit) {
  private static final double LEAST_GAP = 0.05;

  /** One price that has just aged out may raise a cost this much, with the field hardly thinner. */
  private static final double LARGE_GAP = 0.2;

  private static final double JUST_AGED_DAYS = 30;

  /** How time rules a price out. */
  public enum Reason {
    LAPSED("lapsed", "A better price has lapsed", "Ask for a new one", 1),
    /** A few old prices are usual, so a small gap is told only where age has halved the field. */
    STALE(Price.STALE, "Only its age rules out a better price", "Check it", 2);

    private final String tag;
    private final String opening;
    private final String advice;
    private final int leastThinning;

    Reason(String tag, String opening, String advice, int leastThinning) {
      this.tag = tag;
      this.opening = opening;
      this.advice = advice;
      this.leastThinning = leastThinning;
    }

    public String opening() {
      return opening;
    }
  }

  /** At most one for each reason, and none unless it is clearly the better price. */
  public static List<OlderPrice> among(List<Outcome> inOrder, CostModel model) {
    return Stream.of(Reason.values())
        .flatMap(
            reason ->
                model.tags().stream()
                    .filter(tag -> tag.id().equals(reason.tag))
                    .flatMap(tag -> butFor(reason, tag, inOrder, model).stream()))
        .toList();
  }

  private static Optional<OlderPrice> butFor(
      Reason reason, TagRule tag, List<Outcome> inOrder, CostModel model) {
    List<Outcome> offers =
        inOrder.stream().filter(row -> row.label(Option.BASELINE).isEmpty()).toList();
    Outcome taken = Ranking.best(offers).orElse(null);
    if (taken == null) {
      return Optional.empty();
    }
    ToIntFunction<Outcome> excused =
        row ->
            row.penalty() - (row.isPassedOver() && row.holds(tag.condition()) ? tag.penalty() : 0);
    boolean isThinned =
        rivals(offers, taken, excused)
            >= reason.leastThinning * rivals(offers, taken, Outcome::penalty);
    ToIntFunction<Outcome> penalty =
        isThinned ? excused : row -> hasJustAged(row) ? excused.applyAsInt(row) : row.penalty();
    Outcome older = Ranking.best(offers, penalty).orElseThrow();
    if (offers.indexOf(older) >= offers.indexOf(taken)
        || Math.abs(older.objective() / taken.objective() - 1)
            <= (isThinned ? LEAST_GAP : LARGE_GAP)) {
      return Optional.empty();
    }
    // Where owning beats both, a lapsed quote changes nothing. A thinned field still inflates the
    // saving.
    Outcome headline = Ranking.best(inOrder).orElseThrow();
    boolean wins = inOrder.indexOf(older) < inOrder.indexOf(headline);
    return wins || reason == Reason.STALE
        ? Optional.of(
            new OlderPrice(reason, older, wins ? headline : taken, model.objective().unit()))
        : Optional.empty();
  }

  private static boolean hasJustAged(Outcome row) {
    return row.value(Price.AGE) - row.value(Price.MAX_AGE) <= JUST_AGED_DAYS;
  }

  private static long rivals(List<Outcome> rows, Outcome taken, ToIntFunction<Outcome> penalty) {
    return rows.stream().filter(row -> penalty.applyAsInt(row) <= taken.penalty()).count();
  }

  public Text caveat(Wording wording) {
    List<Tag> others =
        wording.tags(row).tags().stream().filter(tag -> !tag.id().equals(reason.tag)).toList();
    return Text.of(
            "{}: {}, at {} against {}. {}.",
            reason.opening,
            wording.name(row),
            new Figure(row.objective(), unit),
            new Figure(quoted.objective(), unit),
            reason.advice)
        .then(Text.of("{}", row.label(Price.CONDITIONS)))
        .then(others.isEmpty() ? Text.EMPTY : Text.of("Note: {}.", new Value.Tags(others)))
        .asDoubt();
  }
}
