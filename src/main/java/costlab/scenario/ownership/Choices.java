package costlab.scenario.ownership;

import static costlab.scenario.ownership.Ownership.SHEET;
import static costlab.scenario.ownership.OwnershipKeys.GPU;
import static costlab.scenario.ownership.OwnershipKeys.RENT;
import static costlab.scenario.ownership.OwnershipKeys.RENT_GPUS;
import static costlab.scenario.ownership.OwnershipKeys.RENT_NAME;
import static costlab.scenario.ownership.OwnershipKeys.RENT_PRICE;
import static costlab.scenario.ownership.OwnershipKeys.RENT_PRICING;
import static costlab.scenario.ownership.OwnershipKeys.RENT_PROVIDER;
import static costlab.scenario.ownership.OwnershipKeys.UPFRONT;
import static costlab.scenario.ownership.OwnershipKeys.YEARLY;

import costlab.catalog.Pricing;
import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.formula.Input;
import costlab.formula.Range;
import costlab.formula.Slot;
import costlab.input.Problem;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.ranking.Adjustment;
import costlab.ranking.Calculation;
import costlab.ranking.Labels;
import costlab.ranking.Option;
import costlab.report.Text;
import costlab.scenario.Market;
import costlab.scenario.Price;
import costlab.scenario.Scenario;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What a scenario ranks: owning, its own quotes, and the catalog's offers. */
final class Choices {
  static final Facts OWNED = Facts.of(SHEET.input("is_owned"), 1);

  /** The GPU as it is priced. Only rentals have {@link Option#GPU}, so the steps feature one. */
  private static final Slot.Label HARDWARE = new Slot.Label("hardware");

  private static final Slot.Label QUOTE = new Slot.Label("quote");
  private static final String OWN = "Own";

  private final Scenario scenario;
  private final Values values;
  private final Market market;
  private final String gpu;

  Choices(Scenario scenario) {
    this.scenario = scenario;
    this.values = scenario.values();
    this.market = new Market(scenario, Market.Needs.PRICES_ONLY);
    this.gpu = values.get(GPU);
  }

  Calculation calculation(Ownership ownership) {
    List<Option> options = new ArrayList<>(List.of(own()));
    options.addAll(usesCatalog() ? catalogRentals() : List.of());
    market.ownPrice().map(this::rental).forEach(options::add);
    if (market.ownPrice().anyMatch(offer -> !isOfThisGpu(offer))) {
      scenario.error(
          Market.OWN_PRICE,
          "own_price is for another GPU than the " + gpu + "; use the same in both");
    }
    List<Adjustment> adjustments = new ArrayList<>(market.discounts());
    Set<String> names = new HashSet<>(Set.of(OWN));
    for (Values quote : values.list(RENT)) {
      String name = quote.get(RENT_NAME);
      if (!names.add(name)) {
        scenario
            .problems()
            .error(
                quote.location(RENT_NAME),
                "another row is already called "
                    + Problem.quote(name)
                    + "; give this one another name");
      }
      options.add(option(quote));
      Field price = quote.field(RENT_PRICE, Price.LISTED).about(name);
      Field gpus = quote.field(RENT_GPUS, Price.LISTED_GPUS).about(name);
      adjustments.add(new Adjustment(QUOTE, name, List.of(price, gpus)));
    }
    if (options.size() == 1) {
      scenario.error(
          GPU,
          "the catalog has no "
              + String.join(" or ", market.pricing())
              + " offer for "
              + gpu
              + " to compare with; add a rent list, or widen pricing, providers or regions");
    }
    List<Field> fields = new ArrayList<>(values.fields());
    fields.addAll(costs(UPFRONT, ownership.upfrontItems()));
    fields.addAll(costs(YEARLY, ownership.yearlyItems()));

    Facts facts = Facts.of(SHEET.input("is_narrowed"), market.isNarrowed() ? 1 : 0);
    return Calculation.of(ownership.model(), facts, fields, options)
        .adjustedBy(adjustments)
        .narrowedTo(List.of(), gpu);
  }

  /** Says what the scenario's filters leave out; empty where it has none. */
  Text leftOut(Calculation calculation) {
    return market.leftOut(calculation.narrowedTo(market.namesOf(gpu), ""));
  }

  /** The kinds of pricing that the scenario lists, and that no rental has. */
  List<String> unmatchedPricing(Calculation calculation) {
    List<String> unmatched =
        new ArrayList<>(values.isStated(Market.PRICING) ? market.pricing() : List.of());
    for (Option option : calculation.options()) {
      unmatched.removeIf(id -> isAlike(id, option.label(Option.PRICING)));
    }
    return unmatched;
  }

  /** As reserved-36m is to reserved-3y. */
  private static boolean isAlike(String listed, String offered) {
    double months = Pricing.parse(listed).months();
    return listed.equals(offered)
        || (months > 0 && !offered.isEmpty() && months == Pricing.parse(offered).months());
  }

  Option own() {
    return new Option(OWN, Labels.NONE, List.of(OWNED))
        .with(Option.NAME, OWN)
        .with(Option.BASELINE, OWN)
        .with(HARDWARE, gpu);
  }

  List<Option> unaskedQuotes() {
    return market.unaskedQuotes().stream().filter(this::isOfThisGpu).map(this::rental).toList();
  }

  private boolean usesCatalog() {
    return !values.isStated(RENT)
        || Stream.of(Market.PRICING, Market.PROVIDERS, Market.REGIONS).anyMatch(values::isStated);
  }

  private List<Option> catalogRentals() {
    record Offers(String gpu, List<String> pricing, List<String> providers, List<String> regions) {}
    return scenario
        .context()
        .shared(
            new Offers(
                gpu, market.pricing(), values.list(Market.PROVIDERS), values.list(Market.REGIONS)),
            () -> market.listed().stream().filter(this::isOfThisGpu).map(this::rental).toList());
  }

  private boolean isOfThisGpu(Option offer) {
    return market.namesOf(gpu).contains(offer.label(Option.GPU));
  }

  private Option rental(Option offer) {
    return offer
        .with(Option.NAME, offer.label(Option.PRICING))
        .with(HARDWARE, offer.label(Option.GPU))
        .with(Option.GPU, gpu);
  }

  private Option option(Values quote) {
    String name = quote.get(RENT_NAME);
    Facts terms = Price.of(Pricing.parse(quote.get(RENT_PRICING)));
    return new Option(name, Labels.NONE, List.of(terms))
        .with(Option.NAME, name)
        .with(QUOTE, name)
        .with(Option.PROVIDER, quote.text(RENT_PROVIDER))
        .with(Option.GPU, gpu)
        .with(HARDWARE, gpu)
        .with(Option.PRICING, quote.get(RENT_PRICING))
        .with(Option.SOURCE, "this scenario");
  }

  private List<Field> costs(Key<Map<String, Double>> key, List<Input> inputs) {
    List<Field> fields = new ArrayList<>();
    for (Map.Entry<String, Double> cost : values.map(key).entrySet()) {
      String path = key.name() + "." + cost.getKey();
      fields.add(
          new Field(path, inputs.get(fields.size()), Range.NOT_NEGATIVE, cost.getValue(), true));
    }
    return fields;
  }
}
