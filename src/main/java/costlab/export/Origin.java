package costlab.export;

import costlab.report.Chart;
import costlab.report.Embeds;
import costlab.report.Heading;
import costlab.report.Text;
import costlab.report.Value;

/**
 * Where a report is published, for the links and the credit in an excerpt.
 *
 * @param root the site's address, ending in a slash; empty where there is nothing to link to
 * @param publisher the one whose ties are disclosed, or empty
 */
public record Origin(String root, String publisher) {

  /** The site-relative folder of a scenario's embeds. */
  public static String embedFolder(String scenarioId) {
    return folder(scenarioId) + "embed/";
  }

  /** The address of a scenario's page, or empty. */
  public String page(String scenarioId) {
    return root.isEmpty() ? "" : root + folder(scenarioId) + "index.html";
  }

  /** The address of a chart's SVG file, or empty. */
  String image(Heading heading, Chart chart) {
    return root.isEmpty() || heading.embeds() != Embeds.ALL
        ? ""
        : root + embedFolder(heading.id()) + chart.id() + ".svg";
  }

  /** Turns links between scenarios into addresses, where the site has one. */
  Value resolve(Value value) {
    if (value instanceof Text text) {
      return new Text(text.spans().stream().map(this::resolve).toList());
    }
    return value instanceof Value.ScenarioLink link && !root.isEmpty()
        ? new Value.Link(link.label(), page(link.id()))
        : value;
  }

  private static String folder(String scenarioId) {
    return "scenarios/" + scenarioId + "/";
  }
}
