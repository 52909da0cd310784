package costlab.catalog;

import costlab.input.CsvRow;
import costlab.input.Names;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * How an offer's GPUs are joined.
 *
 * @param link between the GPUs of one machine, such as "NVLink 4" or "PCIe"; empty where unknown
 * @param networkGbitPerS between machines, for the whole machine; NaN where unknown
 */
public record Machine(String link, double networkGbitPerS) {
  static final Machine UNKNOWN = new Machine("", Double.NaN);

  private static final Set<String> NO_LINK = Set.of("", "na", "unknown", "tbd");
  private static final Pattern TEN_OR_MORE = Pattern.compile("\\d{2,}");

  static Machine read(CsvRow row) {
    // In a price list, a column of this name as often holds the provider's page.
    String link = row.text("link");
    boolean isBlank = WebAddress.resembles(link) || NO_LINK.contains(Names.key(link));
    // A whole rack may be listed as one machine.
    double most = TEN_OR_MORE.matcher(row.text("gpu_count")).matches() ? 200_000 : 20_000;
    return new Machine(
        isBlank ? "" : link, row.positive("network_gbit_per_s", 0, most, "Gbit a second"));
  }

  /** Whether a link is stated and is no faster one than PCIe. */
  public boolean isOverPcie() {
    String name = link.toLowerCase(Locale.ROOT);
    return name.startsWith("pci") || name.matches("none|false|no( .*)?");
  }

  /** This, with the other's figures where it has none. */
  Machine or(Machine other) {
    return new Machine(
        link.isEmpty() ? other.link : link,
        Double.isNaN(networkGbitPerS) ? other.networkGbitPerS : networkGbitPerS);
  }
}
