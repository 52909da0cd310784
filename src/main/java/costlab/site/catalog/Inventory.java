package costlab.site.catalog;

import costlab.catalog.Catalog;
import costlab.catalog.Gpu;
import costlab.catalog.Offer;
import costlab.catalog.Provider;
import costlab.formula.Facts;
import costlab.formula.Worksheet;
import costlab.lab.Lab;
import costlab.report.Tag;
import costlab.report.Vendor;
import costlab.scenario.Price;
import costlab.scenario.Specs;
import costlab.scenario.Wording;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The catalog as its pages ask about it: offers by GPU and provider, and what is estimated. */
final class Inventory {
  /** By price alone; a tie to the publisher plays no part. */
  private static final Comparator<Offer> CHEAPEST_FIRST =
      Comparator.comparingDouble(Offer::usdPerGpuHour).thenComparing(Offer.ORDER);

  private static final Worksheet TAGGING =
      new Worksheet(
          List.of(),
          Price.TAGS.stream()
              .flatMap(tag -> Stream.concat(Stream.of(tag.condition()), tag.words().formulas()))
              .toList());

  private final Lab lab;
  private final List<Offer> offers;
  private final Map<String, List<Offer>> byGpu;
  private final Map<String, List<Offer>> byProvider;
  private final Map<String, List<String>> within = new TreeMap<>();

  Inventory(Lab lab) {
    this.lab = lab;
    offers = catalog().offers().stream().sorted(CHEAPEST_FIRST).toList();
    byGpu = offers.stream().collect(Collectors.groupingBy(Offer::gpu));
    byProvider = offers.stream().collect(Collectors.groupingBy(Offer::provider));
    catalog().gpuNames().forEach(name -> within.put(name, catalog().namesWithin(name)));
  }

  Catalog catalog() {
    return lab.catalog();
  }

  Vendor vendor(String provider) {
    return lab.vendor(provider);
  }

  /** Listed and priced providers, in order of name whatever its case. */
  List<Provider> providers() {
    return catalog().providerNames().stream()
        .sorted(String.CASE_INSENSITIVE_ORDER)
        .map(catalog()::provider)
        .toList();
  }

  /** Current offers, cheapest per GPU-hour first, as all lists of offers here are. */
  List<Offer> offers() {
    return offers;
  }

  List<Offer> offersAt(String provider) {
    return byProvider.getOrDefault(provider, List.of());
  }

  /** Those sold under exactly this name. */
  List<Offer> offersNamed(String gpu) {
    return byGpu.getOrDefault(gpu, List.of());
  }

  List<Offer> offersWithin(String gpu) {
    return namesWithin(gpu).stream()
        .flatMap(name -> offersNamed(name).stream())
        .sorted(CHEAPEST_FIRST)
        .toList();
  }

  Set<String> gpuNames() {
    return within.keySet();
  }

  List<Gpu> variants(String gpu) {
    return catalog().variants(gpu);
  }

  boolean isFamily(String gpu) {
    return variants(gpu).stream().anyMatch(variant -> !variant.name().equals(gpu));
  }

  /** The name itself and, for a family, its variants and the narrower families. */
  List<String> namesWithin(String gpu) {
    return within.getOrDefault(gpu, List.of());
  }

  List<String> familiesOf(String gpu) {
    return gpuNames().stream()
        .filter(name -> !name.equals(gpu) && namesWithin(name).contains(gpu))
        .toList();
  }

  /** The variant whose speed stands for this name: a rated one first, as in a ranking. */
  Optional<Gpu> estimatedAs(String gpu) {
    Predicate<Gpu> admitted = lab.context().policy()::admits;
    return catalog()
        .estimatedAs(gpu, admitted.and(variant -> variant.bf16Tflops() > 0))
        .or(() -> catalog().estimatedAs(gpu, admitted.and(Inventory::hasRate)));
  }

  /** Why no ranking has a row for this GPU, whatever the job; empty where one may. */
  String whyNotEstimated(String gpu) {
    if (variants(gpu).isEmpty()) {
      return Specs.NOT_LISTED;
    }
    if (variants(gpu).stream().noneMatch(Inventory::hasRate)) {
      return "The catalog has no dense BF16 rate for it, and no other 16-bit speed.";
    }
    if (variants(gpu).stream().noneMatch(variant -> variant.vramGb() > 0)) {
      return "The catalog does not give its memory.";
    }
    if (estimatedAs(gpu).isEmpty()) {
      return Specs.NOT_ADMITTED;
    }
    boolean priced =
        !offersWithin(gpu).isEmpty()
            || familiesOf(gpu).stream()
                .filter(family -> !offersNamed(family).isEmpty())
                .flatMap(family -> estimatedAs(family).stream())
                .anyMatch(variants(gpu)::contains);
    return priced ? "" : "The catalog has no hourly price under its name.";
  }

  /** As a ranking tags it, so that the two never disagree on what is passed over. */
  List<Tag> tags(Offer offer) {
    Provider terms = catalog().provider(offer.provider());
    Facts facts =
        Price.of(
            offer, terms, lab.context().policy(), /* namesFamily= */ false, /* forOneJob= */ false);
    return Wording.tags(Price.TAGS, TAGGING.evaluate(facts)).tags();
  }

  boolean isPassedOver(Offer offer) {
    return tags(offer).stream().anyMatch(Tag::warning);
  }

  private static boolean hasRate(Gpu gpu) {
    return gpu.bf16Tflops() > 0 || gpu.fp16Tflops() > 0 || gpu.measuredMatmulTflops() > 0;
  }
}
