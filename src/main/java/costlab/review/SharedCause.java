package costlab.review;

import costlab.report.Text;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A cause, over all the scenarios that it moves. One price can move hundreds.
 *
 * @param shares what it adds to each, as a share of that scenario's earlier cost
 */
record SharedCause(Text words, DoubleSummaryStatistics shares) {
  /** Those that move the most scenarios come first. */
  static List<SharedCause> among(List<ScenarioChange> scenarios) {
    Map<Text, DoubleSummaryStatistics> byWords = new LinkedHashMap<>();
    for (ScenarioChange scenario : scenarios) {
      for (Cause cause : scenario.causes()) {
        double share = cause.usd() / Math.abs(scenario.beforeUsd());
        if (Double.isFinite(share)) {
          byWords
              .computeIfAbsent(cause.words(), key -> new DoubleSummaryStatistics())
              .accept(share);
        }
      }
    }
    return byWords.entrySet().stream()
        .map(each -> new SharedCause(each.getKey(), each.getValue()))
        .sorted(Comparator.comparingLong(each -> -each.shares.getCount()))
        .toList();
  }

  /** "Vultr MI355X $2.59 to $2.95: +2% to +13.9% in 40 scenarios." */
  Text sentence() {
    String least = Amounts.share(shares.getMin());
    String most = Amounts.share(shares.getMax());
    return Text.of(
        "{}: {} in {}.",
        words,
        least.equals(most) ? most : least + " to " + most,
        Phrases.count(shares.getCount(), "scenario"));
  }
}
