package costlab.accuracy;

import costlab.engine.Definition;
import costlab.formula.Averages;
import costlab.formula.Unit;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.report.Answer;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Listing;
import costlab.report.Report;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Actual;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The lab's own bills against its estimates: every scenario that has {@code actual}. */
public final class OwnRecord {
  /** Each column, and the scenario's result that fills it after "actual_". */
  private static final List<Column> FIGURES =
      List.of(
          new Column("finished_on", "Finished"),
          new Column("estimate_usd", "Estimate"),
          new Column("low_usd", "Low end"),
          new Column("high_usd", "High end"),
          new Column("usd", "Bill"),
          new Column("error", "Error"),
          new Column("time_usd", "Miss in time"),
          new Column("price_usd", "Miss in price"),
          new Column("within_range", "In the range"));

  private static final int FEWEST_TO_JUDGE = 10;

  private final List<Report> billed;

  /** A scenario's problems are reported with its own page. Made-up scenarios are no record. */
  private OwnRecord(Lab lab) {
    billed =
        lab.definitions(new Problems()).stream()
            .filter(OwnRecord::hasBill)
            .flatMap(definition -> lab.report(definition, new Problems()).stream())
            .filter(
                report ->
                    !report.heading().illustrative()
                        && !Double.isNaN(report.number("actual_error")))
            .toList();
  }

  public static boolean hasBill(Definition definition) {
    return definition.keys().get(Actual.KEY.name()).isPresent();
  }

  /** The accuracy page with the record, or the record alone where the lab has no measured runs. */
  public static Optional<Report> addTo(Optional<Report> page, Lab lab) {
    OwnRecord record = new OwnRecord(lab);
    if (record.billed.isEmpty()) {
      return page;
    }
    return Optional.of(
        page.map(
                report ->
                    report.with(
                        record.sentence().decisive(), false, record.results(), record.table()))
            .orElseGet(() -> record.alone(lab)));
  }

  private Report alone(Lab lab) {
    Answer answer =
        new Answer(
            medianError(), "Median error against this lab's bills", sentence(), List.of(), null);
    Report.Builder report =
        Report.builder(Accuracy.heading(lab, "How accurate are the estimates?"), answer);
    results().forEach(report::result);
    return report.exhibit(table()).build();
  }

  private Map<String, Value> results() {
    Map<String, Value> results = new LinkedHashMap<>();
    results.put("own_bills", Figure.number(billed.size()));
    results.put("own_median_error", medianError());
    results.put("own_with_range", ranged());
    results.put("own_within_range", held(true));
    return results;
  }

  private Text sentence() {
    return Text.of(
            "Against {} of this lab's own, the median error is {}.",
            new Figure(billed.size(), Unit.count("bill", "bills")),
            medianError())
        .then(
            ranged().value() == 0
                ? Text.EMPTY
                : Text.of("The range held for {} of the {} that had one.", held(true), ranged()))
        .then(
            billed.size() < FEWEST_TO_JUDGE ? Text.of("That is too few to judge by.") : Text.EMPTY);
  }

  private Table table() {
    Listing<Report> listing =
        new Listing<Report>()
            .value(
                "scenario",
                "Scenario",
                report -> new Value.ScenarioLink(report.heading().title(), report.heading().id()));
    FIGURES.forEach(
        each -> listing.value(each.id(), each.heading(), report -> result(report, each.id())));
    return listing.table(
        "own_record",
        "This lab's own record",
        Text.of(
            "Each bill beside today's estimate for the offer that was used. The error is how far estimate ÷ bill is from 1. A range allows for time, and not for a change in price."),
        billed);
  }

  private Figure medianError() {
    return Figure.share(
        Averages.median(billed.stream().mapToDouble(report -> report.number("actual_error"))));
  }

  private Figure ranged() {
    return Figure.number(held(true).value() + held(false).value());
  }

  private Figure held(boolean within) {
    return Figure.number(
        (double)
            billed.stream()
                .filter(report -> result(report, "within_range").equals(new Value.Flag(within)))
                .count());
  }

  private static Value result(Report report, String name) {
    return report.results().getOrDefault("actual_" + name, Value.BLANK);
  }
}
