package costlab.catalog;

import costlab.input.CsvRow;
import costlab.input.CsvTable;
import costlab.input.DateOrder;
import costlab.input.LabFiles;
import costlab.input.Location;
import costlab.input.Names;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Suggestions;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the tables in a folder of prices. */
public final class PriceFiles {
  private static final Pattern TABLE = Pattern.compile("(?i).*\\.[ct]sv");
  private static final Pattern WORKBOOK = Pattern.compile("(?i).*\\.(xlsx?|ods|numbers)");

  private static final Pattern MISNAMED = Pattern.compile("(?i).*([.][ct]sv[.]txt|[.]cvs)");
  private static final Pattern IMPORTED =
      Pattern.compile(".*/(skypilot|gpuhunt|gpurentalprices)[.]csv");

  private static final Pattern QUOTE_AMONG_FLAGS =
      Pattern.compile("(?i)(.*[,;|] *)?quote( *[,;|].*)?");

  private PriceFiles() {}

  /** The CSV and TSV files. A workbook with no such file beside it gets a warning. */
  public static List<String> list(LabFiles lab, String directory, Problems problems) {
    List<String> files = lab.list(directory, problems);
    List<String> tables = files.stream().filter(file -> TABLE.matcher(file).matches()).toList();
    files.stream()
        .filter(file -> WORKBOOK.matcher(file).matches())
        .filter(file -> !tables.contains(file.substring(0, file.lastIndexOf('.')) + ".csv"))
        .forEach(
            file ->
                problems.warning(
                    Location.of(file), "workbooks are not read; save this one as CSV beside it"));
    files.stream()
        .filter(file -> MISNAMED.matcher(file).matches() || isTableSavedAsText(lab, file))
        .forEach(
            file ->
                problems.warning(Location.of(file), "this file is not read; end its name in .csv"));
    return tables;
  }

  private static boolean isTableSavedAsText(LabFiles lab, String file) {
    return file.endsWith(".txt")
        && lab.table(file, Offer.REQUIRED_COLUMNS, DateOrder.UNSTATED, new Problems()).isPresent();
  }

  /** Whether an import wrote the file, and so has checked its prices already. */
  static boolean isImported(String file) {
    return IMPORTED.matcher(file).matches();
  }

  /**
   * Whether a row is a vendor's quote. One might be if its flags cannot be read, or if it says so
   * in another column.
   */
  public static boolean mayBeQuote(CsvRow row) {
    return row.value("flags", Offer::flags).orElse(Set.of()).contains(OfferFlag.QUOTE)
        || !row.isValid()
        || row.typed().stream()
            .anyMatch(cell -> QUOTE_AMONG_FLAGS.matcher(cell.getValue()).matches());
  }

  /** Whether a table has a column of prices. If not, an error says what to do. */
  static boolean hasPrices(CsvTable table, Problems problems) {
    if (table.has("usd_per_hour") || table.has("price_per_hour")) {
      return true;
    }
    String fix =
        Suggestions.nearest("usd_per_hour", table.columns())
            .or(() -> Suggestions.nearest("price_per_hour", table.columns()))
            .map(
                name ->
                    Names.key(name).startsWith("usd")
                        ? "rename " + Problem.quote(name) + " if that is it, or add it"
                        : "if "
                            + Problem.quote(name)
                            + " holds the prices, rename it price_per_hour and add a column currency, with a code such as EUR or USD")
            .orElse("add it to the header, or price_per_hour and currency");
    problems.error(table.location(), "missing column \"usd_per_hour\"; " + fix);
    return false;
  }
}
