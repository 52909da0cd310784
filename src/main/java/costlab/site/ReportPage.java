package costlab.site;

import costlab.export.Csv;
import costlab.export.Json;
import costlab.report.Report;
import costlab.report.Table;
import costlab.site.output.SiteFiles;
import costlab.site.view.Page;
import costlab.site.view.PagePaths;
import costlab.site.view.PageWriter;
import costlab.site.view.Views;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A report's folder: its page, {@code report.json}, and CSV for the main table and any cut short.
 */
final class ReportPage {
  private static final String JSON = "report.json";

  private ReportPage() {}

  /** {@code surroundings} are the template's variables that do not come from the report. */
  static void write(
      Report report,
      String folder,
      String baseUrl,
      Map<String, Object> surroundings,
      PageWriter pages,
      SiteFiles files) {
    List<Dataset.Download> downloads = new ArrayList<>();
    Table main = report.mainTable().orElse(null);
    for (Table table : report.tables()) {
      if (table.equals(main)
          || Views.shownRows(report, table).rows().size() < table.rows().size()) {
        String name = table.id() + ".csv";
        files.write(folder + name, Csv.write(report.heading(), table));
        downloads.add(new Dataset.Download(table.title() + " (CSV)", name, "text/csv"));
      }
    }
    files.write(folder + JSON, Json.bytes(report));
    downloads.add(new Dataset.Download("The whole report (JSON)", JSON, "application/json"));

    String description =
        (report.heading().illustrative() ? "Illustrative. " : "")
            + report.answer().sentence().plain()
            + (" " + Views.status(report.answer())).stripTrailing();
    Map<String, Object> values = new HashMap<>(surroundings);
    values.put("report", new Views(PagePaths.rootOf(folder)).report(report));
    values.put(
        "downloads",
        downloads.stream()
            .map(each -> Map.of("title", each.title(), "href", each.file()))
            .toList());
    values.put(
        "dataset",
        Dataset.jsonLd(
            report.heading(), description, baseUrl.isEmpty() ? "" : baseUrl + folder, downloads));
    pages.write(
        new Page(
            folder + PagePaths.INDEX,
            "scenario.ftlh",
            report.heading().title(),
            description,
            values));
  }
}
