package costlab.review;

import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Table;
import costlab.report.Value;
import costlab.scenario.OwnedMachine;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a review keeps of a report's amounts, besides its cost. Each is NaN where it does not apply.
 *
 * @param totalUsd for all of a plan's months or a trial's variants; for anything else, the cost
 * @param knownUsd a plan's items that have a cost, over all its months
 * @param items a plan's, by name, over all its months
 * @param highUsd the top of the cost's range
 * @param signedUsd a reservation, over its whole length
 * @param upfrontUsd for the machines that the answer says to buy
 * @param losingUsd of owning and the best rental, the one that is not the answer
 * @param afterLeversUsd a fleet's month, if every saving works as assumed
 * @param scoreBaseline what scores 100, where results are ranked by their score for a dollar
 */
record Stakes(
    double totalUsd,
    double knownUsd,
    Map<String, Double> items,
    double years,
    double highUsd,
    double signedUsd,
    double upfrontUsd,
    boolean owningWins,
    double losingUsd,
    double afterLeversUsd,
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
        report.number("cost_high_usd"),
        report.number(Report.SIGNED),
        OwnedMachine.paidUpFront(report),
        OwnedMachine.wins(report),
        report.number(OwnedMachine.wins(report) ? "best_rent_usd" : "own_usd"),
        report.number("after_levers_usd"),
        report.answer().resultId().equals(SCORE) ? report.number("baseline") : Double.NaN);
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
}
