package costlab.scenario.plan;

import static costlab.formula.Formulas.input;
import static costlab.formula.Units.HOURS;

import costlab.catalog.Catalog;
import costlab.catalog.Pricing;
import costlab.catalog.UsualPrice;
import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.formula.Quantity;
import costlab.formula.Sentence;
import costlab.formula.Step;
import costlab.input.Problems;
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
import costlab.scenario.Context;
import costlab.scenario.Market;
import costlab.scenario.OlderPrice;
import costlab.scenario.Price;
import costlab.scenario.Scenario;
import costlab.scenario.Sources;
import costlab.scenario.UnaskedQuote;
import costlab.scenario.UnconfirmedPrice;
import costlab.scenario.Wording;
import costlab.sheet.FormulaSheet;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * GPUs for some hours or all month, at the item's own price or at the catalog's best.
 *
 * @param offers every offer that could serve, by hourly price; one row for a price of its own
 * @param quotes for reservations, where the item takes the catalog's price and names no pricing
 */
record GpuTime(Line line, Ranking offers, Ranking quotes, boolean isRegional, Context context)
    implements Item {
  private static final FormulaSheet SHEET = PlanSheets.GPU_TIME;
  private static final Input GPU_COUNT = SHEET.input("gpu_count");
  private static final Input HOURS_USED = SHEET.input("hours");
  private static final Input OWN_PRICE = SHEET.input("own_price");
  private static final double LONGEST_MONTH_HOURS = 31 * 24;
  private static final Facts WHOLE_MACHINE = Facts.of(SHEET.input("least_gpus_rented"), 8);
  private static final CostModel CHOICE = SHEET.model();

  static final Input MONTH = SHEET.input("hours_per_month");
  static final Step HOURLY = SHEET.step("usd_per_hour");
  static final Step COST = SHEET.step("cost_usd");

  /** All items have the plan's one length of month. */
  static final Map<String, Input> SHARED = Map.of(MONTH.name(), MONTH);

  static GpuTime of(Line line, Scenario scenario, double monthHours) {
    Values keys = line.keys;
    double hours = keys.get(PlanKeys.HOURS_OR_ALWAYS) instanceof Double given ? given : Double.NaN;
    Facts facts =
        Facts.builder()
            .putAll(Price.of(Pricing.parse(keys.get(PlanKeys.PRICING))))
            .put(GPU_COUNT, keys.get(PlanKeys.GPU_COUNT))
            .put(HOURS_USED, hours)
            .put(MONTH, monthHours)
            .put(
                SHEET.input("item_months"),
                Schedule.monthsRunning(keys, scenario.values().get(PlanKeys.MONTHS).intValue()))
            .put(SHEET.input("lab_hours_per_month"), scenario.context().policy().hoursPerMonth())
            .put(OWN_PRICE, keys.number(PlanKeys.GPU_PRICE))
            .put(
                SHEET.input("has_provider"), keys.isStated(PlanKeys.PROVIDER) || !hasOwnPrice(keys))
            .build();
    Market market = new Market(scenario, Market.Needs.PRICES_ONLY);
    Calculation choice =
        hasOwnPrice(keys)
            ? Calculation.of(CHOICE, facts, List.of(), List.of(ownPrice(keys, scenario.catalog())))
            : Calculation.of(CHOICE, facts, List.of(), catalogOffers(keys, market))
                .adjustedBy(market.discounts());
    boolean isRegional = !hasOwnPrice(keys) && scenario.values().isStated(Market.REGIONS);
    List<Option> quotes =
        hasOwnPrice(keys) || keys.isStated(PlanKeys.PRICING)
            ? List.of()
            : ofItsGpu(market.quotedReservations(), keys, market);
    GpuTime listed =
        new GpuTime(
            line, choice.rank(), choice.among(quotes).rank(), isRegional, scenario.context());
    GpuTime item = listed.withWholeMachines(choice);
    Evaluation offer = item.chosen().map(Outcome::evaluation).orElseGet(choice::evaluation);
    for (Quantity quantity : CHOICE.worksheet().quantities()) {
      if (quantity instanceof Input input && !Double.isNaN(offer.value(input))) {
        line.given(input.name(), offer.value(input));
      }
    }
    if (!Double.isNaN(hours)) {
      line.offering(PlanKeys.HOURS_USED);
    }
    if (hasOwnPrice(keys)) {
      line.offering(PlanKeys.GPU_COUNT).offering(PlanKeys.GPU_PRICE, OWN_PRICE.name());
    }
    questionSlips(line, scenario, hours, monthHours);
    return item;
  }

  private static void questionSlips(Line line, Scenario scenario, double hours, double monthHours) {
    Values keys = line.keys;
    Problems problems = scenario.problems();
    if (hours > monthHours) {
      problems.warning(
          keys.location(PlanKeys.HOURS_USED),
          keys.path(PlanKeys.HOURS_USED)
              + " is "
              + new Figure(hours, HOURS).plain()
              + ", which is more than a month; give hours on the clock, not GPU-hours");
    }
    if (hours > Math.max(monthHours, LONGEST_MONTH_HOURS)) {
      problems.tellReaders(
          line.name
              + " has more hours than the month. If they are GPU-hours, its cost is too high.");
    }
    if (hasOwnPrice(keys)
        && UsualPrice.of(keys.text(PlanKeys.GPU), scenario.catalog())
            .isFarBelow(keys.get(PlanKeys.GPU_PRICE))) {
      problems.slip(
          keys.location(PlanKeys.GPU_PRICE),
          keys.path(PlanKeys.GPU_PRICE)
              + " is over four times the usual price; check that it is for one GPU",
          "The price of "
              + line.name
              + " is over four times the usual one. If it is for a whole machine, its cost is too high.");
    }
  }

  /** A price for one GPU is passed over below 8, yet all 8 may cost less than what is chosen. */
  private GpuTime withWholeMachines(Calculation choice) {
    double hourly = chosen().map(Outcome::objective).orElse(Double.NaN);
    Set<Option> cheaperWhole =
        offers.outcomes().stream()
            .filter(row -> row.value(SHEET.step("whole_machine_usd_per_hour")) < hourly)
            .map(Outcome::option)
            .collect(Collectors.toSet());
    List<Option> all =
        choice.options().stream()
            .map(offer -> cheaperWhole.contains(offer) ? offer.with(WHOLE_MACHINE) : offer)
            .toList();
    return cheaperWhole.isEmpty()
        ? this
        : new GpuTime(line, choice.among(all).rank(), quotes, isRegional, context);
  }

  boolean isFromCatalog() {
    return !hasOwnPrice(line.keys);
  }

  /** The best offer at the item's provider, or at any where it names none. */
  Optional<Outcome> chosen() {
    return offers.best(this::isAtItsProvider);
  }

  /** The best offer on several machines, where keeping to one costs far more in idle GPUs. */
  Optional<Outcome> cheaperApart() {
    return chosen()
        .filter(row -> row.holds(SHEET.formula("is_mostly_idle")))
        .flatMap(
            whole ->
                offers
                    .best(row -> isAtItsProvider(row) && row.holds(SHEET.formula("is_apart")))
                    .filter(apart -> apart.value(COST) < whole.value(COST)));
  }

  /** Where much of what is paid for stands idle. */
  Optional<Text> idleGpus(Wording wording) {
    Sentence phrase = SHEET.phrase("pays_for_idle_gpus");
    return chosen()
        .filter(row -> row.holds(phrase.condition()))
        .map(row -> Text.of("For {}: {}", name(), wording.say(phrase, row)));
  }

  Optional<Outcome> cheaperQuote() {
    return chosen()
        .flatMap(
            taken ->
                quotes
                    .best(this::isAtItsProvider)
                    .filter(
                        quote ->
                            UnaskedQuote.beats(quote, taken, SHEET.step("in_whole_terms_usd"))));
  }

  /** The offer that would be chosen if no price were unconfirmed. */
  Optional<Outcome> bestConfirmed() {
    return offers.best(row -> isAtItsProvider(row) && !UnconfirmedPrice.isIn(row));
  }

  List<OlderPrice> olderPrices() {
    return OlderPrice.among(
        offers.outcomes().stream().filter(this::isAtItsProvider).toList(), CHOICE);
  }

  private boolean isAtItsProvider(Outcome row) {
    String provider = Item.super.provider();
    return provider.isEmpty() || row.label(Option.PROVIDER).equals(provider);
  }

  @Override
  public String provider() {
    return chosen().map(row -> row.label(Option.PROVIDER)).orElseGet(Item.super::provider);
  }

  @Override
  public Text basis() {
    Values keys = line.keys;
    if (chosen().isEmpty()) {
      return Text.of(
          "The catalog has no {} offer of the {}{}{}; give the item another pricing, or a usd_per_gpu_hour.",
          keys.get(PlanKeys.PRICING),
          keys.text(PlanKeys.GPU),
          provider().isEmpty() ? Text.EMPTY : Text.of(" at {}", context.vendor(provider())),
          isRegional ? " in the plan's regions" : "");
    }
    Outcome row = chosen().orElseThrow();
    String gpu = row.label(Option.GPU);
    return Text.of(
        "{} {}, at {}.",
        gpu.isEmpty()
            ? Figure.of(GPU_COUNT, row.evaluation())
            : Text.of("{} × {}", Figure.number(row.value(GPU_COUNT)), gpu),
        row.holds(SHEET.formula("always_on"))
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

  Value.Tags tagsOf(Outcome row) {
    return Wording.tags(CHOICE.tags(), row.evaluation(), context.policy().money());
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
    return ofItsGpu(market.options(Pricing.parse(keys.get(PlanKeys.PRICING))), keys, market);
  }

  private static List<Option> ofItsGpu(List<Option> offers, Values keys, Market market) {
    List<String> gpus = market.namesOf(keys.text(PlanKeys.GPU));
    return offers.stream().filter(offer -> gpus.contains(offer.label(Option.GPU))).toList();
  }

  private static Option ownPrice(Values keys, Catalog catalog) {
    String provider = keys.text(PlanKeys.PROVIDER);
    return Option.SOLE
        .with(Option.PROVIDER, provider)
        .with(Option.GPU, keys.text(PlanKeys.GPU))
        .with(provider.isEmpty() ? Facts.NONE : Price.termsOf(catalog.provider(provider)));
  }
}
