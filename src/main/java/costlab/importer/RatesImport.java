package costlab.importer;

import costlab.catalog.ExchangeRates;
import costlab.files.Folder;
import costlab.files.LabEdit;
import costlab.files.Proposal;
import costlab.files.TableEditor;
import costlab.input.CsvRow;
import costlab.input.CsvTable;
import costlab.input.DateOrder;
import costlab.input.InvalidInputException;
import costlab.input.Location;
import costlab.input.Problems;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Imports the European Central Bank's reference rates: eurofxref.zip, eurofxref-hist.zip, or the
 * CSV file in either. Each has a row for a day and a column for a currency.
 */
public record RatesImport(Path file) {
  private static final String SOURCE = "https://www.ecb.europa.eu/stats/eurofxref/eurofxref.zip";

  private record ReferenceRate(String currency, double perEuro, LocalDate day) {}

  private static final RowFormat<ReferenceRate> ROW =
      new RowFormat<ReferenceRate>()
          .text("currency", ReferenceRate::currency)
          .number("per_eur", ReferenceRate::perEuro)
          .text("observed_on", ReferenceRate::day)
          .text("source", rate -> SOURCE)
          .text("via", rate -> "");

  /** Takes the newest day's rates. The lab keeps those that are newer, and its other currencies. */
  public Proposal into(Path lab, DateOrder order) throws IOException {
    Problems problems = new Problems();
    ImportedFile download = ImportedFile.of(file).unzipped();
    CsvTable table = download.table(List.of("Date", ExchangeRates.DOLLAR), problems);
    NavigableMap<LocalDate, CsvRow> newest = new TreeMap<>();
    table.forEach(
        row ->
            row.requiredDate("Date")
                .ifPresent(
                    date -> {
                      newest.put(date, row);
                      newest.headMap(newest.lastKey()).clear();
                    }));
    problems.throwIfErrors();
    if (newest.isEmpty()) {
      throw new InvalidInputException(
          Location.of(download.name()), "there is no row of rates; download " + SOURCE + " again");
    }
    LocalDate day = newest.lastKey();
    Map<String, Double> rates = ratesIn(table, newest.lastEntry().getValue());
    ExchangeRates.read(Folder.of(lab), order, problems);
    problems.throwIfErrors();

    List<String> columns = ExchangeRates.REQUIRED_COLUMNS;
    TableEditor editor =
        TableEditor.open(Folder.of(lab), ExchangeRates.FILE, columns, columns, order);
    for (CsvRow row : editor.table().rows()) {
      String currency = ExchangeRates.code(row.text("currency"));
      if (!row.date("observed_on").orElseThrow().isBefore(day)) {
        rates.remove(currency);
      } else if (rates.containsKey(currency) && isTheBanks(row)) {
        editor.remove(row);
      }
    }
    rates.forEach(
        (currency, rate) -> editor.add(ROW.cells(new ReferenceRate(currency, rate, day))));
    Map<String, byte[]> files =
        rates.isEmpty() ? Map.of() : Map.of(ExchangeRates.FILE, editor.bytes());
    LabEdit edit = new LabEdit(lab, files);
    Problems after = new Problems();
    ExchangeRates.read(edit.result(), order, after);
    List<String> summary = new ArrayList<>(List.of("New rates: " + rates.size() + ", of " + day));
    summary.addAll(ImportSummary.newWarnings(problems, after));
    return new Proposal(edit, ImportSummary.ended(summary, files.keySet()));
  }

  /** Rates have no history to move to, so one that the owner typed or wrote beside stays. */
  private static boolean isTheBanks(CsvRow row) {
    return row.text("source").equals(SOURCE) && !ROW.isAnnotated(row);
  }

  /** A currency that the bank no longer quotes has N/A. */
  private static Map<String, Double> ratesIn(CsvTable table, CsvRow row) {
    Map<String, Double> rates = new TreeMap<>();
    for (String column : table.columns()) {
      if (column.matches("[A-Za-z]{3}") && !row.text(column).matches("(?i)|N/A")) {
        rates.put(ExchangeRates.code(column), row.positive(column));
      }
    }
    return rates;
  }
}
