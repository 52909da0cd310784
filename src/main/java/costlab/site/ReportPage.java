package costlab.site;

import costlab.export.Csv;
import costlab.export.Json;
import costlab.lab.Lab;
import costlab.report.Column;
import costlab.report.Report;
import costlab.report.Table;
import costlab.report.Value;
import costlab.site.catalog.CatalogPaths;
import costlab.site.output.SiteFiles;
import costlab.site.view.Page;
import costlab.site.view.PagePaths;
import costlab.site.view.Views;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A report's folder: its page, {@code report.json}, and CSV for the main table and any cut short.
 */
final class ReportPage {
  private static final String JSON = "report.json";

  private final Frame frame;
  private final String baseUrl;
  private final CatalogPaths catalogPaths;

  ReportPage(Lab lab, Frame frame) {
    this.frame = frame;
    baseUrl = lab.settings().baseUrl();
    catalogPaths = new CatalogPaths(lab.catalog());
  }

  /** {@code surroundings} are the template's variables that do not come from the report. */
  void write(Report report, String folder, Map<String, Object> surroundings, SiteFiles files) {
    List<Dataset.Download> downloads = new ArrayList<>();
    Table main = report.mainTable().orElse(null);
    for (Table table : report.tables()) {
      if (table.equals(main)
          || Views.shownRows(report, table).rows().size() < table.rows().size()) {
        String name = table.id() + ".csv";
        files.write(folder + name, Csv.bytes(report.heading(), table));
        downloads.add(new Dataset.Download(table.title() + " (CSV)", name, "text/csv"));
      }
    }
    files.write(folder + JSON, Json.bytes(report));
    downloads.add(new Dataset.Download("The whole report (JSON)", JSON, "application/json"));

    String description =
        (report.heading().illustrative() ? "Illustrative. " : "")
            + report.answer().sentence().plain()
            + (" " + Views.status(report)).stripTrailing();
    Map<String, Object> values = new HashMap<>(surroundings);
    values.put("report", new Views(PagePaths.rootOf(folder)).report(report, this::gpuPath));
    values.put(
        "downloads",
        downloads.stream()
            .map(each -> Map.of("title", each.title(), "href", each.file()))
            .toList());
    values.put(
        "dataset",
        Dataset.jsonLd(
            report.heading(), description, baseUrl.isEmpty() ? "" : baseUrl + folder, downloads));
    frame
        .into(files)
        .write(
            new Page(
                folder + PagePaths.INDEX,
                "scenario.ftlh",
                report.heading().title(),
                description,
                values));
  }

  /** A provider's name leads to the provider, where the reader can check the price and rent. */
  private @Nullable String gpuPath(Column column, Value cell) {
    return cell instanceof Value.Words ? catalogPaths.of(column, cell) : null;
  }
}
