package costlab.catalog;

import costlab.input.CsvRow;
import costlab.input.Names;
import costlab.input.TypedText;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A price for one instance, as observed on one day.
 *
 * @param gpu a variant, a family, or a name that is only priced
 * @param usdPerHour for the whole instance
 * @param source where the provider states the price
 * @param via the dataset that it was taken from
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
    String via) {
  public static final List<String> REQUIRED_COLUMNS =
      List.of("provider", "gpu", "gpu_count", "pricing", "usd_per_hour", "observed_on");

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
          .thenComparing(Offer::via);

  public Offer {
    Set<OfferFlag> ordered = EnumSet.noneOf(OfferFlag.class);
    ordered.addAll(flags);
    flags = Collections.unmodifiableSet(ordered);
  }

  public double usdPerGpuHour() {
    return usdPerHour / gpuCount;
  }

  /** What observations of one offer have in common: all but the price, date, flags and sources. */
  public List<Object> identity() {
    return List.of(provider, gpu, gpuCount, pricing, Names.key(instance), Names.key(region));
  }

  public Offer withFlag(OfferFlag flag) {
    Set<OfferFlag> more = EnumSet.of(flag);
    more.addAll(flags);
    return new Offer(
        provider,
        gpu,
        gpuCount,
        instance,
        region,
        pricing,
        usdPerHour,
        observedOn,
        more,
        source,
        via);
  }

  /** Reads a row of a price file. The names are as typed; {@link Catalog#canonical} mends them. */
  public static Optional<Offer> read(CsvRow row) {
    String provider = row.requiredText("provider");
    String gpu = row.requiredText("gpu");
    double count = row.requiredCount("gpu_count");
    row.require("pricing");
    Optional<Pricing> pricing = row.choice("pricing", List.of(Pricing.values()), Pricing::id);
    double price = row.requiredPositive("usd_per_hour");
    Optional<LocalDate> date = row.requiredDate("observed_on");
    Set<OfferFlag> flags = row.value("flags", Offer::flags).orElse(Set.of());
    return row.isValid()
        ? Optional.of(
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
                row.text("via")))
        : Optional.empty();
  }

  Offer withNames(String provider, String gpu) {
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
        via);
  }

  private static Set<OfferFlag> flags(String cell) {
    List<OfferFlag> known = List.of(OfferFlag.values());
    return Arrays.stream(cell.split("[,;|]"))
        .flatMap(
            part ->
                known.stream().anyMatch(flag -> Names.key(flag.id()).equals(Names.key(part)))
                    ? Stream.of(part)
                    : Arrays.stream(TypedText.withPlainSpaces(part).split(" +")))
        .filter(word -> !word.isEmpty())
        .map(word -> Names.choose(word, known, OfferFlag::id))
        .collect(Collectors.toSet());
  }
}
