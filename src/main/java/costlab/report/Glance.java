package costlab.report;

/**
 * What to budget, beside an answer's figure. It is read from the results that kinds name alike, and
 * what a report lacks is unknown.
 *
 * @param rangeName says how sure the range is, where that is known
 * @param typical the median over providers, where it is above the answer
 */
public record Glance(Figure low, Figure high, String rangeName, Figure typical, Figure time) {
  public static Glance of(Report report) {
    // The ends of total_usd are total_low_usd and total_high_usd.
    String id = report.answer().resultId();
    boolean isCost = id.endsWith("_usd");
    Figure typical = result(report, "typical_usd");
    Figure unknown = Figure.number(Double.NaN);
    return new Glance(
        isCost ? result(report, id.replace("_usd", "_low_usd")) : unknown,
        isCost ? result(report, id.replace("_usd", "_high_usd")) : unknown,
        report.results().containsKey("comparable_runs") ? "80% range" : "Range",
        typical.value() > report.answer().figure().rounded().value() ? typical : unknown,
        isCost ? result(report, "wall_hours") : unknown);
  }

  public boolean hasRange() {
    return low.value() < high.value();
  }

  private static Figure result(Report report, String id) {
    return report.results().get(id) instanceof Figure figure
        ? figure.rounded()
        : Figure.number(Double.NaN);
  }
}
