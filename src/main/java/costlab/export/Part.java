package costlab.export;

import costlab.report.Exhibit;
import costlab.report.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The whole of a report, or a piece of it that can stand alone. */
public record Part(String id, String title) {
  public static final Part WHOLE = new Part("report", "The whole report");
  public static final Part ANSWER = new Part("answer", "The answer");
  public static final Part BRIEF = new Part("brief", "The decision on one page");
  public static final Part STEPS = new Part("steps", "The arithmetic, step by step");

  /** The parts that a report has, in the order of its page. */
  public static List<Part> of(Report report) {
    List<Part> parts = new ArrayList<>(List.of(WHOLE, ANSWER));
    if (!report.working().sections().isEmpty()) {
      parts.add(STEPS);
    }
    report.exhibits().forEach(exhibit -> parts.add(new Part(exhibit.id(), exhibit.title())));
    if (report.calculation() != null) {
      parts.add(BRIEF);
    }
    return parts;
  }

  /** The table or chart that this is, if it is one. */
  Optional<Exhibit> exhibitIn(Report report) {
    return report.exhibits().stream().filter(exhibit -> exhibit.id().equals(id)).findFirst();
  }

  /** Whether it is a document of its own, under the report's title. */
  boolean hasTitle() {
    return equals(WHOLE) || equals(BRIEF);
  }

  boolean covers(String partId) {
    return equals(WHOLE) || id.equals(partId);
  }
}
