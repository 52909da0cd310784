package costlab.catalog;

import costlab.input.CsvRow;
import costlab.input.Names;
import costlab.input.Problem;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What a provider charges by the token for a model that it hosts.
 *
 * @param usdPerMillionCachedInput NaN where none is stated
 * @param flags in the order of their declaration
 * @param source where the provider states the price
 * @param via the dataset that it was taken from
 */
public record ApiPrice(
    String provider,
    String model,
    Hosting hosting,
    double usdPerMillionInput,
    double usdPerMillionCachedInput,
    double usdPerMillionOutput,
    LocalDate observedOn,
    List<Caution> flags,
    String source,
    String via)
    implements TokenPrice {

  /**
   * What is served under the model's name. Each part is blank or NaN where it is not stated.
   *
   * @param id the provider's own name for the model
   * @param variant a release or a tier, such as "0324" or "turbo"
   */
  public record Hosting(String id, String variant, String precision, double contextTokens) {
    /** Such a variant writes more for the same request, so its price is not the plain model's. */
    public boolean isReasoning() {
      String words = Names.key(variant);
      return words.contains("thinking")
          && !words.contains("nonthinking")
          && !words.contains("nothinking");
    }
  }

  /** What a reader should know before trusting a price. hosted.sheet has the words. */
  public enum Caution {
    CONFIRMED,
    PARTLY_CONFIRMED,
    SINGLE_SOURCE,
    HF_ROUTER,
    IMPLAUSIBLE;

    public String id() {
      return Ids.of(this);
    }
  }

  public static final List<String> REQUIRED_COLUMNS =
      List.of(
          "provider", "model", "usd_per_million_input", "usd_per_million_output", "observed_on");

  /** An order over every field, so that the order of rows never shows. */
  static final Comparator<ApiPrice> ORDER =
      Comparator.comparing(ApiPrice::model)
          .thenComparing(ApiPrice::provider)
          .thenComparing(price -> price.hosting.id)
          .thenComparing(price -> price.hosting.variant)
          .thenComparing(price -> price.hosting.precision)
          .thenComparingDouble(ApiPrice::usdPerMillionOutput)
          .thenComparingDouble(ApiPrice::usdPerMillionInput)
          .thenComparingDouble(ApiPrice::usdPerMillionCachedInput)
          .thenComparingDouble(price -> price.hosting.contextTokens)
          .thenComparing(price -> price.flags.toString())
          .thenComparing(ApiPrice::source)
          .thenComparing(ApiPrice::via);

  @Override
  public List<String> identity() {
    return List.of(
        provider,
        model,
        Names.key(hosting.id),
        Names.key(hosting.variant),
        Names.key(hosting.precision));
  }

  public boolean hasRatesOf(ApiPrice other) {
    return usdPerMillionInput == other.usdPerMillionInput
        && usdPerMillionOutput == other.usdPerMillionOutput
        && Double.compare(usdPerMillionCachedInput, other.usdPerMillionCachedInput) == 0;
  }

  /** Whether it is flagged so, or is out of all bounds and nobody has confirmed it. */
  @Override
  public boolean isDoubted() {
    return flags.contains(Caution.IMPLAUSIBLE)
        || !(flags.contains(Caution.CONFIRMED)
            || (TokenPrices.isBelievable(usdPerMillionInput)
                && TokenPrices.isBelievable(usdPerMillionOutput)));
  }

  /** Reads a row of {@code api-prices.csv}, with its names as typed. */
  public static Optional<ApiPrice> read(CsvRow row) {
    String provider = row.requiredText("provider");
    String model = row.requiredText("model");
    double input = row.requiredPositive("usd_per_million_input");
    double cached = row.positive("usd_per_million_cached_input");
    double output = row.requiredPositive("usd_per_million_output");
    if (cached > input) {
      row.error(
          "usd_per_million_cached_input "
              + Problem.quote(row.text("usd_per_million_cached_input"))
              + " is more than usd_per_million_input; give the price of reading the cache, or leave it blank");
    }
    TokenPrices.checkUnreadColumns(row);
    Hosting hosting =
        new Hosting(
            row.text("their_model_id"),
            row.text("variant"),
            row.text("precision"),
            row.count("context_tokens"));
    List<Caution> flags =
        row.value("flags", cell -> Ids.list(cell, List.of(Caution.values()))).orElse(List.of());
    String source = row.text("source");
    String via = row.text("via");
    return row.requiredDate("observed_on")
        .filter(unused -> row.isValid())
        .map(
            date ->
                new ApiPrice(
                    provider, model, hosting, input, cached, output, date, flags, source, via));
  }

  ApiPrice withNames(String provider, String model) {
    return new ApiPrice(
        provider,
        model,
        hosting,
        usdPerMillionInput,
        usdPerMillionCachedInput,
        usdPerMillionOutput,
        observedOn,
        flags,
        source,
        via);
  }
}
