package costlab.report;

import java.util.ArrayList;
import java.util.List;

/** The order in which a reader meets a report's exhibits. JSON keeps the kind's own order. */
public final class Outline {
  private Outline() {}

  /**
   * Those of one place: the main table leads the choices, and charts lead the rest. A report that
   * is no scenario's has no order but its own.
   */
  public static List<Exhibit> at(Report report, Place place) {
    if (report.calculation() == null) {
      return place == Place.CHOICE ? report.exhibits() : List.of();
    }
    String main = report.mainTable().map(Table::id).orElse("");
    List<Exhibit> leading = new ArrayList<>();
    List<Exhibit> others = new ArrayList<>();
    for (Exhibit exhibit : report.exhibits()) {
      boolean isMain = exhibit.id().equals(main);
      if (place == (isMain ? Place.CHOICE : exhibit.place())) {
        (isMain || (place == Place.DETAIL && exhibit instanceof Chart) ? leading : others)
            .add(exhibit);
      }
    }
    leading.addAll(others);
    return leading;
  }

  /** A chart among the rest is taken in at a glance, and stays open. */
  public static boolean isFolded(Place place, Exhibit exhibit) {
    return place == Place.MINOR_WHAT_IF || (place == Place.DETAIL && exhibit instanceof Table);
  }
}
