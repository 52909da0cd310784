package costlab.site.catalog;

import costlab.catalog.Offer;
import costlab.report.Disclosure;
import costlab.report.Exhibit;
import costlab.report.Table;
import costlab.report.Text;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a catalog page says.
 *
 * @param lead the answer in a sentence or two, and the page's description
 * @param vias the datasets behind its prices, which it credits
 */
record Article(
    String path,
    String title,
    Text lead,
    List<Exhibit> exhibits,
    List<String> vias,
    List<Download> downloads) {

  /** A table with no rows is left out. */
  Article {
    exhibits =
        exhibits.stream()
            .filter(exhibit -> !(exhibit instanceof Table table && table.rows().isEmpty()))
            .toList();
  }

  static List<String> vias(List<Offer> current, List<Offer> earlier) {
    return Stream.concat(current.stream(), earlier.stream()).map(Offer::via).distinct().toList();
  }

  Disclosure disclosure() {
    return Disclosure.of(
        Stream.concat(Stream.of(lead), exhibits.stream().flatMap(Exhibit::values)));
  }
}
