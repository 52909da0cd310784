package costlab.lab;

import costlab.catalog.Catalog;
import costlab.catalog.Offer;
import costlab.catalog.PriceFiles;
import costlab.files.Folder;
import costlab.input.CsvRow;
import costlab.input.CsvTable;
import costlab.input.DateOrder;
import costlab.input.Problems;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;

/**
 * A lab's folder with no vendor's quote in its price files. Whatever is published reads the lab
 * through it, so no page, download or script can give one away.
 */
record WithoutQuotes(Folder lab, DateOrder order) implements Folder {
  @Override
  public boolean exists(String path) {
    return lab.exists(path);
  }

  @Override
  public Optional<byte[]> read(String path, Problems problems) {
    return lab.read(path, problems);
  }

  @Override
  public Optional<InputStream> open(String path, Problems problems) {
    return lab.open(path, problems);
  }

  /** Even the name of a file of quotes may say too much. */
  @Override
  public List<String> list(String directory, Problems problems) {
    return lab.list(directory, problems).stream().filter(path -> !holdsOnlyQuotes(path)).toList();
  }

  @Override
  public Optional<CsvTable> table(
      String path, List<String> required, DateOrder dates, Problems problems) {
    return lab.table(path, required, dates, problems)
        .map(table -> isPrices(path) ? table.without(row -> hides(row, problems)) : table);
  }

  /** A row that is dropped for a slip in its flags would otherwise pass for a withdrawn price. */
  private static boolean hides(CsvRow row, Problems problems) {
    boolean hides = PriceFiles.mayBeQuote(row);
    if (!row.isValid()) {
      problems.error(
          row.location(), "the flags of this row cannot be read; \"costlab check\" says why");
    }
    return hides;
  }

  private boolean holdsOnlyQuotes(String path) {
    return isPrices(path)
        && table(path, Offer.REQUIRED_COLUMNS, order, new Problems())
            .filter(table -> table.rows().isEmpty())
            .isPresent();
  }

  private static boolean isPrices(String path) {
    return path.startsWith(Catalog.PRICES + "/") || path.startsWith(Catalog.PRICE_HISTORY + "/");
  }
}
