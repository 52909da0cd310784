package costlab.importer;

import costlab.catalog.Catalog;
import costlab.catalog.Gpu;
import costlab.catalog.OfferFlag;
import costlab.input.Names;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the catalog's name for a listed GPU, as exactly as the listing allows. */
final class GpuNamer {
  private static final Pattern FORM = Pattern.compile("(?i)sxm|pcie|nvl(?!ink)");

  /** Lists mix GB with GiB, and usable memory with fitted: a B300 has 262 to 288. */
  private static final double MEMORY_TOLERANCE = 0.15;

  private final Catalog catalog;
  private final Map<List<String>, String> gpusByInstance = new HashMap<>();

  GpuNamer(Catalog catalog) {
    this.catalog = catalog;
    Stream.concat(catalog.offers().stream(), catalog.history().stream())
        .filter(offer -> SameOffer.namesMachine(offer) && !isFamily(offer.gpu()))
        .forEach(
            offer ->
                gpusByInstance.putIfAbsent(
                    List.of(offer.provider(), Names.key(offer.instance())), offer.gpu()));
  }

  /**
   * The name, which stays as listed if the catalog does not know it. It is absent if the memory is
   * not that GPU's: the listing is then a slice of one, or is mislabelled.
   *
   * @param details other text that may say SXM, PCIe or NVL
   * @param memoryGb of one GPU, or NaN
   */
  Optional<String> name(
      String provider, String listed, String instance, String details, double memoryGb) {
    String form =
        FORM.matcher(instance + " " + details)
            .results()
            .map(match -> " " + match.group())
            .findFirst()
            // Of the H100s, only the SXM calls itself HBM3.
            .orElse(Names.key(instance).endsWith("h10080gbhbm3") ? " SXM" : "");
    String memory = memoryGb > 0 ? " " + Math.round(memoryGb) + "GB" : "";
    String name =
        Stream.of(listed + memory + form, listed + form, listed + memory, listed)
            .flatMap(candidate -> catalog.gpuName(candidate, provider).stream())
            .findFirst()
            .orElse(listed);
    List<Gpu> variants = catalog.variants(name);
    if (!variants.isEmpty()
        && variants.stream()
            .allMatch(
                gpu -> memoryGb > 0 && Math.abs(memoryGb / gpu.vramGb() - 1) > MEMORY_TOLERANCE)) {
      return Optional.empty();
    }
    // The catalog may already know which variant this very machine has.
    String known = gpusByInstance.get(List.of(provider, Names.key(instance)));
    return Optional.of(
        variants.stream()
            .map(Gpu::name)
            .filter(variant -> variant.equals(known))
            .findFirst()
            .orElse(name));
  }

  boolean isFamily(String name) {
    return catalog.variants(name).size() > 1;
  }

  /** The flags that an offer has by its GPU's name alone, in a set that may be added to. */
  Set<OfferFlag> flags(String name) {
    return isFamily(name)
        ? EnumSet.of(OfferFlag.VARIANT_UNSTATED)
        : EnumSet.noneOf(OfferFlag.class);
  }
}
