package costlab.catalog;

import costlab.input.CsvRow;
import java.util.List;

/**
 * The credit that a dataset asks for wherever its prices are shown.
 *
 * @param via how the {@code via} of its offers starts
 */
public record Credit(String via, String text, String url, String licence) {
  static final List<String> REQUIRED_COLUMNS = List.of("via", "text");

  public boolean covers(Offer offer) {
    return covers(offer.via());
  }

  public boolean covers(String priceVia) {
    return priceVia.regionMatches(true, 0, via, 0, via.length());
  }

  static Credit read(CsvRow row) {
    return new Credit(
        row.requiredText("via"),
        row.requiredText("text"),
        WebAddress.read(row, "url"),
        row.text("licence"));
  }
}
