package costlab.catalog;

import costlab.input.DateOrder;
import costlab.input.LabFiles;
import costlab.input.Problems;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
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
  public static final String MACHINES = "data/machines.csv";
  public static final String PROVIDERS = "data/providers.csv";
  public static final String ALIASES = "data/aliases.csv";
  public static final String PACKAGES = "data/packages.csv";
  public static final String API_PRICES = "data/api-prices.csv";
  public static final String TUNING_PRICES = "data/tuning-prices.csv";
  public static final String CREDITS = "data/credits.csv";
  public static final String PRICES = "data/prices";
  public static final String PRICE_HISTORY = "data/price-history";

  private static final Comparator<Gpu> SLOWEST_FIRST =
      Comparator.comparingDouble(Gpu::bf16Tflops)
          .thenComparingDouble(Gpu::vramGb)
          .thenComparingDouble(Gpu::memoryGbPerS)
          .thenComparing(Gpu::name);

  private final CatalogRows rows;
  private final CatalogNames names;
  private final Machines machines;
  private final Map<String, Gpu> gpusByName;
  private final Map<String, Model> modelsByName;
  private final Map<String, Provider> providersByName;
  private final Optional<LocalDate> newestObservation;

  Catalog(CatalogRows typed, Machines machines) {
    this.machines = machines;
    names = new CatalogNames(typed);
    gpusByName = byName(typed.gpus(), Gpu::name);
    modelsByName = byName(typed.models(), Model::name);
    providersByName = byName(typed.providers(), Provider::name);
    rows =
        new CatalogRows(
            List.copyOf(gpusByName.values()),
            List.copyOf(modelsByName.values()),
            List.copyOf(providersByName.values()),
            inOrder(typed.offers()),
            inOrder(typed.history()),
            typed.packages().stream()
                .map(names::canonical)
                .distinct()
                .sorted(FlatPackage.ORDER)
                .toList(),
            typed.tokenPrices().current(names),
            typed.aliases(),
            List.copyOf(byName(typed.credits(), Credit::via).values()),
            typed.regions());
    newestObservation = findNewestObservation();
  }

  /**
   * Reads what it can: a row with an error is recorded and left out. Doubtful prices are warned of.
   */
  public static Catalog read(LabFiles lab, DateOrder dateOrder, Problems problems) {
    CatalogReader reader = new CatalogReader(lab, dateOrder, problems);
    return reader.audit(reader.read(true, true));
  }

  /** Like {@link #read}, without the files of earlier prices, which no estimate uses. */
  public static Catalog readCurrent(LabFiles lab, DateOrder dateOrder, Problems problems) {
    CatalogReader reader = new CatalogReader(lab, dateOrder, problems);
    return reader.flagDoubts(reader.read(true, false));
  }

  /** Like {@link #read}, for a lab that may have no prices yet. */
  public static Catalog readForImport(LabFiles lab, DateOrder dateOrder, Problems problems) {
    return new CatalogReader(lab, dateOrder, problems).read(false, true);
  }

  public List<Gpu> gpus() {
    return rows.gpus();
  }

  public List<Model> models() {
    return rows.models();
  }

  /** Those with a row in {@code providers.csv}. */
  public List<Provider> providers() {
    return rows.providers();
  }

  /** Current offers. */
  public List<Offer> offers() {
    return rows.offers();
  }

  /** Earlier observations, which are never ranked. Some may repeat current offers. */
  public List<Offer> history() {
    return rows.history();
  }

  public List<FlatPackage> packages() {
    return rows.packages();
  }

  public TokenPrices tokenPrices() {
    return rows.tokenPrices();
  }

  /** The other spellings of each GPU, provider and model that has any. */
  public Map<String, List<String>> spellings() {
    return rows.aliases().stream()
        .collect(
            Collectors.groupingBy(
                Alias::name, Collectors.mapping(Alias::alias, Collectors.toList())));
  }

  public Regions regions() {
    return rows.regions();
  }

  public List<Credit> credits() {
    return rows.credits();
  }

  /** The canonical name of a variant, a family or a priced GPU, from any case or alias. */
  public Optional<String> gpuName(String typed) {
    return names.gpu(typed);
  }

  /** As {@link #gpuName(String)}, where some names mean another GPU at this provider. */
  public Optional<String> gpuName(String typed, String provider) {
    return names.gpu(typed, provider);
  }

  /** Variants, families and priced names, sorted. */
  public Collection<String> gpuNames() {
    Stream<String> families =
        rows.aliasesOf(Alias.NameOf.GPU).stream()
            .flatMap(alias -> gpuName(alias.alias()).stream())
            .filter(name -> !variants(name).isEmpty());
    return Stream.concat(Stream.concat(gpusByName.keySet().stream(), families), rows.pricedGpus())
        .distinct()
        .sorted()
        .toList();
  }

  /**
   * One for a variant, several for a family (slowest first), none for a name that is only priced.
   */
  public List<Gpu> variants(String name) {
    return gpuName(name).stream()
        .flatMap(known -> names.gpus.members(known).stream())
        .filter(gpusByName::containsKey)
        .map(gpusByName::get)
        .sorted(SLOWEST_FIRST)
        .toList();
  }

  /**
   * The slowest variant that has the figures needed. BF16 rate decides, then memory, then
   * bandwidth.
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
        .filter(other -> other.equals(name) || liesWithin(variants(other), variants))
        .toList();
  }

  private static boolean liesWithin(List<Gpu> some, List<Gpu> all) {
    return !some.isEmpty() && all.containsAll(some);
  }

  public Machine machine(Offer offer) {
    return machines.of(offer, names);
  }

  public Optional<Model> model(String typed) {
    return names.models.find(typed).map(modelsByName::get);
  }

  /** The canonical name of a listed or priced provider, from any case or alias. */
  public Optional<String> providerName(String typed) {
    return names.providers.find(typed);
  }

  /** Listed and priced providers, sorted. */
  public Collection<String> providerNames() {
    return Stream.concat(providersByName.keySet().stream(), rows.pricedProviders())
        .distinct()
        .sorted()
        .toList();
  }

  /** Those that have a price by the token, and none for a GPU. */
  public Set<String> tokenOnlyProviders() {
    Set<String> providers = new TreeSet<>(tokenPrices().providers().toList());
    rows.gpuProviders().forEach(providers::remove);
    return providers;
  }

  /** An unlisted provider has an undeclared tie and unknown terms. */
  public Provider provider(String name) {
    Provider listed = providersByName.get(name);
    if (listed != null) {
      return listed;
    }
    String known = names.provider(name);
    return providersByName.getOrDefault(known, Provider.unlisted(known));
  }

  /** The latest date of a current offer or package. A quote counts only where there is no other. */
  public Optional<LocalDate> newestObservation() {
    return newestObservation;
  }

  private Optional<LocalDate> findNewestObservation() {
    return Stream.concat(
            offers().stream().filter(offer -> !offer.isQuote()).map(Offer::observedOn),
            packages().stream().map(FlatPackage::observedOn))
        .max(Comparator.naturalOrder())
        .or(() -> offers().stream().map(Offer::observedOn).max(Comparator.naturalOrder()));
  }

  /** The offer under this catalog's names for its provider and GPU. */
  public Offer canonical(Offer offer) {
    return names.canonical(offer);
  }

  TuningPrice canonical(TuningPrice price) {
    return names.canonical(price);
  }

  public ApiPrice canonical(ApiPrice price) {
    return names.canonical(price);
  }

  public Catalog withGpus(List<Gpu> gpus) {
    return new Catalog(rows.withGpus(gpus), machines);
  }

  public Catalog withModels(List<Model> models) {
    return new Catalog(rows.withModels(models), machines);
  }

  public Catalog withProviders(List<Provider> providers) {
    return new Catalog(rows.withProviders(providers), machines);
  }

  public Catalog withOffers(List<Offer> offers) {
    return withPrices(offers, history());
  }

  public Catalog withPackages(List<FlatPackage> packages) {
    return new Catalog(rows.withPackages(packages), machines);
  }

  /** A copy with the other catalog's spellings, families and regions. */
  public Catalog withNamesOf(Catalog other) {
    return new Catalog(rows.withNames(other.rows.aliases(), other.regions()), machines);
  }

  public Catalog withMachinesOf(Catalog other) {
    return new Catalog(rows, other.machines);
  }

  public boolean hasMachinesOf(Catalog other) {
    return machines.equals(other.machines);
  }

  Catalog withPrices(List<Offer> offers, List<Offer> history) {
    return new Catalog(rows.withPrices(offers, history), machines);
  }

  private List<Offer> inOrder(List<Offer> offers) {
    return offers.stream().map(names::canonical).distinct().sorted(Offer.ORDER).toList();
  }

  private static <T> Map<String, T> byName(List<T> values, Function<T, String> name) {
    return values.stream()
        .collect(Collectors.toMap(name, value -> value, (first, repeat) -> first, TreeMap::new));
  }
}
