package costlab.scenario.serving;

import costlab.keys.Key;
import costlab.ranking.Outcome;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Comparison;
import java.util.ArrayList;
import java.util.List;

/** What batching and caching save on one row's offer: its bill without each, and with it. */
final class Savings {
  /** Shown, and called assumed, where the scenario states no hit rate. */
  private static final double EXAMPLE_HIT_RATE = 0.3;

  /** One way to save, with the bill before and after. */
  private record Saving(String id, Text words, double without, double with) {
    Text sentence() {
      return without > with
          ? Text.of(
              "{} takes the bill from {} to {}.", words, Figure.usd(without), Figure.usd(with))
          : Text.of("{} saves nothing here, as it frees no instance.", words);
    }

    List<Value> cells() {
      return List.of(
          new Value.Words(id),
          words,
          Figure.usd(without),
          Figure.usd(with),
          Figure.usd(without - with),
          Figure.share(1 - with / without));
    }
  }

  private final Comparison comparison;
  private final Outcome row;
  private final List<Saving> savings = new ArrayList<>();

  Savings(Comparison comparison, Outcome row) {
    this.comparison = comparison;
    this.row = row;
    savings.add(
        cache(
            "response_cache",
            ServingKeys.CACHE_HITS,
            "A response cache that answers {} of requests"));
    if (row.holds(Throughput.IS_ESTIMATED)) {
      savings.add(
          cache(
              "prefix_cache",
              ServingKeys.PREFIX_HITS,
              "A prefix cache that holds {} of each prompt"));
      savings.add(
          0,
          new Saving(
              "batching",
              Text.of("Batching up to {}", Figure.of(Throughput.BATCH, row.evaluation())),
              costWith(ServingKeys.MAX_BATCH, 1),
              row.objective()));
    }
  }

  Text summary() {
    return savings.stream().map(Saving::sentence).reduce(Text.EMPTY, Text::then);
  }

  Table table() {
    return new Table(
        "savings",
        "What batching and caching save",
        Text.of(
                "The month's bill for {}, with each measure taken alone.",
                comparison.wording().name(row))
            .then(
                row.holds(Throughput.IS_MEASURED)
                    ? Text.of("A measured rate already includes its batching and any prefix cache.")
                    : Text.of("The headline already includes batching.")),
        List.of(
            Column.data("id"),
            new Column("measure", "Measure"),
            new Column("without_usd", "Without"),
            new Column("with_usd", "With"),
            new Column("saving_usd", "Saving"),
            new Column("saving", "Share saved")),
        savings.stream().map(Saving::cells).toList());
  }

  private Saving cache(String id, Key<Double> hitRate, String pattern) {
    double stated = row.value(hitRate.input());
    double rate = stated > 0 ? stated : EXAMPLE_HIT_RATE;
    Text share = Text.of(stated > 0 ? "{}" : "an assumed {}", Figure.share(rate));
    return new Saving(id, Text.of(pattern, share), costWith(hitRate, 0), costWith(hitRate, rate));
  }

  /** Unknown where the offer could then not serve the load. */
  private double costWith(Key<Double> key, double value) {
    return comparison
        .ranker()
        .rank(comparison.calculation().with(key.name(), value), row.option())
        .headline()
        .map(Outcome::objective)
        .orElse(Double.NaN);
  }
}
