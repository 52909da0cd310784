package costlab.scenario.benchmark;

import costlab.catalog.Offer;
import costlab.catalog.Pricing;
import costlab.catalog.Provider;
import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.formula.Input;
import costlab.formula.Slot;
import costlab.input.Names;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.ranking.Adjustment;
import costlab.ranking.Calculation;
import costlab.ranking.Option;
import costlab.scenario.Billing;
import costlab.scenario.Context;
import costlab.scenario.Market;
import costlab.scenario.Price;
import costlab.scenario.Scenario;
import costlab.scenario.Specs;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A benchmark's results as options to rank: each at its own price, or at every offer of its GPU.
 */
final class Candidates {
  /** The provider of a catalog offer. A discount is off list prices, never off a result's own. */
  private static final Slot.Label SELLER = new Slot.Label("seller");

  private final Benchmark benchmark;
  private final BenchmarkModel model;
  private final Context context;
  private final Market market;

  Candidates(Scenario scenario, Benchmark benchmark, BenchmarkModel model) {
    this.benchmark = benchmark;
    this.model = model;
    this.context = scenario.context();
    this.market = new Market(scenario, Market.Needs.PRICES_ONLY);
  }

  Market market() {
    return market;
  }

  Calculation calculation() {
    Worth worth = model.worth;
    Values keys = benchmark.keys();
    List<Field> fields =
        new ArrayList<>(
            List.of(
                keys.field(worth.measure.work, worth.work),
                keys.field(Billing.MODE, Billing.MODE.input())));
    benchmark
        .baseline()
        .ifPresent(result -> fields.add(field(result, worth.measure.figure, worth.baseline)));
    List<Adjustment> adjustments = new ArrayList<>();
    List<Option> options = new ArrayList<>();
    for (Result result : benchmark.results()) {
      adjustments.add(new Adjustment(Result.NUMBER, result.label(), fields(result)));
      options.addAll(result.hasOwnPrice() ? List.of(ownPrice(result)) : offers(result));
    }
    market
        .discounts()
        .forEach(each -> adjustments.add(new Adjustment(SELLER, each.text(), each.fields())));
    return Calculation.of(
            model.model, Facts.of(worth.baseline, benchmark.baselineFigure()), fields, options)
        .adjustedBy(adjustments);
  }

  /** The results that the catalog prices, at its on-demand offers whatever the scenario ranks. */
  List<Option> onDemand() {
    return benchmark.results().stream()
        .filter(result -> !result.hasOwnPrice())
        .flatMap(result -> offers(result, market.options(Pricing.ON_DEMAND)).stream())
        .toList();
  }

  /** A result as if it had been measured on every GPU on offer. */
  List<Option> onAnyGpu(Result result) {
    return priced(result, market.options().stream());
  }

  private List<Option> offers(Result result) {
    return offers(
        result,
        result
            .keys()
            .find(BenchmarkKeys.PRICING)
            .map(id -> market.options(pricing(id)))
            .orElseGet(market::options));
  }

  private List<Option> offers(Result result, List<Option> among) {
    List<String> gpus = market.namesOf(result.gpu());
    return priced(
        result,
        among.stream()
            .filter(offer -> gpus.contains(offer.label(Option.GPU)))
            .filter(
                offer ->
                    result.provider().isEmpty()
                        || result.provider().equals(offer.label(Option.PROVIDER))));
  }

  private List<Option> priced(Result result, Stream<Option> offers) {
    Facts facts =
        facts(result)
            .put(BenchmarkModel.OF_FAMILY, context.catalog().variants(result.gpu()).size() > 1)
            .put(BenchmarkModel.DATED, true)
            .put(Worth.HAS_PROVIDER, true)
            .build();
    return offers
        .map(offer -> of(result, offer.with(SELLER, offer.label(Option.PROVIDER)).with(facts)))
        .toList();
  }

  private Option ownPrice(Result result) {
    Values keys = result.keys();
    Optional<LocalDate> date = keys.find(BenchmarkKeys.OBSERVED_ON);
    Pricing pricing =
        keys.find(BenchmarkKeys.PRICING).map(Candidates::pricing).orElse(Pricing.ON_DEMAND);
    Offer offer =
        new Offer(
            result.provider(),
            result.gpu(),
            result.gpuCount(),
            "",
            "",
            pricing,
            keys.get(BenchmarkKeys.PRICE),
            date.orElse(context.policy().asOf()),
            Set.of(),
            "",
            "");
    Provider terms =
        result.provider().isEmpty()
            ? Provider.unlisted("")
            : context.catalog().provider(result.provider());
    Facts.Builder facts =
        facts(result)
            .putAll(Price.of(offer, terms, context.policy(), false))
            .put(Worth.OWN_PRICE, true)
            .put(Worth.HAS_PROVIDER, !result.provider().isEmpty())
            .put(BenchmarkModel.DATED, date.isPresent());
    context
        .catalog()
        .estimatedAs(result.gpu(), any -> true)
        .ifPresent(gpu -> facts.putAll(Specs.of(gpu, context.policy())));
    return of(
        result,
        Option.SOLE
            .with(Option.PROVIDER, result.provider())
            .with(Option.GPU, result.gpu())
            .with(Option.PRICING, pricing.id())
            .with(Option.OBSERVED_ON, date.map(LocalDate::toString).orElse(""))
            .with(Option.SOURCE, "stated in the scenario")
            .with(facts.build()));
  }

  private static Option of(Result result, Option price) {
    return price
        .inGroup(result.label() + "\n" + price.group())
        .with(Result.NUMBER, result.label())
        .with(Option.NAME, result.nameOn(price.label(Option.GPU)))
        .with(BenchmarkModel.AT, price.label(Option.PROVIDER).isEmpty() ? "" : " at ")
        .with(
            BenchmarkModel.PRICED_ON,
            price.label(Option.OBSERVED_ON).isEmpty() ? "" : ", priced on ")
        .with(BenchmarkModel.MEASURED_BY, result.measuredBy());
  }

  private Facts.Builder facts(Result result) {
    return Facts.builder()
        .put(Worth.GPU_COUNT, result.gpuCount())
        .put(Worth.IS_BASELINE, benchmark.isBaseline(result))
        .put(BenchmarkModel.PEAK_MEMORY, result.peakMemoryGb())
        .put(BenchmarkModel.VERIFIED, !result.measuredBy().isEmpty())
        .put(BenchmarkModel.PUBLISHED, !result.source().isEmpty());
  }

  private List<Field> fields(Result result) {
    List<Field> fields = new ArrayList<>();
    if (!benchmark.isBaseline(result)) {
      fields.add(field(result, benchmark.measure().figure, model.worth.stated));
    }
    if (result.isRange()) {
      fields.add(field(result, BenchmarkKeys.UP_TO, model.worth.upTo));
    }
    if (result.hasOwnPrice()) {
      fields.add(field(result, BenchmarkKeys.PRICE, Price.LISTED));
    }
    return fields;
  }

  /** Required, since without it the result would be of another form. */
  private static Field field(Result result, Key<Double> key, Input input) {
    return result.keys().field(key.required(), input).about(result.name());
  }

  private static Pricing pricing(String id) {
    return Names.choose(id, List.of(Pricing.values()), Pricing::id);
  }
}
