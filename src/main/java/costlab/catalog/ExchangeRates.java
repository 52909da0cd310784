package costlab.catalog;

import costlab.input.CsvRow;
import costlab.input.DateOrder;
import costlab.input.LabFiles;
import costlab.input.Location;
import costlab.input.Problems;
import costlab.input.UnreadableValueException;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The newest rate of each currency in {@code exchange-rates.csv}. */
public final class ExchangeRates {
  public static final String FILE = "data/exchange-rates.csv";
  public static final String DOLLAR = "USD";
  public static final List<String> REQUIRED_COLUMNS = List.of("currency", "per_eur", "observed_on");
  private static final String EURO = "EUR";

  /**
   * What one unit of a currency is worth.
   *
   * @param observedOn the older of the two rates that it comes from
   */
  public record Rate(String currency, double usd, LocalDate observedOn) {}

  private record PerEuro(double units, LocalDate observedOn, Location at) {
    /** Within a year, a rate that tripled or turned into its own inverse was mistyped. */
    boolean contradicts(PerEuro other) {
      double leap = Math.max(units / other.units, other.units / units);
      boolean isInverse = leap > 1.2 && Math.abs(units * other.units - 1) < 0.1;
      return isWithinAYearOf(other) && (leap > 3 || isInverse);
    }

    boolean isWithinAYearOf(PerEuro other) {
      return Math.abs(observedOn.toEpochDay() - other.observedOn.toEpochDay()) <= 366;
    }
  }

  private final Map<String, PerEuro> byCurrency = new TreeMap<>();
  private final Problems problems;

  private ExchangeRates(Problems problems) {
    this.problems = problems;
  }

  /** A lab with no such file has no rates. */
  public static ExchangeRates read(LabFiles lab, DateOrder order, Problems problems) {
    ExchangeRates rates = new ExchangeRates(problems);
    if (lab.exists(FILE)) {
      lab.table(FILE, REQUIRED_COLUMNS, order, problems)
          .ifPresent(table -> table.forEach(rates::add));
    }
    return rates;
  }

  /** Reads a code such as EUR, in any case. */
  public static String code(String typed) {
    if (!typed.matches("[A-Za-z]{3}")) {
      throw new UnreadableValueException(
          typed, "is not a currency's code; write three letters, such as EUR");
    }
    return typed.toUpperCase(Locale.ROOT);
  }

  /** Whether a currency cell says anything but dollars, which a blank stands for. */
  static boolean isForeign(String currency) {
    return !currency.isEmpty() && !currency.equalsIgnoreCase(DOLLAR);
  }

  /**
   * The rate of a currency other than the dollar.
   *
   * @throws UnreadableValueException where there is none, saying how to add it
   */
  public Rate of(String typed) {
    String currency = code(typed);
    PerEuro dollar = byCurrency.get(DOLLAR);
    PerEuro other =
        currency.equals(EURO) && dollar != null
            ? new PerEuro(1, dollar.observedOn(), dollar.at())
            : byCurrency.get(currency);
    if (dollar == null || other == null) {
      throw new UnreadableValueException(
          typed,
          "has no exchange rate; run \"costlab import ecb\", or add a row for "
              + (dollar == null ? DOLLAR : currency)
              + " to "
              + FILE
              + " with "
              + String.join(", ", REQUIRED_COLUMNS));
    }
    if (!other.isWithinAYearOf(dollar)) {
      problems.warning(
          other.at(),
          currency
              + " is converted by this rate of "
              + other.observedOn()
              + " and the dollar's of "
              + dollar.observedOn()
              + ", over a year apart; correct the date, or run \"costlab import ecb\"");
    }
    return new Rate(
        currency,
        dollar.units() / other.units(),
        other.observedOn().isBefore(dollar.observedOn())
            ? other.observedOn()
            : dollar.observedOn());
  }

  private void add(CsvRow row) {
    row.require("currency");
    Optional<String> currency = row.value("currency", ExchangeRates::code);
    double units = row.requiredPositive("per_eur");
    Optional<LocalDate> date = row.requiredDate("observed_on");
    if (!row.isValid()) {
      return;
    }
    String code = currency.orElseThrow();
    PerEuro rate = new PerEuro(units, date.orElseThrow(), row.location());
    PerEuro known = byCurrency.getOrDefault(code, rate);
    if (known.observedOn().equals(rate.observedOn()) && known.units() != units) {
      row.error(code + " has another rate on this day; remove one of them");
      return;
    }
    // The euro has always cost between 0.8 and 1.6 dollars.
    if (rate.contradicts(known) || (code.equals(DOLLAR) && (units < 0.4 || units > 3))) {
      row.warning(
          "per_eur: this is out of step with other rates of "
              + code
              + (rate.contradicts(known) ? ", as on line " + known.at().line() : "")
              + "; check that each is how many "
              + code
              + " one euro buys");
    }
    if (!rate.observedOn().isBefore(known.observedOn())) {
      byCurrency.put(code, rate);
    }
  }
}
