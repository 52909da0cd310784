package costlab.review;

import costlab.formula.Quantity;
import costlab.ranking.Calculation;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Table;
import costlab.report.Value;
import costlab.scenario.OwnedMachine;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * What a review keeps of a report's amounts, besides its cost. Each is NaN where it does not apply.
 *
 * @param totalUsd for all of a plan's months or a trial's variants; for anything else, the cost
 * @param knownUsd a plan's items that have a cost, over all its months
 * @param items a plan's, by name, over all its months
 * @param signedUsd a fleet's reservation, over its whole length
 * @param upfrontUsd for the machines that the answer says to buy; or else nothing
 * @param scoreBaseline what scores 100, where results are ranked by their score for a dollar
 */
record Stakes(
    double totalUsd,
    double knownUsd,
    Map<String, Double> items,
    double years,
    double signedUsd,
    double upfrontUsd,
    double ownUsd,
    double rentUsd,
    double scoreBaseline) {
  static final String SCORE = "score_per_usd";

  static Stakes of(Report report) {
    return new Stakes(
        report.number(
            Stream.of(Report.TOTAL, Report.TOTAL_SPEND)
                .filter(report.results()::containsKey)
                .findFirst()
                .orElse("cost_usd")),
        report.number(Report.KNOWN),
        report.table("items").map(Stakes::items).orElse(Map.of()),
        report.number("years"),
        report.number("reservation_usd"),
        upfront(report),
        report.number("own_usd"),
        report.number("best_rent_usd"),
        report.answer().resultId().equals(SCORE) ? worked(report, "baseline") : Double.NaN);
  }

  private static Map<String, Double> items(Table table) {
    Map<String, Double> items = new LinkedHashMap<>();
    for (List<Value> row : table.rows()) {
      if (table.cell(row, Report.TOTAL) instanceof Figure total) {
        items.merge(table.cell(row, "name").plain(), total.value(), Double::sum);
      }
    }
    return items;
  }

  private static double upfront(Report report) {
    if (report.number("owned_gpus") > 0) {
      return worked(report, "purchase_usd");
    }
    return report.number("cost_usd") == report.number("own_usd")
        ? report.number(OwnedMachine.UPFRONT)
        : 0;
  }

  /** A quantity of the headline's working that is not among the results. */
  private static double worked(Report report, String name) {
    Calculation calculation = Objects.requireNonNull(report.calculation());
    Quantity quantity =
        calculation.model().worksheet().quantities().stream()
            .filter(each -> each.name().equals(name))
            .findFirst()
            .orElseThrow();
    return calculation.rank().headline().map(row -> row.value(quantity)).orElse(Double.NaN);
  }
}
