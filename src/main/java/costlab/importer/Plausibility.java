package costlab.importer;

import costlab.catalog.Catalog;
import costlab.catalog.Gpu;
import costlab.catalog.Offer;
import costlab.catalog.OfferFlag;
import costlab.catalog.Pricing;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Spots prices that are more likely a slip in the source, such as a per-GPU rate, than a bargain.
 */
final class Plausibility {
  private static final double LOWEST_USD_PER_GPU_HOUR = 0.02;
  private static final double HIGHEST_USD_PER_GPU_HOUR = 100;

  /** Wide, because the largest clouds do charge several times what the smallest do. */
  private static final double FACTOR_FROM_MEDIAN = 4;

  private static final double FACTOR_FROM_LAST = 2;
  private static final int FEWEST_TO_COMPARE = 3;

  private final Catalog catalog;
  private final Map<List<Object>, Integer> smallestAtPrice;
  private final Map<List<String>, Double> medians = new HashMap<>();

  Plausibility(Catalog catalog, List<Offer> imported) {
    this.catalog = catalog;
    this.smallestAtPrice =
        imported.stream()
            .collect(Collectors.toMap(Plausibility::price, Offer::gpuCount, Math::min));
  }

  /**
   * Why some offers are doubted. A doubt holds for every size of machine at the same rate.
   *
   * @param rivals the lab's other observations of an offer
   */
  Map<Offer, String> doubts(List<Offer> offers, Function<Offer, List<Offer>> rivals) {
    Map<Offer, String> doubts = new HashMap<>();
    Set<List<Object>> doubtedRates = new HashSet<>();
    for (Offer offer : offers) {
      doubt(offer, rivals.apply(offer))
          .ifPresent(
              why -> {
                doubts.put(offer, why);
                doubtedRates.add(rate(offer));
              });
    }
    offers.stream()
        .filter(offer -> doubtedRates.contains(rate(offer)))
        .forEach(offer -> doubts.putIfAbsent(offer, "another machine at the same rate is doubted"));
    return doubts;
  }

  private Optional<String> doubt(Offer offer, List<Offer> others) {
    double rate = offer.usdPerGpuHour();
    if (offer.flags().contains(OfferFlag.IMPLAUSIBLE)) {
      return Optional.of("its spot price is above its on-demand price");
    }
    if (rate < LOWEST_USD_PER_GPU_HOUR || rate > HIGHEST_USD_PER_GPU_HOUR) {
      return Optional.of("no GPU rents at that rate");
    }
    // Spot and marketplace prices do swing widely.
    if (offer.pricing() != Pricing.ON_DEMAND) {
      return Optional.empty();
    }
    if (smallestAtPrice.getOrDefault(price(offer), offer.gpuCount()) < offer.gpuCount()) {
      return Optional.of("a machine with fewer GPUs has the same price");
    }
    if (differ(
        rate,
        medians.computeIfAbsent(
            List.of(offer.provider(), offer.gpu()), unused -> medianElsewhere(offer)),
        FACTOR_FROM_MEDIAN)) {
      return Optional.of("it is under a quarter of other providers' median, or over four times it");
    }
    if (!others.isEmpty()
        && others.stream()
            .allMatch(other -> differ(rate, other.usdPerGpuHour(), FACTOR_FROM_LAST))) {
      return Optional.of(
          "it is under half of the lab's price for the same offer, or over twice it");
    }
    return Optional.empty();
  }

  private double medianElsewhere(Offer offer) {
    List<Gpu> variants = catalog.variants(offer.gpu());
    double[] rates =
        catalog.offers().stream()
            .filter(
                other ->
                    other.pricing() == Pricing.ON_DEMAND
                        && !other.provider().equals(offer.provider())
                        && !other.flags().contains(OfferFlag.IMPLAUSIBLE))
            .filter(
                other ->
                    other.gpu().equals(offer.gpu())
                        || !Collections.disjoint(variants, catalog.variants(other.gpu())))
            // One price a provider, so that a long list of sizes does not outvote the others.
            .collect(Collectors.toMap(Offer::provider, Offer::usdPerGpuHour, Math::min))
            .values()
            .stream()
            .mapToDouble(Double::doubleValue)
            .sorted()
            .toArray();
    return rates.length < FEWEST_TO_COMPARE
        ? Double.NaN
        : (rates[rates.length / 2] + rates[(rates.length - 1) / 2]) / 2;
  }

  private static boolean differ(double a, double b, double factor) {
    return a > b * factor || b > a * factor;
  }

  private static List<Object> rate(Offer offer) {
    return List.of(
        offer.provider(),
        offer.gpu(),
        offer.pricing(),
        BigDecimal.valueOf(offer.usdPerGpuHour()).round(new MathContext(4)).doubleValue());
  }

  private static List<Object> price(Offer offer) {
    return List.of(offer.provider(), offer.gpu(), offer.pricing(), offer.usdPerHour());
  }
}
