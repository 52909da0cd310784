package costlab.catalog;

import costlab.input.Location;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Suggestions;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;

/** Warns of the rows in a lab's price files that look like slips. */
final class PriceAudit {
  /** With more rows than this on the newest days, it was a refresh. */
  private static final int MOST_ROWS_AHEAD = 3;

  static final String CONFIRM = "; correct it or, if it is right, add the flag confirmed";

  private final Catalog catalog;
  private final Map<Offer, Location> lines = new HashMap<>();
  private final Map<Offer, String> doubts;
  private final Problems problems;

  PriceAudit(Catalog catalog, Map<Offer, Location> asTyped, Problems problems) {
    this.catalog = catalog;
    this.problems = problems;
    asTyped.forEach(
        (offer, at) -> {
          if (at.file().startsWith(Catalog.PRICES + "/")) {
            lines.merge(
                catalog.canonical(offer),
                at,
                BinaryOperator.minBy(Comparator.<Location>naturalOrder()));
          }
        });
    doubts = doubtTypedPrices();
  }

  void run() {
    doubts.forEach(
        (offer, why) ->
            problems.warning(
                at(offer),
                offer.describe()
                    + " is implausible: "
                    + why
                    + ". The price is for the whole instance"
                    + CONFIRM));
    findMisspeltGpus();
    findTwoPricesOfOneDay();
    findRisesThatReplaceNothing();
    findDatesFarAhead();
  }

  /** Readers never see a build's warnings, so a doubt must go with its price. */
  Catalog withDoubtsFlagged() {
    return doubts.isEmpty()
        ? catalog
        : catalog.withOffers(
            catalog.offers().stream()
                .map(
                    offer ->
                        doubts.containsKey(offer) ? offer.withFlag(OfferFlag.UNCONFIRMED) : offer)
                .toList());
  }

  private Map<Offer, String> doubtTypedPrices() {
    List<Offer> typed =
        catalog.offers().stream()
            .filter(
                offer ->
                    !offer.flags().contains(OfferFlag.IMPLAUSIBLE)
                        && !PriceFiles.isImported(at(offer).file()))
            .toList();
    // A row that a newer one hides is still in the price files, where the history's are not.
    Map<List<Object>, List<Offer>> hidden =
        catalog.history().stream()
            .filter(lines::containsKey)
            .filter(offer -> !offer.flags().contains(OfferFlag.IMPLAUSIBLE))
            .collect(Collectors.groupingBy(Offer::identity));
    return new Plausibility(catalog, typed)
        .doubts(typed, offer -> hidden.getOrDefault(offer.identity(), List.of()));
  }

  /** A GPU with no specifications is usual in a dataset, and is only left out. */
  private void findMisspeltGpus() {
    Set<String> seen = new HashSet<>();
    for (Offer offer : catalog.offers()) {
      if (offer.via().isEmpty()
          && !offer.flags().contains(OfferFlag.CONFIRMED)
          && seen.add(offer.gpu())) {
        questionGpu(offer.gpu(), at(offer), "add the GPU or the flag confirmed");
      }
    }
  }

  /** Warns of a name with no specifications that is a slip away from one with them. */
  void questionGpu(String gpu, Location at, String otherwise) {
    if (!catalog.variants(gpu).isEmpty()) {
      return;
    }
    Suggestions.slipOf(gpu, catalog.gpus().stream().map(Gpu::name))
        .ifPresent(
            name ->
                problems.warning(
                    at,
                    Problem.quote(gpu)
                        + " has no specifications, so no estimate uses this price; did you mean \""
                        + name
                        + "\"? If not, "
                        + otherwise));
  }

  private void findTwoPricesOfOneDay() {
    Map<List<Object>, Offer> cheapest = new HashMap<>();
    for (Offer offer : catalog.offers()) {
      Offer first = cheapest.putIfAbsent(offer.identity(), offer);
      if (first != null && !Plausibility.isSameRate(first, offer)) {
        problems.warning(
            at(offer),
            offer.describe()
                + " has another price on the same day, at "
                + at(first)
                + "; remove one, or tell them apart by instance or region");
      }
    }
  }

  /** A row typed with no instance or region is another offer than the older row that has them. */
  private void findRisesThatReplaceNothing() {
    Map<List<Object>, List<Offer>> alike =
        catalog.offers().stream()
            .filter(offer -> !offer.isQuote())
            .collect(
                Collectors.groupingBy(
                    offer ->
                        List.of(offer.provider(), offer.gpu(), offer.gpuCount(), offer.pricing()),
                    LinkedHashMap::new,
                    Collectors.toList()));
    for (List<Offer> offers : alike.values()) {
      for (Offer typed : offers) {
        if (typed.via().isEmpty()
            && typed.instance().isEmpty()
            && !PriceFiles.isImported(at(typed).file())) {
          offers.stream()
              .filter(other -> typed.region().isEmpty() || typed.region().equals(other.region()))
              .filter(other -> Plausibility.isShortlyBefore(other, typed))
              .filter(other -> !other.endsBefore(typed.observedOn()))
              .filter(other -> other.usdPerHour() < typed.usdPerHour())
              .findFirst()
              .ifPresent(older -> warnOfOlder(typed, older));
        }
      }
    }
  }

  private void warnOfOlder(Offer typed, Offer older) {
    problems.warning(
        at(typed),
        typed.describe()
            + " does not replace the older and lower price at "
            + at(older)
            + ", which is still ranked; give it that row's instance and region, or an instance of its own");
  }

  private void findDatesFarAhead() {
    List<Offer> newestFirst =
        catalog.offers().stream()
            .filter(offer -> !offer.isQuote())
            .sorted(Comparator.comparing(Offer::observedOn).reversed())
            .toList();
    for (int ahead = 1; ahead <= MOST_ROWS_AHEAD && 2 * ahead < newestFirst.size(); ahead++) {
      LocalDate rest = newestFirst.get(ahead).observedOn();
      if (newestFirst.get(ahead - 1).observedOn().isAfter(rest.plusDays(Plausibility.DAYS_AHEAD))) {
        newestFirst.subList(0, ahead).stream()
            .filter(offer -> !offer.flags().contains(OfferFlag.CONFIRMED))
            .forEach(
                offer ->
                    problems.warning(
                        at(offer),
                        offer.describe()
                            + " is dated "
                            + offer.observedOn()
                            + ", long after the other prices ("
                            + rest
                            + " at the latest), which it makes look old"
                            + CONFIRM));
      }
    }
  }

  private Location at(Offer offer) {
    return lines.getOrDefault(offer, Location.of(Catalog.PRICES));
  }
}
