package costlab.review;

import costlab.report.Answer;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Heading;
import costlab.report.Report;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import java.util.List;
import java.util.stream.Stream;

/** A review as a report of flat tables, for JSON. Its fields are a promise: see docs/review.md. */
final class DiffTables {
  private DiffTables() {}

  static Report report(Review review) {
    Diff diff = review.diff();
    long differing =
        diff.scenarios().stream().filter(each -> each.status() != ChangeStatus.UNCHANGED).count();
    return Report.builder(
            new Heading("diff", "diff", "Against " + diff.base(), "", diff.asOf(), false),
            new Answer(
                Figure.number((double) differing),
                "Scenarios that differ",
                Text.of("{}", review.summary()),
                List.of(),
                null))
        .result("base", words(diff.base()))
        .result("over_limit", new Value.Flag(review.isOverLimit()))
        .exhibit(table("disclosures", "text", diff.ties().stream().map(List::<Value>of)))
        .exhibit(
            table(
                "scenarios",
                "id title status before_usd after_usd change_usd change over_limit ignored event notes",
                diff.scenarios().stream().map(scenario -> row(scenario, review))))
        .exhibit(
            table(
                "causes",
                "id cause change_usd",
                diff.scenarios().stream().flatMap(DiffTables::causes)))
        .exhibit(
            table(
                "suspect_prices",
                "provider gpu pricing factor text",
                diff.suspectPrices().stream().map(DiffTables::row)))
        .exhibit(table("new_warnings", "text", diff.newWarnings().stream().map(List::<Value>of)))
        .exhibit(
            table(
                "files",
                "path status",
                diff.files().stream()
                    .map(file -> List.of(words(file.path()), words(file.status().id())))))
        .exhibit(
            table(
                "base_errors",
                "text",
                diff.baseErrors().stream().map(error -> List.of(words(error.toString())))))
        .build();
  }

  private static List<Value> row(ScenarioChange scenario, Review review) {
    return List.of(
        words(scenario.id()),
        words(scenario.title()),
        words(scenario.status().id()),
        Figure.usd(scenario.beforeUsd()),
        Figure.usd(scenario.afterUsd()),
        Figure.usd(scenario.changeUsd()),
        Figure.share(scenario.changeShare()),
        new Value.Flag(review.isOverLimit(scenario)),
        new Value.Flag(review.isIgnored(scenario)),
        scenario.news(),
        scenario.notes());
  }

  private static Stream<List<Value>> causes(ScenarioChange scenario) {
    return scenario.causes().stream()
        .map(cause -> List.of(words(scenario.id()), cause.words(), Figure.usd(cause.usd())));
  }

  private static List<Value> row(SuspectPrice price) {
    return List.of(
        price.vendor(),
        words(price.gpu()),
        words(price.pricing()),
        Figure.number(price.factor()),
        price.question());
  }

  private static Table table(String id, String columns, Stream<List<Value>> rows) {
    return new Table(
        id,
        id,
        Text.EMPTY,
        Stream.of(columns.split(" ")).map(Column::data).toList(),
        rows.toList());
  }

  private static Value words(String text) {
    return new Value.Words(text);
  }
}
