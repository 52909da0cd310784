package costlab.export;

import costlab.report.Report;
import costlab.report.Table;
import costlab.report.Value;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/** Says when the prices behind a report were seen. */
public final class PriceDates {
  private PriceDates() {}

  /**
   * "priced 12 Nov 2026", or the report's own date where it uses no dated price. Beyond the answer,
   * figures rest on any of the ranked prices, so the dates span them all; so they do for an answer
   * that beats those prices without being one, as owning may.
   */
  public static String of(Report report, boolean isForAnswer) {
    TreeSet<LocalDate> days = new TreeSet<>();
    if (report.answer().pricedOn() != null) {
      days.add(report.answer().pricedOn());
    }
    if (days.isEmpty() || !isForAnswer) {
      report.mainTable().ifPresent(table -> days.addAll(daysIn(table)));
    }
    if (days.isEmpty()) {
      return "as of " + words(report.heading().asOf());
    }
    return "priced " + Value.Day.span(days.stream());
  }

  /** The dates of a table of offers that the ranking does not hold; empty for any other table. */
  static Optional<String> apart(Report report, Table table) {
    List<LocalDate> days = daysIn(table);
    return days.isEmpty()
            || report.mainTable().filter(main -> daysIn(main).containsAll(days)).isPresent()
        ? Optional.empty()
        : Optional.of("priced " + Value.Day.span(days.stream()));
  }

  private static List<LocalDate> daysIn(Table table) {
    return table.rows().stream()
        .flatMap(List::stream)
        .filter(Value.Day.class::isInstance)
        .map(day -> ((Value.Day) day).date())
        .toList();
  }

  private static String words(LocalDate date) {
    return new Value.Day(date).plain();
  }
}
