package costlab.catalog;

import costlab.input.DateOrder;
import costlab.input.Folder;
import costlab.input.Names;
import costlab.input.Problems;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A lab's GPUs, models, providers and prices. It is immutable, and its lists have an order that
 * does not depend on that of rows or files.
 */
public final class Catalog {
  public static final String GPUS = "data/gpus.csv";
  public static final String MODELS = "data/models.csv";
  public static final String PROVIDERS = "data/providers.csv";
  public static final String ALIASES = "data/aliases.csv";
  public static final String PACKAGES = "data/packages.csv";
  public static final String CREDITS = "data/credits.csv";
  public static final String PRICES = "data/prices";
  public static final String PRICE_HISTORY = "data/price-history";

  private static final Comparator<Gpu> SLOWEST_FIRST =
      Comparator.comparingDouble(Gpu::bf16Tflops)
          .thenComparingDouble(Gpu::vramGb)
          .thenComparingDouble(Gpu::memoryGbPerS)
          .thenComparing(Gpu::name);

  /** The rows of the catalog's files. */
  record Parts(
      List<Gpu> gpus,
      List<Model> models,
      List<Provider> providers,
      List<Offer> offers,
      List<Offer> history,
      List<FlatPackage> packages,
      List<Alias> aliases,
      List<Credit> credits) {}

  private final Parts parts;
  private final NameIndex gpuIndex;
  private final NameIndex providerIndex;
  private final NameIndex modelIndex;
  private final Map<String, Gpu> gpusByName;
  private final Map<String, Model> modelsByName;
  private final Map<String, Provider> providersByName;
  private final Map<List<String>, String> providersGpuAliases = new HashMap<>();

  Catalog(Parts rows) {
    gpusByName = byName(rows.gpus(), Gpu::name);
    modelsByName = byName(rows.models(), Model::name);
    providersByName = byName(rows.providers(), Provider::name);
    gpuIndex =
        new NameIndex(
            gpusByName.keySet().stream(),
            aliases(rows, Alias.Kind.GPU),
            used(rows, Offer::gpu, FlatPackage::gpu));
    providerIndex =
        new NameIndex(
            providersByName.keySet().stream(),
            aliases(rows, Alias.Kind.PROVIDER),
            used(rows, Offer::provider, FlatPackage::provider));
    modelIndex =
        new NameIndex(
            modelsByName.keySet().stream(), aliases(rows, Alias.Kind.MODEL), Stream.empty());
    rows.aliases().stream()
        .filter(alias -> !alias.provider().isEmpty())
        .forEach(
            alias ->
                providersGpuAliases.put(scopedKey(alias.provider(), alias.alias()), alias.name()));
    parts =
        new Parts(
            List.copyOf(gpusByName.values()),
            List.copyOf(modelsByName.values()),
            List.copyOf(providersByName.values()),
            canonical(rows.offers()),
            canonical(rows.history()),
            rows.packages().stream()
                .map(this::canonical)
                .distinct()
                .sorted(FlatPackage.ORDER)
                .toList(),
            rows.aliases(),
            List.copyOf(byName(rows.credits(), Credit::via).values()));
  }

  /** Reads what it can: a row with an error is recorded and left out. */
  public static Catalog read(Folder folder, DateOrder dateOrder, Problems problems) {
    return new CatalogReader(folder, dateOrder, problems).read(true);
  }

  /** Like {@link #read}, for a lab that may have no prices yet. */
  public static Catalog readForImport(Folder folder, DateOrder dateOrder, Problems problems) {
    return new CatalogReader(folder, dateOrder, problems).read(false);
  }

  public List<Gpu> gpus() {
    return parts.gpus();
  }

  public List<Model> models() {
    return parts.models();
  }

  /** Those with a row in {@code providers.csv}. */
  public List<Provider> providers() {
    return parts.providers();
  }

  /** Current offers. */
  public List<Offer> offers() {
    return parts.offers();
  }

  /** Earlier observations, which are never ranked. Some may repeat current offers. */
  public List<Offer> history() {
    return parts.history();
  }

  public List<FlatPackage> packages() {
    return parts.packages();
  }

  public List<Credit> credits() {
    return parts.credits();
  }

  /** The canonical name of a variant, a family or a priced GPU, from any case or alias. */
  public Optional<String> gpuName(String typed) {
    return gpuIndex.find(typed);
  }

  /** As {@link #gpuName(String)}, where some names mean another GPU at this provider. */
  public Optional<String> gpuName(String typed, String provider) {
    String meant = providersGpuAliases.get(scopedKey(provider, typed));
    return meant == null ? gpuName(typed) : gpuName(meant).or(() -> Optional.of(meant));
  }

  /** Variants, families and priced names, sorted. */
  public Collection<String> gpuNames() {
    Stream<String> families =
        aliases(parts, Alias.Kind.GPU).stream()
            .flatMap(alias -> gpuName(alias.alias()).stream())
            .filter(name -> !variants(name).isEmpty());
    return Stream.concat(
            Stream.concat(gpusByName.keySet().stream(), families),
            used(parts, Offer::gpu, FlatPackage::gpu))
        .distinct()
        .sorted()
        .toList();
  }

  /**
   * One for a variant, several for a family (slowest first), none for a name that is only priced.
   */
  public List<Gpu> variants(String name) {
    return gpuName(name).stream()
        .flatMap(known -> gpuIndex.members(known).stream())
        .flatMap(member -> Stream.ofNullable(gpusByName.get(member)))
        .sorted(SLOWEST_FIRST)
        .toList();
  }

  /**
   * The variant to estimate with: of those that have the figures needed, the one with the lowest
   * dense BF16 rate, then the least memory, then the lowest bandwidth.
   */
  public Optional<Gpu> estimatedAs(String name, Predicate<Gpu> hasFigures) {
    return variants(name).stream().filter(hasFigures).findFirst();
  }

  /**
   * The names whose prices count as this GPU's: itself, and a family's variants and narrower
   * families.
   */
  public List<String> namesWithin(String gpu) {
    List<Gpu> variants = variants(gpu);
    String name = gpuName(gpu).orElse(gpu);
    return gpuNames().stream()
        .filter(
            other ->
                other.equals(name)
                    || (!variants(other).isEmpty() && variants.containsAll(variants(other))))
        .toList();
  }

  public Optional<Model> model(String typed) {
    return modelIndex.find(typed).map(modelsByName::get);
  }

  /** The canonical name of a listed or priced provider, from any case or alias. */
  public Optional<String> providerName(String typed) {
    return providerIndex.find(typed);
  }

  /** Listed and priced providers, sorted. */
  public Collection<String> providerNames() {
    return Stream.concat(
            providersByName.keySet().stream(), used(parts, Offer::provider, FlatPackage::provider))
        .distinct()
        .sorted()
        .toList();
  }

  /** An unlisted provider has an undeclared tie and unknown terms. */
  public Provider provider(String name) {
    Provider listed = providersByName.get(name);
    if (listed != null) {
      return listed;
    }
    String known = providerName(name).orElse(name);
    return providersByName.getOrDefault(known, Provider.unlisted(known));
  }

  /** The latest date of a current offer or package. */
  public Optional<LocalDate> newestObservation() {
    return Stream.concat(
            offers().stream().map(Offer::observedOn),
            packages().stream().map(FlatPackage::observedOn))
        .max(Comparator.naturalOrder());
  }

  /** The offer under this catalog's names for its provider and GPU. */
  public Offer canonical(Offer offer) {
    return offer.withNames(
        provider(offer.provider()).name(),
        gpuName(offer.gpu(), offer.provider()).orElse(offer.gpu()));
  }

  private FlatPackage canonical(FlatPackage lot) {
    return lot.withNames(
        provider(lot.provider()).name(), gpuName(lot.gpu(), lot.provider()).orElse(lot.gpu()));
  }

  private List<Offer> canonical(List<Offer> offers) {
    return offers.stream().map(this::canonical).distinct().sorted(Offer.ORDER).toList();
  }

  public Catalog withGpus(List<Gpu> gpus) {
    return new Catalog(
        new Parts(
            gpus,
            models(),
            providers(),
            offers(),
            history(),
            packages(),
            parts.aliases(),
            credits()));
  }

  public Catalog withModels(List<Model> models) {
    return new Catalog(
        new Parts(
            gpus(),
            models,
            providers(),
            offers(),
            history(),
            packages(),
            parts.aliases(),
            credits()));
  }

  public Catalog withProviders(List<Provider> providers) {
    return new Catalog(
        new Parts(
            gpus(),
            models(),
            providers,
            offers(),
            history(),
            packages(),
            parts.aliases(),
            credits()));
  }

  public Catalog withOffers(List<Offer> offers) {
    return withPrices(offers, history());
  }

  public Catalog withPackages(List<FlatPackage> packages) {
    return new Catalog(
        new Parts(
            gpus(),
            models(),
            providers(),
            offers(),
            history(),
            packages,
            parts.aliases(),
            credits()));
  }

  /** A copy with the other catalog's spellings and families. */
  public Catalog withAliasesOf(Catalog other) {
    return new Catalog(
        new Parts(
            gpus(),
            models(),
            providers(),
            offers(),
            history(),
            packages(),
            other.parts.aliases(),
            credits()));
  }

  Catalog withPrices(List<Offer> offers, List<Offer> history) {
    return new Catalog(
        new Parts(
            gpus(),
            models(),
            providers(),
            offers,
            history,
            packages(),
            parts.aliases(),
            credits()));
  }

  private List<String> scopedKey(String provider, String gpu) {
    return List.of(Names.key(providerName(provider).orElse(provider)), Names.key(gpu));
  }

  private static <T> Map<String, T> byName(List<T> values, Function<T, String> name) {
    return values.stream()
        .collect(Collectors.toMap(name, value -> value, (first, repeat) -> first, TreeMap::new));
  }

  private static List<Alias> aliases(Parts parts, Alias.Kind kind) {
    return parts.aliases().stream()
        .filter(alias -> alias.kind() == kind && alias.provider().isEmpty())
        .toList();
  }

  private static Stream<String> used(
      Parts parts, Function<Offer, String> ofOffer, Function<FlatPackage, String> ofPackage) {
    return Stream.concat(
        parts.offers().stream().map(ofOffer), parts.packages().stream().map(ofPackage));
  }
}
