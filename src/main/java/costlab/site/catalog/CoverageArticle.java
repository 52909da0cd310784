package costlab.site.catalog;

import costlab.catalog.Gpu;
import costlab.catalog.Offer;
import costlab.catalog.Pricing;
import costlab.report.Figure;
import costlab.report.Listing;
import costlab.report.Table;
import costlab.report.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Every GPU and price that is not estimated or is passed over, and why. */
final class CoverageArticle {
  private final Inventory inventory;
  private final Map<String, String> reasons = new LinkedHashMap<>();

  CoverageArticle(Inventory inventory) {
    this.inventory = inventory;
    for (String gpu : inventory.gpuNames()) {
      String why = inventory.whyNotEstimated(gpu);
      if (!why.isEmpty()) {
        reasons.put(gpu, why);
      }
    }
  }

  Article article() {
    Map<Boolean, List<Offer>> byLeftOut =
        inventory.offers().stream()
            .collect(Collectors.partitioningBy(offer -> reasons.containsKey(offer.gpu())));
    List<Offer> leftOut = byLeftOut.getOrDefault(true, List.of());
    List<Offer> estimated = byLeftOut.getOrDefault(false, List.of());
    List<Offer> passedOver = estimated.stream().filter(inventory::isPassedOver).toList();
    Listing<Offer> offers = new PriceTables(inventory).offers();
    Text lead =
        Text.of(
            "Of {} current prices, {} can be used in estimates and {} cannot. Of those that can, {} are ranked but not recommended, since you may not be able to rent at them.",
            Figure.number(inventory.offers().size()),
            Figure.number(estimated.size()),
            Figure.number(leftOut.size()),
            Figure.number(passedOver.size()));
    return new Article(
        CatalogPaths.COVERAGE,
        "Coverage: what is left out, and why",
        lead,
        List.of(
            gpus(),
            offers.table(
                "prices",
                "Prices not estimated",
                Text.of("Every offer for the GPUs above."),
                leftOut),
            offers.table(
                "passed-over",
                "Ranked, but not recommended",
                Text.of(
                    "A reader may not be able to rent at these prices. Each keeps its place in a"
                        + " ranking, with its note, and is the answer only if nothing else is"
                        + " left."),
                passedOver),
            otherTerms(estimated),
            families()),
        Article.vias(inventory.offers(), List.of()),
        List.of(Download.PRICES, Download.GPUS));
  }

  private Table gpus() {
    return new Listing<String>()
        .words("gpu", "GPU", gpu -> gpu)
        .words("reason", "Why", gpu -> reasons.getOrDefault(gpu, ""))
        .number("offers", "Offers", gpu -> inventory.offersNamed(gpu).size())
        .table(
            "gpus",
            "GPUs not estimated",
            Text.of(
                "An estimate needs a price and a speed. A scenario with your own measurement or price can still use these."),
            reasons.keySet());
  }

  private static Table otherTerms(List<Offer> estimated) {
    Map<Pricing, Long> counts =
        estimated.stream()
            .filter(offer -> offer.pricing() != Pricing.ON_DEMAND)
            .collect(Collectors.groupingBy(Offer::pricing, TreeMap::new, Collectors.counting()));
    return new Listing<Map.Entry<Pricing, Long>>()
        .words("pricing", "Pricing", count -> count.getKey().id())
        .number("offers", "Offers", count -> count.getValue().doubleValue())
        .table(
            "other-terms",
            "Ranked only if you ask",
            Text.of(
                "Estimates use on-demand prices, unless you choose one of these under Pricing."),
            counts.entrySet());
  }

  private Table families() {
    return new Listing<String>()
        .words("gpu", "Family", gpu -> gpu)
        .words(
            "variant", "Estimated as", gpu -> inventory.estimatedAs(gpu).map(Gpu::name).orElse(""))
        .number("offers", "Offers", gpu -> inventory.offersNamed(gpu).size())
        .table(
            "families",
            "Variant not stated",
            Text.of(
                "A price that names only a family is estimated as its slowest variant. Serving and batch take the slowest whose memory bandwidth is known."),
            inventory.gpuNames().stream()
                .filter(inventory::isFamily)
                .filter(gpu -> !reasons.containsKey(gpu) && !inventory.offersNamed(gpu).isEmpty())
                .toList());
  }
}
