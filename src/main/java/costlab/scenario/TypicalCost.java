package costlab.scenario;

import costlab.formula.Averages;
import costlab.ranking.CostModel;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Ranking;
import costlab.report.CostPeriod;
import costlab.report.Figure;
import costlab.report.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The median over providers of each one's cheapest row that could be the headline. */
record TypicalCost(Figure median, int providers, boolean isMostlyIdle) {
  /** The median of fewer providers says no more than the ranking does. */
  private static final int FEWEST_TO_MENTION = 3;

  /** Empty unless the rows are providers' offers, ranked by what one job or month costs. */
  static Optional<TypicalCost> of(Scenario scenario, CostModel model, Ranking ranking) {
    if (!model.worksheet().has(Price.LISTED)
        || !model.worksheet().has(Specs.MEMORY)
        || !model.objective().name().equals("cost_usd")
        || scenario.heading().period() == CostPeriod.TERM) {
      return Optional.empty();
    }
    int penalty = ranking.headline().map(Outcome::penalty).orElse(0);
    Set<String> seen = new HashSet<>();
    List<Outcome> rows =
        ranking.outcomes().stream()
            .filter(
                row ->
                    row.penalty() == penalty
                        && !OwnPrice.isOf(row.option())
                        && !Double.isNaN(row.objective())
                        && seen.add(row.label(Option.PROVIDER)))
            .toList();
    double median = Averages.median(rows.stream().mapToDouble(Outcome::objective));
    long idle =
        model.tags().stream()
            .filter(tag -> tag.id().equals("idle-gpus"))
            .flatMap(tag -> rows.stream().filter(row -> row.holds(tag.condition())))
            .count();
    return Optional.of(
        new TypicalCost(
            new Figure(median, model.objective().unit()), rows.size(), 2 * idle > rows.size()));
  }

  Optional<Text> sentence() {
    return providers < FEWEST_TO_MENTION
        ? Optional.empty()
        : Optional.of(
            Text.of(
                "The typical cost is {}: the median of {} providers' best offers{}.",
                median,
                Figure.number(providers),
                isMostlyIdle ? ", most of which leave GPUs idle" : ""));
  }
}
