package costlab.page;

import costlab.report.Report;
import costlab.report.Table;
import java.util.List;

/** The files beside a report's page. */
public final class Downloads {
  public static final String JSON = "report.json";
  public static final String JSON_TITLE = "The whole report (JSON)";

  private Downloads() {}

  /** The main table, and any that the page cuts short. */
  public static List<Table> tables(Report report) {
    String main = report.mainTable().map(Table::id).orElse("");
    return report.tables().stream()
        .filter(
            table ->
                table.id().equals(main)
                    || ReportMarkup.shownRows(report, table).rows().size() < table.rows().size())
        .toList();
  }

  public static String file(Table table) {
    return table.id() + ".csv";
  }

  public static String title(Table table) {
    return table.title() + " (CSV)";
  }
}
