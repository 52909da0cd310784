package costlab.scenario.serving;

import static costlab.scenario.serving.Serving.SHEET;

import costlab.formula.Evaluation;
import costlab.ranking.Outcome;
import costlab.ranking.Ranking;
import costlab.report.Figure;
import costlab.report.Listing;
import costlab.report.Table;
import costlab.report.Text;
import costlab.scenario.Comparison;
import costlab.scenario.Wording;
import java.util.ArrayList;
import java.util.List;

/** What batching and caching save on one row's offer: its bill without each, and with it. */
final class BatchingAndCaching {
  /** One way to save, with the bills before and after set in the worksheet. */
  private record Saving(String id, Text words, Evaluation bills) {}

  private final Comparison comparison;
  private final Outcome row;
  private final List<Saving> savings = new ArrayList<>();

  BatchingAndCaching(Comparison comparison, Outcome row) {
    this.comparison = comparison;
    this.row = row;
    boolean isEstimated = row.holds(Serving.IS_ESTIMATED);
    if (isEstimated) {
      Text words = Text.of("Batching up to {}", Figure.of(Serving.BATCH, row.evaluation()));
      add("batching", words, costWith("max_batch", 1), row.objective());
    }
    addCache(
        "response_cache",
        "cache_hit_rate",
        "response_cache_hits",
        "A response cache that answers {} of requests");
    if (isEstimated) {
      addCache(
          "prefix_cache",
          "prefix_cache_hit_rate",
          "prefix_cache_hits",
          "A prefix cache that holds {} of each prompt");
    }
  }

  Text summary() {
    return savings.stream()
        .map(
            each ->
                each.words()
                    .then(
                        Serving.say(
                            each.bills(),
                            "measure_saves",
                            "measure_saves_nothing",
                            "measure_is_needed")))
        .reduce(Text.EMPTY, Text::then);
  }

  Table table() {
    Text intro =
        Text.of(
                "The month's bill for {}, with each measure taken alone.",
                comparison.wording().name(row))
            .then(
                row.holds(Serving.IS_ESTIMATED)
                    ? Text.of("The estimate already includes batching.")
                    : Text.of(
                        "A measured rate already includes its batching and any prefix cache."));
    return new Listing<Saving>()
        .words("id", "", Saving::id)
        .value("measure", "Measure", Saving::words)
        .outputs(SHEET.columns("savings"), (slot, saving) -> Wording.value(slot, saving.bills()))
        .table("savings", "What batching and caching save", intro, savings);
  }

  private void addCache(String id, String key, String hitRate, String pattern) {
    double rate = row.value(SHEET.step(hitRate));
    Text share =
        Text.of(row.value(SHEET.input(key)) > 0 ? "{}" : "an assumed {}", Figure.share(rate));
    add(id, Text.of(pattern, share), costWith(key, 0), costWith(key, rate));
  }

  private void add(String id, Text words, double without, double with) {
    Evaluation bills = row.evaluation().with(SHEET.input("without_usd"), without);
    bills.set(SHEET.input("with_usd"), with);
    savings.add(new Saving(id, words, bills));
  }

  /** Unknown where the offer could then not serve the load. */
  private double costWith(String key, double value) {
    Ranking whatIf =
        comparison.ranker().rank(comparison.calculation().with(key, value), row.option());
    return whatIf.headline().map(Outcome::objective).orElse(Double.NaN);
  }
}
