package costlab.ranking;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** Options in order of their objective alone, and those that were excluded. */
public record Ranking(List<Row> rows, List<Exclusion> exclusions) {
  /**
   * A place in the ranking.
   *
   * @param rank shared by equal objectives; NaN where the objective is undefined
   */
  public record Row(double rank, boolean headline, Outcome outcome) {}

  public Optional<Outcome> headline() {
    for (Row row : rows) {
      if (row.headline()) {
        return Optional.of(row.outcome());
      }
    }
    return Optional.empty();
  }

  public List<Outcome> outcomes() {
    return rows.stream().map(Row::outcome).toList();
  }

  /** The row that would be the headline if only these were ranked. */
  public Optional<Outcome> best(Predicate<Outcome> among) {
    return best(rows.stream().map(Row::outcome).filter(among).toList());
  }

  /**
   * The first of those with the least penalty, or a {@link Option#BASELINE} that comes before it.
   */
  public static Optional<Outcome> best(List<Outcome> inOrder) {
    return best(inOrder, Outcome::penalty);
  }

  /** The same, were their penalties these. */
  public static Optional<Outcome> best(List<Outcome> inOrder, ToIntFunction<Outcome> penalty) {
    int least = Integer.MAX_VALUE;
    for (Outcome each : inOrder) {
      if (penalty.applyAsInt(each) < least
          && !Double.isNaN(each.objective())
          && each.label(Option.BASELINE).isEmpty()) {
        least = penalty.applyAsInt(each);
      }
    }
    for (Outcome each : inOrder) {
      if (penalty.applyAsInt(each) <= least) {
        return Optional.of(each);
      }
    }
    return Optional.empty();
  }
}
