package costlab.scenario.plan;

import static costlab.formula.Formulas.NOTHING;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.not;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.HOURS;
import static costlab.formula.Units.TRUTH;
import static costlab.formula.Units.USD;
import static costlab.formula.Units.USD_PER_GPU_HOUR;
import static costlab.formula.Units.USD_PER_HOUR;

import costlab.catalog.Catalog;
import costlab.catalog.Pricing;
import costlab.formula.Expr;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.input.Names;
import costlab.keys.Values;
import costlab.ranking.Calculation;
import costlab.ranking.CostModel;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Ranking;
import costlab.report.Figure;
import costlab.report.Source;
import costlab.report.Tag;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Billing;
import costlab.scenario.Context;
import costlab.scenario.Market;
import costlab.scenario.Price;
import costlab.scenario.Scenario;
import costlab.scenario.Sources;
import costlab.scenario.Wording;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * GPUs for some hours or all month, at the item's own price or at the catalog's best.
 *
 * @param offers every offer that could serve, by hourly price; one row for a price of its own
 */
record GpuTime(Line line, Step cost, Ranking offers, Context context) implements Item {
  private static final Input GPU_COUNT = PlanKeys.GPU_COUNT.input();
  private static final Input HOURS_USED = PlanKeys.HOURS_USED.input();
  private static final Input MONTH = PlanKeys.MONTH.input();
  private static final Input OWN_PRICE = input("own_price", "price", USD_PER_GPU_HOUR);
  private static final Input HAS_PROVIDER = input("has_provider", "it has a provider", TRUTH);
  private static final Billing BILLING = new Billing(GPU_COUNT);

  private static final Expr ALWAYS_ON = not(known(HOURS_USED));
  private static final Expr RESERVED = Price.IS_RESERVED;

  static final Step HOURLY =
      step(
              "usd_per_hour",
              "hourly price",
              USD_PER_HOUR,
              when(
                  known(OWN_PRICE),
                  GPU_COUNT.times(OWN_PRICE),
                  BILLING.instances.times(BILLING.instancePrice)))
          .noteWhen(
              BILLING.idleGpus.above(NOTHING),
              "This pays for {} that the item does not use.",
              BILLING.idleGpus);

  static final Step COST =
      step(
              "cost_usd",
              "cost",
              USD,
              HOURLY.times(
                  when(
                      ALWAYS_ON.or(RESERVED),
                      MONTH,
                      when(
                          HAS_PROVIDER.and(HOURS_USED.above(NOTHING)),
                          Billing.billedTime(HOURS_USED),
                          HOURS_USED))))
          .noteWhen(ALWAYS_ON, "An always-on machine is paid for every hour, busy or idle.")
          .noteWhen(
              RESERVED.and(not(ALWAYS_ON)),
              "A reserved price is paid all month, though the item uses {}.",
              HOURS_USED);

  /** By the hour and not by the month, so that changing the hours never changes the choice. */
  private static final CostModel CHOICE =
      CostModel.minimising(HOURLY)
          .tieBreaks(BILLING.instances)
          .also(COST)
          .tags(BILLING.tags())
          .tags(Price.TAGS)
          .build();

  static GpuTime of(Line line, Scenario scenario, double monthHours) {
    Values keys = line.keys();
    double hours = keys.get(PlanKeys.HOURS_OR_ALWAYS) instanceof Double given ? given : Double.NaN;
    Facts facts =
        Facts.builder()
            .put(GPU_COUNT, keys.get(PlanKeys.GPU_COUNT))
            .put(HOURS_USED, hours)
            .put(MONTH, monthHours)
            .put(OWN_PRICE, keys.number(PlanKeys.GPU_PRICE))
            .put(Billing.MODE.input(), "as-billed")
            .put(HAS_PROVIDER, keys.isStated(PlanKeys.PROVIDER) || !hasOwnPrice(keys))
            .build();
    Market market = new Market(scenario, Market.Needs.PRICES_ONLY);
    Calculation choice =
        hasOwnPrice(keys)
            ? Calculation.of(CHOICE, facts, List.of(), List.of(ownPrice(keys, scenario.catalog())))
            : Calculation.of(CHOICE, facts, List.of(), catalogOffers(keys, market))
                .adjustedBy(market.discounts());
    Step cost = line.sharing(MONTH, MONTH).outcome(COST, "");
    GpuTime item = new GpuTime(line, cost, choice.rank(), scenario.context());
    line.givenAllOf(item.chosen().map(Outcome::evaluation).orElseGet(choice::evaluation));
    if (!Double.isNaN(hours)) {
      line.offering(PlanKeys.HOURS_USED);
    }
    if (hasOwnPrice(keys)) {
      line.offering(PlanKeys.GPU_COUNT).offering(PlanKeys.GPU_PRICE, OWN_PRICE);
    }
    if (hours > monthHours) {
      scenario
          .problems()
          .warning(
              keys.location(PlanKeys.HOURS_USED),
              "%s is %s, which is more than a month; give hours on the clock, not GPU-hours"
                  .formatted(keys.path(PlanKeys.HOURS_USED), new Figure(hours, HOURS).plain()));
    }
    return item;
  }

  boolean isFromCatalog() {
    return !hasOwnPrice(line.keys());
  }

  /** The best offer at the item's provider, or at any where it names none. */
  Optional<Outcome> chosen() {
    String provider = Item.super.provider();
    return offers.best(row -> provider.isEmpty() || row.label(Option.PROVIDER).equals(provider));
  }

  @Override
  public String provider() {
    return chosen().map(row -> row.label(Option.PROVIDER)).orElseGet(Item.super::provider);
  }

  @Override
  public Text basis() {
    Values keys = line.keys();
    if (chosen().isEmpty()) {
      return Text.of(
          "The catalog has no {} offer of the {}{}; give the item a usd_per_gpu_hour.",
          keys.get(PlanKeys.PRICING),
          keys.text(PlanKeys.GPU),
          provider().isEmpty() ? Text.EMPTY : Text.of(" at {}", context.vendor(provider())));
    }
    Outcome row = chosen().orElseThrow();
    String gpu = row.label(Option.GPU);
    return Text.of(
        "{} {}, at {}.",
        gpu.isEmpty()
            ? Figure.of(GPU_COUNT, row.evaluation())
            : Text.of("{} × {}", Figure.number(row.value(GPU_COUNT)), gpu),
        row.holds(ALWAYS_ON)
            ? Text.of("always on")
            : Text.of("for {}", Figure.of(HOURS_USED, row.evaluation())),
        isFromCatalog()
            ? Text.of("{} for whole instances", Figure.of(HOURLY, row.evaluation()))
            : Text.of("a stated {}", Figure.of(OWN_PRICE, row.evaluation())));
  }

  @Override
  public List<Tag> tags() {
    return chosen().map(row -> tagsOf(row).tags()).orElse(List.of());
  }

  static Value.Tags tagsOf(Outcome row) {
    return Wording.tags(CHOICE.tags(), row.evaluation());
  }

  @Override
  public Optional<LocalDate> pricedOn() {
    return chosen()
        .filter(row -> isFromCatalog())
        .map(row -> LocalDate.parse(row.label(Option.OBSERVED_ON)));
  }

  @Override
  public List<Source> sources() {
    List<Source> sources =
        new ArrayList<>(
            Sources.credits(
                context.catalog(), offers.outcomes().stream().map(Outcome::option).toList()));
    if (!provider().isEmpty()) {
      String terms = context.catalog().provider(provider()).billingSource();
      sources.addAll(Metered.terms("Billing terms", context.vendor(provider()), terms));
    }
    return sources;
  }

  private static boolean hasOwnPrice(Values keys) {
    return keys.isStated(PlanKeys.GPU_PRICE);
  }

  private static List<Option> catalogOffers(Values keys, Market market) {
    List<String> gpus = market.namesOf(keys.text(PlanKeys.GPU));
    Pricing pricing =
        Names.choose(keys.get(PlanKeys.PRICING), List.of(Pricing.values()), Pricing::id);
    return market.options(pricing).stream()
        .filter(offer -> gpus.contains(offer.label(Option.GPU)))
        .toList();
  }

  private static Option ownPrice(Values keys, Catalog catalog) {
    String provider = keys.text(PlanKeys.PROVIDER);
    return Option.SOLE
        .with(Option.PROVIDER, provider)
        .with(Option.GPU, keys.text(PlanKeys.GPU))
        .with(Facts.builder().put(Price.PRICING, keys.get(PlanKeys.PRICING)).build())
        .with(provider.isEmpty() ? Facts.NONE : Price.termsOf(catalog.provider(provider)));
  }
}
