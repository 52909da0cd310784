package costlab.scenario;

import costlab.catalog.Catalog;
import costlab.catalog.Gpu;
import costlab.catalog.Offer;
import costlab.catalog.Pricing;
import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.formula.Input;
import costlab.formula.Range;
import costlab.formula.Units;
import costlab.keys.Key;
import costlab.keys.ListType;
import costlab.keys.MapType;
import costlab.keys.NameType;
import costlab.keys.NumberType;
import costlab.keys.Values;
import costlab.ranking.Adjustment;
import costlab.ranking.Calculation;
import costlab.ranking.CostModel;
import costlab.ranking.Labels;
import costlab.ranking.Option;
import costlab.report.CostPeriod;
import costlab.report.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The catalog's offers as one scenario sees them: narrowed by its keys, and ready to rank. */
public final class Market {
  public static final Key<List<String>> GPUS =
      Key.of(
          "gpus",
          new ListType<>(NameType.GPU),
          "Rank only these GPUs. A family stands for all its variants.");
  public static final Key<List<String>> PROVIDERS =
      Key.of("providers", new ListType<>(NameType.PROVIDER), "Rank only these providers.");
  public static final Key<List<String>> PRICING =
      Key.of(
              "pricing",
              new ListType<>(Price.PRICING_TYPE),
              "The kinds of price to rank. A reservation of another term is written as reserved-6m.")
          .byDefault("on-demand");
  public static final Key<List<String>> REGIONS =
      Key.of(
          "regions",
          new ListType<>(NameType.REGION),
          "Rank only offers in these regions, or in areas such as EU; one with no known region is left out.");
  public static final Key<String> FEATURED_GPU =
      Key.of(
          "featured_gpu",
          NameType.GPU,
          "The GPU for the worked steps and the what-ifs, in place of the headline's.");
  public static final Key<Map<String, Double>> DISCOUNT =
      Key.of(
          "discount",
          new MapType<>(
              NameType.PROVIDER, new NumberType(Units.SHARE, Range.SHARE_OR_ZERO.upTo(0.99))),
          "Negotiated discounts off list prices, by provider.");

  public static final Key<Values> OWN_PRICE = OwnPrice.KEY;

  /** The keys that narrow the offers for a GPU. */
  public static final List<Key<?>> OFFER_KEYS = List.of(PROVIDERS, PRICING, REGIONS, DISCOUNT);

  /** Those, and the keys of a kind that compares all GPUs. */
  public static final List<Key<?>> KEYS =
      List.of(GPUS, FEATURED_GPU, PROVIDERS, PRICING, REGIONS, DISCOUNT, OWN_PRICE);

  /** What a kind asks of a GPU. Make each once, since options are shared by those with the same. */
  public record Needs(Predicate<Gpu> figures, BiFunction<Context, Gpu, Facts> ownFacts) {
    /** For kinds that take only prices from the catalog. */
    public static final Needs PRICES_ONLY = new Needs(gpu -> true, (context, gpu) -> Facts.NONE);
  }

  private record AllOffers(Needs needs, boolean forOneJob) {}

  private record Narrowed(
      Needs needs,
      boolean forOneJob,
      List<String> pricing,
      List<String> providers,
      List<String> regions) {}

  private final Context context;
  private final Values values;
  private final Needs needs;
  private final boolean forOneJob;

  public Market(Scenario scenario, Needs needs) {
    this.context = scenario.context();
    this.values = scenario.values();
    this.needs = needs;
    OwnPrice.check(scenario);
    this.forOneJob = scenario.heading().period() == CostPeriod.JOB;
  }

  /** The scenario's fields and discounts over these offers, narrowed to its GPUs. */
  public Calculation calculation(CostModel model, Facts facts, List<Adjustment> adjustments) {
    List<String> gpus =
        values.list(GPUS).stream()
            .flatMap(name -> namesOf(context, name).stream())
            .distinct()
            .toList();
    return Calculation.of(model, facts, values.fields(), options())
        .adjustedBy(Stream.concat(discounts().stream(), adjustments.stream()).toList())
        .narrowedTo(gpus, values.text(FEATURED_GPU));
  }

  /** The {@link #listed} offers, and any own price. */
  public List<Option> options() {
    return values.isStated(OWN_PRICE)
        ? Stream.concat(listed().stream(), ownPrice()).toList()
        : listed();
  }

  /** One option for each offer, whatever its GPU. Their group is provider, GPU and pricing. */
  public List<Option> listed() {
    return options(pricing(), values.list(REGIONS));
  }

  public Stream<Option> ownPrice() {
    return OwnPrice.of(values, context.policy().asOf()).stream()
        .map(own -> option(own, new HashMap<>()));
  }

  /** The listed offers at another kind of price. */
  public List<Option> options(Pricing pricing) {
    return options(List.of(pricing.id()), values.list(REGIONS));
  }

  /** The quotes for a reservation, where the scenario leaves its pricing at the default. */
  public List<Option> unaskedQuotes() {
    return values.isStated(PRICING) ? List.of() : quotedReservations();
  }

  /** Whatever the scenario's pricing. */
  public List<Option> quotedReservations() {
    record QuotedTerms() {}
    List<String> terms =
        context.shared(
            new QuotedTerms(),
            () ->
                context.catalog().offers().stream()
                    .filter(offer -> offer.isQuote() && offer.pricing().months() > 0)
                    .map(offer -> offer.pricing().id())
                    .distinct()
                    .toList());
    return options(terms, values.list(REGIONS)).stream().filter(Price::isQuote).toList();
  }

  /** The listed offers and any own price, of one kind. */
  public List<Option> withOwnPrice(Pricing pricing) {
    return Stream.concat(
            options(pricing).stream(),
            ownPrice().filter(own -> own.label(Option.PRICING).equals(pricing.id())))
        .toList();
  }

  public List<String> pricing() {
    return values.find(PRICING).orElse(List.of(Pricing.ON_DEMAND.id())).stream()
        .map(id -> id.matches(Pricing.ANY_TERM) ? Pricing.parse(id).id() : id)
        .toList();
  }

  /** The names under which a GPU is priced: itself and, for a family, all that lie within it. */
  public static List<String> namesOf(Context context, String gpu) {
    record Within(String gpu) {}
    return context.shared(new Within(gpu), () -> context.catalog().namesWithin(gpu));
  }

  public List<String> namesOf(String gpu) {
    return namesOf(context, gpu);
  }

  /** Fields for the offers of each GPU. A variant's own come last, and so override its family's. */
  public List<Adjustment> adjustments(Map<String, List<Field>> byGpu) {
    return byGpu.entrySet().stream()
        .sorted(Comparator.comparingInt(entry -> -namesOf(entry.getKey()).size()))
        .flatMap(
            entry ->
                namesOf(entry.getKey()).stream()
                    .map(name -> new Adjustment(Option.GPU, name, entry.getValue())))
        .toList();
  }

  public List<Adjustment> discounts() {
    List<Adjustment> discounts = new ArrayList<>();
    values
        .map(DISCOUNT)
        .forEach(
            (provider, share) -> {
              Input input =
                  new Input(
                      Price.DISCOUNT.name(), "discount at " + provider, Units.SHARE, List.of());
              Field field =
                  new Field(
                      DISCOUNT.name() + "." + provider,
                      input,
                      Range.SHARE_OR_ZERO.upTo(0.99),
                      share,
                      true);
              discounts.add(new Adjustment(Option.PROVIDER, provider, List.of(field)));
            });
    return discounts;
  }

  public boolean isNarrowed() {
    return values.isStated(PROVIDERS) || values.isStated(REGIONS);
  }

  /** Without this, the lowest of a few chosen prices would pass for the lowest of all. */
  public Text narrowing() {
    return isNarrowed()
        ? Text.of("The scenario limits the providers or regions, so others may be cheaper.")
        : Text.EMPTY;
  }

  /** Says what the scenario's filters keep out of its ranking; empty where it has none. */
  public Text leftOut(Calculation calculation) {
    if (values.list(REGIONS).isEmpty()) {
      return narrowing();
    }
    Stream<Option> anywhere = options(pricing(), List.of()).stream().filter(calculation::ranks);
    return narrowing()
        .then(UnplacedOffers.among(anywhere, values.list(REGIONS), context.catalog().regions()));
  }

  private List<Option> options(List<String> pricing, List<String> regions) {
    List<String> providers = values.list(PROVIDERS);
    return context.shared(
        new Narrowed(needs, forOneJob, pricing, providers, regions),
        () ->
            all().stream()
                .filter(option -> pricing.contains(option.label(Option.PRICING)))
                .filter(
                    option ->
                        providers.isEmpty() || providers.contains(option.label(Option.PROVIDER)))
                .filter(
                    option ->
                        regions.isEmpty()
                            || context
                                .catalog()
                                .regions()
                                .isInAny(option.label(Option.REGION), regions))
                .toList());
  }

  private List<Option> all() {
    return context.shared(
        new AllOffers(needs, forOneJob),
        () -> {
          Map<Gpu, Facts> specs = new HashMap<>();
          return context.catalog().offers().stream().map(offer -> option(offer, specs)).toList();
        });
  }

  private Option option(Offer offer, Map<Gpu, Facts> specs) {
    Catalog catalog = context.catalog();
    Policy policy = context.policy();
    // A family with no usable variant still takes one, so that its exclusion has the right reason.
    Optional<Gpu> gpu =
        catalog
            .estimatedAs(offer.gpu(), needs.figures().and(policy::admits))
            .or(() -> catalog.estimatedAs(offer.gpu(), needs.figures()))
            .or(() -> catalog.estimatedAs(offer.gpu(), any -> true));
    boolean family = catalog.variants(offer.gpu()).size() > 1 && !needs.equals(Needs.PRICES_ONLY);
    Labels labels =
        Labels.NONE
            .with(Option.PROVIDER, offer.provider())
            .with(Option.GPU, offer.gpu())
            .with(Option.ESTIMATED_AS, family ? gpu.orElseThrow().name() : "")
            .with(Option.PRICING, offer.pricing().id())
            .with(Option.INSTANCE, offer.instance())
            .with(Option.REGION, offer.region())
            .with(Option.OBSERVED_ON, offer.observedOn().toString())
            .with(Option.SOURCE, offer.source().isEmpty() ? offer.via() : offer.source())
            .with(Option.VIA, offer.via())
            .with(Price.CONDITIONS, Price.conditions(offer, policy.asOf()));
    Facts hardware =
        gpu.map(variant -> specs.computeIfAbsent(variant, this::facts)).orElse(Facts.NONE);
    // A quote has a row of its own, beside its provider's list price.
    return new Option(
        String.join("\n", offer.provider(), offer.gpu(), offer.pricing().id())
            + (offer.isQuote() ? "\nquote" : ""),
        labels,
        List.of(
            hardware,
            Specs.of(catalog.machine(offer)),
            Price.of(offer, catalog.provider(offer.provider()), policy, family, forOneJob)));
  }

  private Facts facts(Gpu gpu) {
    return Facts.builder()
        .putAll(Specs.of(gpu, context.policy()))
        .putAll(needs.ownFacts().apply(context, gpu))
        .build();
  }
}
