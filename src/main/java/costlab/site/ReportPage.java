package costlab.site;

import costlab.export.Csv;
import costlab.export.Json;
import costlab.lab.Lab;
import costlab.page.Downloads;
import costlab.page.PagePaths;
import costlab.page.ReportLinks;
import costlab.page.ReportMarkup;
import costlab.report.Report;
import costlab.report.Table;
import costlab.site.catalog.CatalogPaths;
import costlab.site.output.SiteFiles;
import costlab.site.view.Page;
import costlab.site.view.Views;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A report's folder: its page, {@code report.json}, and CSV for the main table and any cut short.
 */
final class ReportPage {
  /** For a page that is no scenario of the lab. */
  private static final Map<String, Object> NO_LINKS =
      Map.of("trail", List.of(), "neighbours", List.of(), "related", List.of());

  private final Frame frame;
  private final String baseUrl;
  private final ReportLinks links;
  private final boolean abridges;

  ReportPage(Lab lab, Frame frame) {
    this.frame = frame;
    baseUrl = lab.settings().baseUrl();
    abridges = lab.settings().abridgesDownloads();
    links = CatalogPaths.fromReports(lab);
  }

  /**
   * @param hasCalculator whether the reader's browser can make what abridged downloads leave out
   * @param surroundings the template's variables that do not come from the report
   */
  void write(
      Report report,
      boolean hasCalculator,
      String folder,
      Map<String, Object> surroundings,
      SiteFiles files) {
    boolean abridged = abridges && hasCalculator;
    List<Dataset.Distribution> downloads = writeDownloads(report, abridged, folder, files);
    String description = ReportMarkup.description(report);
    Map<String, Object> values = new HashMap<>(NO_LINKS);
    values.putAll(surroundings);
    values.put("report", new Views(PagePaths.rootOf(folder)).report(report, links));
    values.put("abridged", abridged);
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

  private static List<Dataset.Distribution> writeDownloads(
      Report report, boolean abridged, String folder, SiteFiles files) {
    List<Dataset.Distribution> downloads = new ArrayList<>();
    for (Table whole : Downloads.tables(report)) {
      Table table = abridged ? ReportMarkup.shownRows(report, whole) : whole;
      boolean isCut = table.rows().size() < whole.rows().size();
      files.write(folder + Downloads.file(table), Csv.bytes(report.heading(), table));
      downloads.add(
          new Dataset.Distribution(
              isCut ? table.title() + ", the rows shown (CSV)" : Downloads.title(table),
              Downloads.file(table),
              "text/csv"));
    }
    files.write(folder + Downloads.JSON, abridged ? Json.abridged(report) : Json.bytes(report));
    downloads.add(
        new Dataset.Distribution(
            abridged ? "The answer and its results (JSON)" : Downloads.JSON_TITLE,
            Downloads.JSON,
            "application/json"));
    return downloads;
  }
}
