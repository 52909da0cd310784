package costlab.importer;

import costlab.catalog.Catalog;
import costlab.catalog.Gpu;
import costlab.catalog.Offer;
import costlab.catalog.OfferFlag;
import costlab.input.Names;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the lab's observations of an imported offer. Sources label one machine in different ways,
 * and its cheapest region moves, so neither a label nor a nearby region tells offers apart.
 */
final class SameOffer {
  private static final Pattern MACHINE_ID = Pattern.compile("\\S+");

  private final Catalog catalog;
  private final Map<List<Object>, List<Offer>> recorded;
  private final Map<List<Object>, List<Offer>> imported;
  private final Map<List<Object>, List<Offer>> machines;

  SameOffer(Catalog catalog, List<Offer> recorded, List<Offer> imported) {
    this.catalog = catalog;
    this.recorded = recorded.stream().collect(Collectors.groupingBy(SameOffer::terms));
    this.imported = imported.stream().collect(Collectors.groupingBy(SameOffer::terms));
    this.machines =
        imported.stream()
            .filter(SameOffer::namesMachine)
            .collect(Collectors.groupingBy(SameOffer::machine));
  }

  /**
   * Whether the instance is an id such as p5.48xlarge, and not a label such as "8x H100" or "H100".
   */
  static boolean namesMachine(Offer offer) {
    return MACHINE_ID.matcher(offer.instance()).matches()
        && !Names.key(offer.gpu()).startsWith(Names.key(offer.instance()));
  }

  /** What two records of one observation share. */
  static List<Object> observation(Offer offer) {
    return List.of(
        terms(offer),
        Names.key(offer.gpu()),
        Names.key(offer.instance()),
        offer.observedOn(),
        offer.listedPerHour(),
        offer.foreign() == null ? "" : offer.foreign().rate().currency());
  }

  List<Offer> as(Offer offer) {
    List<Offer> candidates =
        recorded.getOrDefault(terms(offer), List.of()).stream()
            .filter(other -> !catalog.regions().areApart(offer.region(), other.region()))
            .filter(other -> !coversLess(offer, other))
            .filter(
                other ->
                    !namesMachine(offer)
                        || !namesMachine(other)
                        || Names.key(offer.instance()).equals(Names.key(other.instance())))
            .toList();
    List<Offer> exact =
        candidates.stream().filter(other -> other.gpu().equals(offer.gpu())).toList();
    if (!exact.isEmpty()) {
      return exact;
    }
    // One source's H100 is another's H100 SXM, so long as there is only one that it could be.
    List<Offer> related =
        candidates.stream()
            .filter(
                other ->
                    !Collections.disjoint(
                        catalog.variants(other.gpu()), catalog.variants(offer.gpu())))
            .filter(
                other ->
                    imported.getOrDefault(terms(offer), List.of()).stream()
                        .noneMatch(listed -> listed.gpu().equals(other.gpu())))
            .toList();
    return related.stream().map(Offer::gpu).distinct().count() == 1 ? related : List.of();
  }

  /**
   * A price for a family keeps the variant of the one that it replaces, which scenarios may name.
   * The machine's other prices take it too.
   */
  Offer narrowed(Offer offer) {
    List<Gpu> family = catalog.variants(offer.gpu());
    return Stream.concat(
            Stream.of(offer), machines.getOrDefault(machine(offer), List.of()).stream())
        .flatMap(listed -> as(listed).stream())
        .map(Offer::gpu)
        .filter(gpu -> !gpu.equals(offer.gpu()) && family.containsAll(catalog.variants(gpu)))
        .findFirst()
        .map(gpu -> offer.asVariant(gpu, catalog.variants(gpu).size() > 1))
        .orElse(offer);
  }

  /** A rate for the GPU alone says nothing of a whole machine that is listed by another name. */
  private static boolean coversLess(Offer offer, Offer other) {
    return offer.flags().contains(OfferFlag.GPU_ONLY)
        && !other.flags().contains(OfferFlag.GPU_ONLY)
        && !offer.identity().equals(other.identity());
  }

  private static List<Object> machine(Offer offer) {
    return List.of(offer.provider(), offer.gpu(), Names.key(offer.instance()));
  }

  private static List<Object> terms(Offer offer) {
    return List.of(offer.provider(), offer.gpuCount(), offer.pricing(), offer.isQuote());
  }
}
