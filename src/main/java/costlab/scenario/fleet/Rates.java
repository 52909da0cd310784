package costlab.scenario.fleet;

import static costlab.formula.Units.GPUS;
import static costlab.scenario.fleet.Fleet.SHEET;

import costlab.catalog.Pricing;
import costlab.catalog.UsualPrice;
import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.formula.Input;
import costlab.formula.Numbers;
import costlab.formula.Range;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Severity;
import costlab.keys.Values;
import costlab.ranking.Calculation;
import costlab.ranking.CostModel;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Ranking;
import costlab.scenario.Market;
import costlab.scenario.OlderPrice;
import costlab.scenario.Price;
import costlab.scenario.Scenario;
import costlab.scenario.Sources;
import costlab.scenario.Wording;
import costlab.sheet.FormulaSheet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The prices that a fleet is planned on: the scenario's own, and else the catalog's best. */
final class Rates {
  static final FormulaSheet PRICES = FormulaSheet.named("fleet/prices");
  private static final CostModel LOWEST_PRICE = PRICES.model();

  private final Scenario scenario;
  private final Problems problems;
  private final Market market;
  private final List<Field> fields = new ArrayList<>();
  private final List<Outcome> quoted = new ArrayList<>();
  private final List<OlderPrice> older = new ArrayList<>();
  private final List<Option> offers = new ArrayList<>();
  private final Map<Pricing, Outcome> ruledOut = new LinkedHashMap<>();

  Rates(Scenario scenario) {
    this.scenario = scenario;
    this.problems = scenario.problems();
    this.market = new Market(scenario, Market.Needs.PRICES_ONLY);
    scenario.problems().throwIfErrors();
    for (String pricing : market.pricing()) {
      if (FleetKeys.PRICINGS.stream().noneMatch(kind -> kind.id().equals(pricing))) {
        scenario.error(
            Market.PRICING,
            "a fleet has no place for "
                + pricing
                + " prices; use on-demand, reserved-1y, reserved-3y or spot");
      }
    }
    FleetKeys.PRICINGS.forEach(this::find);
  }

  /** One field for each kind of price that is known. */
  List<Field> fields() {
    return fields;
  }

  /** Of unknown value, so that a what-if may still name a price that has been ruled out. */
  List<Field> unusedFields() {
    return ruledOut.keySet().stream()
        .map(pricing -> new Field(path(pricing), input(pricing), Range.POSITIVE, Double.NaN, false))
        .toList();
  }

  /** NaN where there is none, which is an error. */
  double onDemand() {
    return price(Pricing.ON_DEMAND).orElse(Double.NaN);
  }

  /** Such as reserved_1y_usd_per_gpu_hour. */
  static Input input(Pricing pricing) {
    return SHEET.input(pricing.id().replace('-', '_') + "_usd_per_gpu_hour");
  }

  boolean has(Pricing pricing) {
    return price(pricing).isPresent();
  }

  /** The on-demand price of one smaller GPU; NaN, with an error, where there is none. */
  double smaller(Values lever) {
    String gpu = lever.get(LeverKeys.SMALLER_GPU);
    Optional<Double> price =
        lever
            .find(LeverKeys.SMALLER_PRICE)
            .map(usd -> stated(gpu, Pricing.ON_DEMAND, usd))
            .or(() -> Ranking.best(ranked(gpu, Pricing.ON_DEMAND, 1)).map(this::take));
    if (price.isEmpty()) {
      problems.error(
          lever.location(LeverKeys.SMALLER_GPU),
          "the catalog has no on-demand offer for one "
              + gpu
              + "; add "
              + lever.path(LeverKeys.SMALLER_PRICE)
              + (market.isNarrowed() ? ", or widen providers or regions" : ""));
    }
    return price.orElse(Double.NaN);
  }

  /** Call it once every price has been asked for. */
  PricesUsed used(Planner planner) {
    Optional<Outcome> lower =
        LowerPrice.best(
            FleetKeys.PRICINGS.stream().flatMap(pricing -> lower(pricing).stream()).toList(),
            planner);
    return new PricesUsed(
        List.copyOf(quoted),
        quoted.stream().limit(fields.size()).filter(row -> offers.contains(row.option())).toList(),
        List.copyOf(ruledOut.values()),
        List.copyOf(older),
        lower,
        Sources.credits(
            scenario.catalog(),
            Stream.concat(offers.stream(), lower.stream().map(Outcome::option)).toList()),
        market.narrowing(),
        new Wording(scenario.context(), LOWEST_PRICE));
  }

  private Optional<LowerPrice> lower(Pricing pricing) {
    Values values = scenario.values();
    // A scenario that says nothing of prices has not chosen to do without a reservation.
    boolean isOverlooked =
        pricing.months() > 0
            && !values.isStated(Market.PRICING)
            && !values.isStated(FleetKeys.PRICES);
    if (own(pricing).isPresent() || !(isWanted(pricing) || isOverlooked)) {
      return Optional.empty();
    }
    double used = price(pricing).orElse(onDemand());
    return Ranking.best(ranked(values.get(FleetKeys.GPU), pricing, Double.NaN))
        .filter(row -> !row.isPassedOver() && row.objective() < used)
        .map(row -> new LowerPrice(pricing, row, isWanted(pricing)));
  }

  private Optional<Double> price(Pricing pricing) {
    return fields.stream()
        .filter(field -> field.input().equals(input(pricing)))
        .map(Field::value)
        .findFirst();
  }

  private static String path(Pricing pricing) {
    return FleetKeys.PRICES.name() + "." + pricing.id();
  }

  private Optional<Double> own(Pricing pricing) {
    return scenario
        .values()
        .find(FleetKeys.PRICES)
        .flatMap(prices -> prices.find(FleetKeys.price(pricing)));
  }

  /** The catalog's, where the scenario asks for that kind and gives no price of its own. */
  private List<Outcome> ranked(Pricing pricing) {
    Values values = scenario.values();
    return own(pricing).isEmpty() && isWanted(pricing)
        ? ranked(values.get(FleetKeys.GPU), pricing, values.get(FleetKeys.INSTANCE_GPUS))
        : List.of();
  }

  private boolean isWanted(Pricing pricing) {
    return pricing == Pricing.ON_DEMAND || market.pricing().contains(pricing.id());
  }

  private boolean isSurer(Pricing pricing, Outcome than) {
    return own(pricing).isPresent()
        || Ranking.best(ranked(pricing)).filter(row -> row.penalty() < than.penalty()).isPresent();
  }

  private void find(Pricing pricing) {
    Values values = scenario.values();
    String gpu = values.get(FleetKeys.GPU);
    String path = path(pricing);
    boolean needed = pricing == Pricing.ON_DEMAND;
    Optional<Double> own = own(pricing);
    if (own.isEmpty() && !isWanted(pricing)) {
      return;
    }
    double instance = values.get(FleetKeys.INSTANCE_GPUS);
    if (own.filter(usd -> UsualPrice.of(gpu, scenario.catalog()).isFarBelow(usd)).isPresent()) {
      problems.tellReaders(
          "A price is over four times the usual one for a GPU, and may be for a whole instance.");
      if (instance > 1) {
        problems.warning(
            values.location(FleetKeys.PRICES),
            path
                + " is over four times the catalog's usual rate for one GPU; if it is for an"
                + " instance, divide it by instance_gpus");
      }
    }
    List<Outcome> ranked = ranked(pricing);
    Optional<Outcome> offer = Ranking.best(ranked);
    // On demand comes first, and nobody would commit to more than that costs.
    OlderPrice.among(ranked, LOWEST_PRICE).stream()
        .filter(price -> needed || price.row().objective() < onDemand())
        .forEach(older::add);
    // Nobody should commit at a price that is ruled out while a surer one is left.
    if (pricing.months() > 0
        && offer.filter(Outcome::isPassedOver).isPresent()
        && Stream.of(Pricing.ON_DEMAND, Pricing.RESERVED_1Y, Pricing.RESERVED_3Y)
            .anyMatch(other -> isSurer(other, offer.orElseThrow()))) {
      ruledOut.put(pricing, offer.orElseThrow());
      return;
    }
    Optional<Double> usd =
        own.map(price -> stated(gpu, pricing, price)).or(() -> offer.map(this::take));
    if (usd.isPresent()) {
      fields.add(new Field(path, input(pricing), Range.POSITIVE, usd.get(), own.isPresent()));
      return;
    }
    problems.add(
        new Problem(
            needed ? Severity.ERROR : Severity.WARNING,
            values.location(needed ? FleetKeys.GPU : Market.PRICING),
            "the catalog has no "
                + pricing.id()
                + " offer for "
                + gpu
                + " in instances of "
                + Numbers.withUnit(instance, GPUS, Numbers.OPERAND)
                + "; add "
                + path
                + ", or change instance_gpus, providers or regions"));
  }

  private double stated(String gpu, Pricing pricing, double usd) {
    Facts facts =
        Facts.builder()
            .putAll(Price.of(pricing))
            .put(Price.LISTED, usd)
            .put(Price.LISTED_GPUS, 1)
            .build();
    Option option =
        Option.SOLE
            .with(Option.PRICING, pricing.id())
            .with(Option.GPU, gpu)
            .with(Option.SOURCE, "this scenario");
    quoted.add(new Outcome(option, LOWEST_PRICE.worksheet().evaluate(facts), usd, 0));
    return usd;
  }

  private double take(Outcome offer) {
    quoted.add(offer);
    offers.add(offer.option());
    return offer.objective();
  }

  private List<Outcome> ranked(String gpu, Pricing pricing, double instance) {
    return Calculation.of(
            LOWEST_PRICE,
            Facts.of(SHEET.input("instance_gpus"), instance),
            List.of(),
            market.options(pricing))
        .adjustedBy(market.discounts())
        .narrowedTo(market.namesOf(gpu), "")
        .rank()
        .outcomes();
  }
}
