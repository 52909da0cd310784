package costlab.catalog;

import costlab.input.CsvRow;
import costlab.input.Problem;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A lot of GPUs for a fixed number of days at a flat price.
 *
 * @param usd for the whole lot and term
 * @param illustrative whether the price is an example that nobody charges
 */
public record FlatPackage(
    String provider,
    String gpu,
    int gpusPerLot,
    double days,
    double usd,
    LocalDate observedOn,
    String source,
    boolean illustrative) {
  static final List<String> REQUIRED_COLUMNS =
      List.of("provider", "gpu", "gpus_per_lot", "days", "usd", "observed_on");

  /** Stops "1m", meant as a month, from being read as a million days. */
  private static final int MOST_DAYS = 3660;

  static final Comparator<FlatPackage> ORDER =
      Comparator.comparing(FlatPackage::provider)
          .thenComparing(FlatPackage::gpu)
          .thenComparingInt(FlatPackage::gpusPerLot)
          .thenComparingDouble(FlatPackage::days)
          .thenComparing(FlatPackage::observedOn)
          .thenComparingDouble(FlatPackage::usd)
          .thenComparing(FlatPackage::source)
          .thenComparing(FlatPackage::illustrative);

  static Optional<FlatPackage> read(CsvRow row) {
    String provider = row.requiredText("provider");
    String gpu = row.requiredText("gpu");
    double gpus = row.requiredCount("gpus_per_lot");
    double days = row.requiredPositive("days");
    if (days > MOST_DAYS) {
      row.error(
          "days "
              + Problem.quote(row.text("days"))
              + " is over ten years; write a number of days, such as 30");
    }
    double usd = row.requiredPositive("usd");
    String currency = row.text("currency");
    if (ExchangeRates.isForeign(currency)) {
      // Not an error, since the first release ignored this column.
      row.warning(
          "currency is "
              + Problem.quote(currency)
              + ", but usd is read as dollars; convert it, and make this USD");
    }
    boolean illustrative = row.bool("illustrative").orElse(false);
    return row.requiredDate("observed_on")
        .filter(unused -> row.isValid())
        .map(
            date ->
                new FlatPackage(
                    provider, gpu, (int) gpus, days, usd, date, row.text("source"), illustrative));
  }

  FlatPackage withNames(String provider, String gpu) {
    return new FlatPackage(provider, gpu, gpusPerLot, days, usd, observedOn, source, illustrative);
  }
}
