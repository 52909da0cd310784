package costlab.catalog;

import costlab.formula.Averages;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Spots prices that are more likely a slip in the source, such as a per-GPU rate, than a bargain.
 * Typed and imported prices meet the same rules.
 */
public final class Plausibility {
  private static final double LOWEST_USD_PER_GPU_HOUR = 0.02;
  private static final double HIGHEST_USD_PER_GPU_HOUR = 100;

  /** Spot and reserved machines of the shipped catalog go down to a third of the usual price. */
  private static final double FACTOR_OF_DISCOUNT = 6;

  private static final double FACTOR_FROM_LAST = 2;
  private static final int FEWEST_TO_COMPARE = 3;

  /** Rates this near are one price, rounded or converted in two ways. */
  private static final double FACTOR_OF_SAME = 1.05;

  /** One provider's machines with the same GPU differ by this much for their host or network. */
  private static final double FACTOR_OF_SIBLING = 1.15;

  /** An older price says little of today's, and a provider with no other is as good as new. */
  private static final int RECENT_DAYS = 90;

  /** A date this far past all others is more likely a wrong year than a refresh. */
  static final int DAYS_AHEAD = 270;

  /** {@code spreads} is whether it also falls on machines at about the same rate. */
  private record Doubt(String why, boolean spreads) {}

  private final Catalog catalog;
  private final LocalDate recentFrom;
  private final Set<String> established;
  private final Map<List<Object>, Integer> smallestAtPrice;
  private final Map<String, List<Offer>> onDemand = new HashMap<>();
  private final Map<String, List<Gpu>> variants = new HashMap<>();
  private final Map<String, Map<String, Double>> lowestRates = new HashMap<>();
  private final Map<List<String>, double[]> ratesElsewhere = new HashMap<>();

  public Plausibility(Catalog catalog, List<Offer> imported) {
    this.catalog = catalog;
    this.recentFrom =
        catalog.newestObservation().orElse(LocalDate.ofEpochDay(0)).minusDays(RECENT_DAYS);
    this.established =
        catalog.offers().stream()
            .filter(this::isRecent)
            .map(Offer::provider)
            .collect(Collectors.toSet());
    for (Offer offer : catalog.offers()) {
      if (offer.pricing() == Pricing.ON_DEMAND
          && isRecent(offer)
          && !offer.flags().contains(OfferFlag.IMPLAUSIBLE)
          && !offer.flags().contains(OfferFlag.FROM_PRICE)) {
        onDemand.computeIfAbsent(offer.gpu(), unused -> new ArrayList<>()).add(offer);
      }
    }
    this.smallestAtPrice =
        imported.stream()
            .collect(Collectors.toMap(Plausibility::price, Offer::gpuCount, Math::min));
  }

  /**
   * Why some offers are doubted. A doubt holds for the provider's other machines at about that
   * rate.
   *
   * @param rivals the lab's other observations of an offer
   */
  public Map<Offer, String> doubts(List<Offer> offers, Function<Offer, List<Offer>> rivals) {
    Map<Offer, String> doubts = new HashMap<>();
    List<Offer> doubted = new ArrayList<>();
    for (Offer offer : offers) {
      Doubt doubt = doubt(offer, rivals.apply(offer)).orElse(null);
      if (doubt != null) {
        doubts.put(offer, doubt.why());
        if (doubt.spreads()) {
          doubted.add(offer);
        }
      }
    }
    offers.stream()
        .filter(offer -> !offer.flags().contains(OfferFlag.CONFIRMED))
        .filter(offer -> doubted.stream().anyMatch(other -> areSiblings(offer, other)))
        .forEach(
            offer ->
                doubts.putIfAbsent(offer, "another machine at about the same rate is doubted"));
    return doubts;
  }

  private Optional<Doubt> doubt(Offer offer, List<Offer> others) {
    double rate = offer.usdPerGpuHour();
    if (offer.flags().contains(OfferFlag.CONFIRMED)) {
      return Optional.empty();
    }
    if (offer.flags().contains(OfferFlag.IMPLAUSIBLE)) {
      return because("its spot price is above its on-demand price");
    }
    if (rate < LOWEST_USD_PER_GPU_HOUR || rate > HIGHEST_USD_PER_GPU_HOUR) {
      return because("no GPU rents at that rate");
    }
    double[] elsewhere =
        ratesElsewhere.computeIfAbsent(
            List.of(offer.gpu(), offer.provider()), unused -> ratesElsewhere(offer));
    double usual =
        elsewhere.length < FEWEST_TO_COMPARE
            ? Double.NaN
            : Averages.median(Arrays.stream(elsewhere));
    double lowest = elsewhere.length == 0 ? Double.NaN : elsewhere[0];
    // Spot and marketplace prices do swing widely. Only one GPU's price typed for several stands
    // out, and a dataset does not make that slip.
    if (offer.pricing() != Pricing.ON_DEMAND) {
      double onDemandRate = Double.isNaN(usual) ? lowest : usual;
      return isTypedForSeveral(offer) && rate * FACTOR_OF_DISCOUNT < onDemandRate
          ? because("it is under a sixth of what other providers ask on demand")
          : Optional.empty();
    }
    if (smallestAtPrice.getOrDefault(price(offer), offer.gpuCount()) < offer.gpuCount()) {
      return because("a machine with fewer GPUs has the same price");
    }
    if (new UsualPrice(usual).isFarFrom(rate)) {
      return because("it is under a quarter of other providers' median, or over four times it");
    }
    if (isTypedForOne(offer, lowest)) {
      return because("it is under a quarter of the lowest price of any other provider");
    }
    if (others.stream()
        .anyMatch(
            other -> other.flags().contains(OfferFlag.IMPLAUSIBLE) && isSameRate(offer, other))) {
      // An old doubt that spread too would reach further with each import.
      return Optional.of(
          new Doubt("the same price was doubted before, and nobody has confirmed it", false));
    }
    if (elsewhere.length >= FEWEST_TO_COMPARE
        && isNewcomer(offer)
        && rate * FACTOR_OF_SAME < lowest) {
      return because("its provider is new to the lab, and undercuts all the others");
    }
    // A slip is no yardstick for the price that corrects it.
    List<Offer> earlier =
        others.stream()
            .filter(other -> !other.flags().contains(OfferFlag.IMPLAUSIBLE))
            .filter(
                other ->
                    other.flags().contains(OfferFlag.CONFIRMED)
                        || !(new UsualPrice(usual).isFarFrom(other.usdPerGpuHour())
                            || isTypedForOne(other, lowest)))
            .toList();
    if (!earlier.isEmpty()
        && earlier.stream()
            .allMatch(other -> differ(rate, other.usdPerGpuHour(), FACTOR_FROM_LAST))) {
      return because("it is under half of the lab's price for the same offer, or over twice it");
    }
    return Optional.empty();
  }

  private static boolean isTypedForSeveral(Offer offer) {
    return offer.via().isEmpty() && offer.gpuCount() > 1;
  }

  /** Whether a machine's price looks like that of one of its GPUs. */
  private static boolean isTypedForOne(Offer offer, double lowestElsewhere) {
    return isTypedForSeveral(offer)
        && new UsualPrice(lowestElsewhere).isFarAbove(offer.usdPerGpuHour());
  }

  private static Optional<Doubt> because(String why) {
    return Optional.of(new Doubt(why, true));
  }

  public static boolean isSameRate(Offer one, Offer other) {
    return !differ(one.usdPerGpuHour(), other.usdPerGpuHour(), FACTOR_OF_SAME);
  }

  /**
   * One rate a provider, lowest first, so that a long list of sizes does not outvote the others.
   */
  private double[] ratesElsewhere(Offer offer) {
    return lowestRates.computeIfAbsent(offer.gpu(), this::lowestByProvider).entrySet().stream()
        .filter(entry -> !entry.getKey().equals(offer.provider()))
        .mapToDouble(Map.Entry::getValue)
        .sorted()
        .toArray();
  }

  private boolean isNewcomer(Offer offer) {
    return !established.contains(offer.provider())
        && (isRecent(offer) || catalog.providerName(offer.provider()).isEmpty());
  }

  private boolean isRecent(Offer offer) {
    return !offer.observedOn().isBefore(recentFrom);
  }

  private Map<String, Double> lowestByProvider(String gpu) {
    return onDemand.entrySet().stream()
        .filter(
            other ->
                other.getKey().equals(gpu)
                    || !Collections.disjoint(variantsOf(gpu), variantsOf(other.getKey())))
        .flatMap(other -> other.getValue().stream())
        .collect(Collectors.toMap(Offer::provider, Offer::usdPerGpuHour, Math::min));
  }

  private List<Gpu> variantsOf(String gpu) {
    return variants.computeIfAbsent(gpu, catalog::variants);
  }

  private static boolean differ(double a, double b, double factor) {
    return a > b * factor || b > a * factor;
  }

  private static boolean areSiblings(Offer one, Offer other) {
    return one.provider().equals(other.provider())
        && one.gpu().equals(other.gpu())
        && one.pricing() == other.pricing()
        && !differ(one.usdPerGpuHour(), other.usdPerGpuHour(), FACTOR_OF_SIBLING);
  }

  private static List<Object> price(Offer offer) {
    return List.of(offer.provider(), offer.gpu(), offer.pricing(), offer.usdPerHour());
  }

  /** Whether one price is recent enough to judge a later one by. */
  public static boolean isShortlyBefore(Offer earlier, Offer later) {
    return earlier.observedOn().isBefore(later.observedOn())
        && !earlier.observedOn().isBefore(later.observedOn().minusDays(RECENT_DAYS));
  }

  /** Whether the date of a list is out of step with a lab's GPU prices. */
  public static boolean isFarAhead(LocalDate date, Catalog catalog) {
    return catalog.newestObservation().filter(date.minusDays(DAYS_AHEAD)::isAfter).isPresent();
  }
}
