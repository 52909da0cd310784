package costlab.catalog;

import costlab.input.CsvRow;
import costlab.input.Names;
import costlab.input.Problem;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A price for one instance, as observed on one day.
 *
 * @param gpu a variant, a family, or a name that is only priced
 * @param usdPerHour for the whole instance
 * @param source where the provider states the price
 * @param via the dataset that it was taken from
 * @param foreign the price as listed, where that is not in dollars
 * @param validUntil the last day on which the price holds, where one is stated
 */
public record Offer(
    String provider,
    String gpu,
    int gpuCount,
    String instance,
    String region,
    Pricing pricing,
    double usdPerHour,
    LocalDate observedOn,
    Set<OfferFlag> flags,
    String source,
    String via,
    @Nullable ForeignPrice foreign,
    @Nullable LocalDate validUntil) {
  /** With them goes usd_per_hour, or else price_per_hour and currency. */
  public static final List<String> REQUIRED_COLUMNS =
      List.of("provider", "gpu", "gpu_count", "pricing", "observed_on");

  private static final String IF_OWN =
      ". If the column is your own, in a lab of the first release, run \"costlab update\"";

  /** An order over every field, so that the order of rows and files never shows. */
  public static final Comparator<Offer> ORDER =
      Comparator.comparing(Offer::provider)
          .thenComparing(Offer::gpu)
          .thenComparing(Offer::pricing)
          .thenComparingInt(Offer::gpuCount)
          .thenComparing(Offer::instance)
          .thenComparing(Offer::region)
          .thenComparing(Offer::observedOn)
          .thenComparingDouble(Offer::usdPerHour)
          .thenComparing(offer -> offer.flags.toString())
          .thenComparing(Offer::source)
          .thenComparing(Offer::via)
          .thenComparing(offer -> String.valueOf(offer.validUntil));

  public Offer {
    Set<OfferFlag> ordered = EnumSet.noneOf(OfferFlag.class);
    ordered.addAll(flags);
    flags = Collections.unmodifiableSet(ordered);
  }

  /** A price in dollars with no last day. */
  public Offer(
      String provider,
      String gpu,
      int gpuCount,
      String instance,
      String region,
      Pricing pricing,
      double usdPerHour,
      LocalDate observedOn,
      Set<OfferFlag> flags,
      String source,
      String via) {
    this(
        provider,
        gpu,
        gpuCount,
        instance,
        region,
        pricing,
        usdPerHour,
        observedOn,
        flags,
        source,
        via,
        null,
        null);
  }

  public boolean isQuote() {
    return flags.contains(OfferFlag.QUOTE);
  }

  public boolean isListedIn(String currency) {
    return (foreign == null ? "USD" : foreign.rate().currency()).equals(currency);
  }

  /** The price in its own currency, which a new exchange rate does not move. */
  public double listedPerHour() {
    return foreign == null ? usdPerHour : foreign.perHour();
  }

  /** For a message: "Lambda, 8 x H100 SXM, on-demand at $23.92 an hour". */
  public String describe() {
    String amount = BigDecimal.valueOf(listedPerHour()).stripTrailingZeros().toPlainString();
    return provider
        + ", "
        + gpuCount
        + " x "
        + gpu
        + (instance.isEmpty() ? "" : " (" + instance + ")")
        + ", "
        + pricing.id()
        + " at "
        + (foreign == null ? "$" + amount : amount + " " + foreign.rate().currency())
        + " an hour";
  }

  public double usdPerGpuHour() {
    return usdPerHour / gpuCount;
  }

  /**
   * What observations of one offer have in common: all but the price, date, flags and sources. A
   * quote and a list price are two offers.
   */
  public List<Object> identity() {
    return List.of(
        provider, gpu, gpuCount, pricing, Names.key(instance), Names.key(region), isQuote());
  }

  /** Whether it states a last day, and that is before this one. */
  public boolean endsBefore(LocalDate day) {
    return validUntil != null && validUntil.isBefore(day);
  }

  public Offer withFlag(OfferFlag flag) {
    Set<OfferFlag> more = EnumSet.of(flag);
    more.addAll(flags);
    return with(provider, gpu, more);
  }

  /** The same for a narrower name than its source gave. */
  public Offer asVariant(String variant, boolean isFamily) {
    return with(
        provider,
        variant,
        flags.stream()
            .filter(flag -> isFamily || flag != OfferFlag.VARIANT_UNSTATED)
            .collect(Collectors.toSet()));
  }

  /** The same where the amount was not in dollars after all. */
  public Offer listedIn(ExchangeRates.Rate rate) {
    ForeignPrice price = new ForeignPrice(usdPerHour, rate);
    return new Offer(
        provider,
        gpu,
        gpuCount,
        instance,
        region,
        pricing,
        price.usdPerHour(),
        observedOn,
        flags,
        source,
        via,
        price,
        validUntil);
  }

  Offer withNames(String provider, String gpu) {
    return with(provider, gpu, flags);
  }

  private Offer with(String provider, String gpu, Set<OfferFlag> flags) {
    return new Offer(
        provider,
        gpu,
        gpuCount,
        instance,
        region,
        pricing,
        usdPerHour,
        observedOn,
        flags,
        source,
        via,
        foreign,
        validUntil);
  }

  /** Reads a row of a price file. The names are as typed; {@link Catalog#canonical} mends them. */
  public static Optional<Offer> read(CsvRow row, ExchangeRates rates) {
    String provider = row.requiredText("provider");
    String gpu = row.requiredText("gpu");
    double count = row.requiredCount("gpu_count");
    row.require("pricing");
    Optional<Pricing> pricing = row.value("pricing", Pricing::parse);
    Optional<ExchangeRates.Rate> rate =
        row.text("currency").equalsIgnoreCase(ExchangeRates.DOLLAR)
            ? Optional.empty()
            : row.value("currency", rates::of);
    double price = amount(row, rate.isPresent());
    Optional<LocalDate> date = row.requiredDate("observed_on");
    Optional<LocalDate> lastDay = row.date("valid_until");
    Set<OfferFlag> flags = row.value("flags", Offer::flags).orElse(Set.of());
    if (lastDay.isPresent() && date.filter(lastDay.get()::isBefore).isPresent()) {
      row.error("valid_until is before observed_on; correct one of them");
    }
    if (!row.isValid()) {
      return Optional.empty();
    }
    Offer offer =
        new Offer(
            provider,
            gpu,
            (int) count,
            row.text("instance"),
            row.text("region"),
            pricing.orElseThrow(),
            price,
            date.orElseThrow(),
            flags,
            row.text("source"),
            row.text("via"),
            null,
            lastDay.orElse(null));
    return Optional.of(rate.map(offer::listedIn).orElse(offer));
  }

  private static double amount(CsvRow row, boolean isForeign) {
    if (row.text("price_per_hour").isEmpty()) {
      double usd = row.requiredPositive("usd_per_hour");
      if (isForeign && row.isValid()) {
        row.error(
            "currency is "
                + Problem.quote(row.text("currency"))
                + ", but usd_per_hour is in dollars; put the amount under price_per_hour, or make the currency USD"
                + IF_OWN);
      }
      return usd;
    }
    row.require("currency");
    if (!row.text("usd_per_hour").isEmpty()) {
      row.error(
          "this row has both usd_per_hour and price_per_hour; leave one of them blank" + IF_OWN);
    } else if (isForeign && row.text("price_per_hour").contains("$")) {
      row.error(
          "price_per_hour has a dollar sign, but its currency is not USD; write a bare number");
    }
    return row.positive("price_per_hour");
  }

  static Set<OfferFlag> flags(String cell) {
    return Set.copyOf(Ids.list(cell, List.of(OfferFlag.values())));
  }
}
