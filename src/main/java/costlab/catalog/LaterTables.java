package costlab.catalog;

import costlab.input.DateOrder;
import costlab.input.LabFiles;
import costlab.input.Location;
import costlab.input.Problems;
import java.util.List;
import java.util.Map;

/**
 * The tables that the first release did not read, so that its labs may have files of these names.
 */
public final class LaterTables {
  /** The record that every later lab keeps of what it has been offered. */
  public static final String RECEIVED = ".costlab/received.txt";

  private static final Map<String, List<String>> REQUIRED =
      Map.of(
          Catalog.API_PRICES, ApiPrice.REQUIRED_COLUMNS,
          Catalog.TUNING_PRICES, TuningPrice.REQUIRED_COLUMNS,
          Catalog.MACHINES, Machines.REQUIRED_COLUMNS,
          Regions.FILE, Regions.REQUIRED_COLUMNS,
          ExchangeRates.FILE, ExchangeRates.REQUIRED_COLUMNS);

  private LaterTables() {}

  /** Those that a lab of the first release has, without the columns that they need. */
  public static List<String> unreadable(LabFiles lab, DateOrder order) {
    return REQUIRED.entrySet().stream()
        .filter(table -> lab.exists(table.getKey()) && !lab.exists(RECEIVED))
        .filter(
            table -> lab.table(table.getKey(), table.getValue(), order, new Problems()).isEmpty())
        .map(Map.Entry::getKey)
        .sorted()
        .toList();
  }

  static void pointToUpdate(LabFiles lab, DateOrder order, Problems problems) {
    for (String path : unreadable(lab, order)) {
      problems.warning(
          Location.of(path),
          "if this file is your own, in a lab of the first release, run \"costlab update\" to rename it");
    }
  }
}
