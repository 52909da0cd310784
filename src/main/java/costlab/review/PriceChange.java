package costlab.review;

import costlab.catalog.ExchangeRates;
import costlab.catalog.ForeignPrice;
import costlab.catalog.Offer;
import costlab.catalog.OfferFlag;
import costlab.formula.Money;
import costlab.formula.Numbers;
import costlab.formula.Units;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An offer that is not what it was. One of its sides is null where it is new or gone. */
record PriceChange(@Nullable Offer before, @Nullable Offer after) {
  /** From the surest match to the loosest. A wrong count of GPUs must still find its old price. */
  private static final List<Function<Offer, Object>> MATCHES =
      List.of(
          offer -> offer,
          Offer::identity,
          offer -> List.of(offer.pricing(), offer.gpuCount()),
          Offer::pricing);

  /** The changes among one provider's offers of one GPU. */
  static List<PriceChange> between(List<Offer> before, List<Offer> after) {
    List<Offer> gone = new ArrayList<>(before);
    List<Offer> added = new ArrayList<>(after);
    List<PriceChange> changes = new ArrayList<>();
    for (Function<Offer, Object> match : MATCHES) {
      Map<Object, Deque<Offer>> waiting =
          gone.stream()
              .collect(Collectors.groupingBy(match, Collectors.toCollection(ArrayDeque::new)));
      for (Offer offer : List.copyOf(added)) {
        Offer old = waiting.getOrDefault(match.apply(offer), new ArrayDeque<>()).poll();
        if (old != null) {
          gone.remove(old);
          added.remove(offer);
          changes.add(new PriceChange(old, offer));
        }
      }
    }
    changes.removeIf(change -> Objects.equals(change.before, change.after));
    gone.forEach(offer -> changes.add(new PriceChange(offer, null)));
    added.forEach(offer -> changes.add(new PriceChange(null, offer)));
    return changes;
  }

  /** The later side. */
  Offer offer() {
    return Objects.requireNonNullElse(after, before);
  }

  /** The new price of a GPU-hour over the old one; NaN unless there are both. */
  double factor() {
    return before == null || after == null
        ? Double.NaN
        : after.usdPerGpuHour() / before.usdPerGpuHour();
  }

  /** "Vultr MI355X $2.59 to $2.95", in prices of a GPU-hour. */
  Text words(Vendor vendor, Money money) {
    Text name = Snapshot.nameOf(vendor, offer().gpu(), offer().pricing().id());
    if (before == null || after == null) {
      return Text.of(
          "{} {} at {}", name, before == null ? "added" : "withdrawn", price(offer(), money));
    }
    List<String> parts = new ArrayList<>();
    ForeignPrice was = before.foreign();
    ForeignPrice is = after.foreign();
    // In its own currency, so that what the vendor did stands apart from what the rate did.
    boolean isForeign =
        was != null && is != null && was.rate().currency().equals(is.rate().currency());
    String from = isForeign ? listed(before) : price(before, money);
    String to = isForeign ? listed(after) : price(after, money);
    boolean isRepriced =
        isForeign
            ? before.listedPerHour() / before.gpuCount() != after.listedPerHour() / after.gpuCount()
            : factor() != 1;
    if (isRepriced) {
      parts.add(from + " to " + to);
    }
    if (was != null && is != null && was.rate().usd() != is.rate().usd()) {
      parts.add(
          (isRepriced ? "the " : "still " + to + ", but the ")
              + is.rate().currency()
              + " exchange rate "
              + dollars(was.rate())
              + " to "
              + dollars(is.rate()));
    }
    if (before.gpuCount() != after.gpuCount()) {
      parts.add("gpu_count " + before.gpuCount() + " to " + after.gpuCount());
    }
    if (!flags(before).equals(flags(after))) {
      parts.add(Phrases.change("flags", flags(before), flags(after)));
    }
    if (!Objects.equals(before.validUntil(), after.validUntil())) {
      parts.add(
          Phrases.change(
              "valid_until",
              Objects.toString(before.validUntil(), ""),
              Objects.toString(after.validUntil(), "")));
    }
    if (parts.isEmpty()) {
      parts.add(
          before.observedOn().equals(after.observedOn())
              ? "listed differently"
              : "dated " + new Value.Day(after.observedOn()).plain());
    }
    return Text.of("{} {}", name, String.join(", ", parts));
  }

  private static String price(Offer offer, Money money) {
    return Phrases.rate(offer.usdPerGpuHour(), money);
  }

  private static String listed(Offer offer) {
    ExchangeRates.Rate rate = Objects.requireNonNull(offer.foreign()).rate();
    return price(offer, new Money(rate.currency(), 1 / rate.usd(), ""));
  }

  /** Those that someone typed. */
  private static String flags(Offer offer) {
    return offer.flags().stream()
        .filter(flag -> flag != OfferFlag.UNCONFIRMED)
        .map(OfferFlag::id)
        .collect(Collectors.joining(" "));
  }

  private static String dollars(ExchangeRates.Rate rate) {
    return Numbers.bare(rate.usd(), Units.USD, Numbers.RESULT);
  }
}
