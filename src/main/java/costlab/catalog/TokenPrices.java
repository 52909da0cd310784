package costlab.catalog;

import costlab.input.CsvRow;
import costlab.input.Problem;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** What can be bought by the token in place of renting GPUs. These never set a lab's date. */
public record TokenPrices(List<ApiPrice> api, List<TuningPrice> tuning) {

  /** Outside these dollars for a million tokens, a price is most likely in the wrong unit. */
  private static final double LEAST_BELIEVABLE = 0.001;

  private static final double MOST_BELIEVABLE = 500;

  /** The hosted offers of one model, by its name in the catalog. */
  public List<ApiPrice> hosting(String model) {
    return api.stream().filter(price -> price.model().equals(model)).toList();
  }

  public static boolean isBelievable(double usdPerMillion) {
    return usdPerMillion >= LEAST_BELIEVABLE && usdPerMillion <= MOST_BELIEVABLE;
  }

  /** These columns of a GPU's price would otherwise be ignored, and euros be read as dollars. */
  static void checkUnreadColumns(CsvRow row) {
    if (!row.text("valid_until").isEmpty()) {
      row.warning(
          "valid_until is not read for a price by the token; blank it, and remove the row when it lapses");
    }
    String currency = row.text("currency");
    if (ExchangeRates.isForeign(currency)) {
      row.error(
          "currency is "
              + Problem.quote(currency)
              + ", but prices by the token are in dollars; convert them, and make it USD");
    }
  }

  public Stream<TokenPrice> all() {
    return Stream.concat(api.stream(), tuning.stream());
  }

  Stream<String> providers() {
    return all().map(TokenPrice::provider);
  }

  /** The newest observation of each offer, in order, under the catalog's names. */
  TokenPrices current(CatalogNames names) {
    return new TokenPrices(
        newest(api.stream().map(names::canonical).sorted(ApiPrice.ORDER).toList()),
        newest(tuning.stream().map(names::canonical).sorted(TuningPrice.ORDER).toList()));
  }

  private static <T extends TokenPrice> List<T> newest(List<T> prices) {
    Map<Object, LocalDate> newest = new HashMap<>();
    for (T price : prices) {
      newest.merge(
          price.identity(),
          price.observedOn(),
          BinaryOperator.maxBy(Comparator.<LocalDate>naturalOrder()));
    }
    return prices.stream()
        .filter(price -> price.observedOn().equals(newest.get(price.identity())))
        .distinct()
        .toList();
  }
}
