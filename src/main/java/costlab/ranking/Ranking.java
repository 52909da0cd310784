package costlab.ranking;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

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

  /** The first of those with the least penalty. */
  public static Optional<Outcome> best(List<Outcome> inOrder) {
    Outcome best = null;
    for (Outcome next : inOrder) {
      if (best == null || (next.penalty() < best.penalty() && !Double.isNaN(next.objective()))) {
        best = next;
      }
    }
    return Optional.ofNullable(best);
  }
}
