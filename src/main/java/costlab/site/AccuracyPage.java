package costlab.site;

import costlab.accuracy.Accuracy;
import costlab.accuracy.OwnRecord;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.page.Html;
import costlab.page.PagePaths;
import costlab.report.Report;
import costlab.site.output.SiteFiles;
import costlab.site.view.Page;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Estimates against measurements. Every site has the page, so that any other can link to it. */
final class AccuracyPage {
  private static final String FOLDER = "accuracy/";
  static final String PATH = FOLDER + PagePaths.INDEX;

  private static final String NOTHING_TO_SCORE =
      "This lab publishes no measured runs of its own, so its estimates are not scored here.";

  private AccuracyPage() {}

  static void write(
      Lab lab, ReportPage reportPage, Frame frame, SiteFiles files, Problems problems) {
    Optional<Report> report = OwnRecord.addTo(Accuracy.report(lab, problems), lab);
    if (report.isPresent()) {
      reportPage.write(report.get(), false, FOLDER, Map.of(), files);
    } else {
      Map<String, Object> values =
          Map.of("summary", NOTHING_TO_SCORE, "body", Html.EMPTY, "pages", List.of());
      frame.into(files).write(new Page(PATH, "page.ftlh", "Accuracy", NOTHING_TO_SCORE, values));
    }
  }
}
