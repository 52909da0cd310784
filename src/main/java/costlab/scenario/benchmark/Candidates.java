package costlab.scenario.benchmark;

import static costlab.scenario.benchmark.BenchmarkKeys.SHEET;

import costlab.catalog.Offer;
import costlab.catalog.Pricing;
import costlab.catalog.Provider;
import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.formula.Input;
import costlab.formula.Slot;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.ranking.Adjustment;
import costlab.ranking.Calculation;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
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

  private static final Slot.Label AT = new Slot.Label("at");
  private static final Slot.Label PRICED_ON = new Slot.Label("priced_on");
  private static final Slot.Label MEASURED_BY = new Slot.Label("measured_by");
  private static final Slot.Label CREDIT = new Slot.Label("credit");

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
    Metric measure = benchmark.measure();
    Input baseline = model.sheet.input("baseline");
    Values keys = benchmark.keys();
    List<Field> fields =
        new ArrayList<>(
            List.of(
                keys.field(measure.work, measure.work.input()),
                keys.field(BenchmarkKeys.BILLING, BenchmarkKeys.BILLING.input())));
    benchmark.baseline().ifPresent(result -> fields.add(field(result, measure.figure, baseline)));
    List<Adjustment> adjustments = new ArrayList<>();
    List<Option> options = new ArrayList<>();
    for (Result result : benchmark.results()) {
      adjustments.add(new Adjustment(Result.NUMBER, result.label(), fields(result)));
      options.addAll(result.hasOwnPrice() ? List.of(ownPrice(result)) : offers(result));
    }
    market
        .discounts()
        .forEach(each -> adjustments.add(new Adjustment(SELLER, each.text(), each.fields())));
    Facts facts =
        Facts.builder()
            .put(SHEET.input("measure"), measure.id())
            .put(baseline, benchmark.baselineFigure())
            .put(
                model.sheet.input("baseline_up_to"),
                benchmark
                    .baseline()
                    .map(result -> result.keys().number(BenchmarkKeys.UP_TO))
                    .orElse(Double.NaN))
            .build();
    return Calculation.of(model.model, facts, fields, options).adjustedBy(adjustments);
  }

  /** The results that the catalog prices, at its on-demand offers whatever the scenario ranks. */
  List<Option> onDemand() {
    return benchmark.results().stream()
        .filter(result -> !result.hasOwnPrice())
        .flatMap(result -> offers(result, market.options(Pricing.ON_DEMAND)).stream())
        .toList();
  }

  /** A row's result as if it had been measured on every GPU on offer. */
  List<Option> inPlaceOf(Outcome row) {
    Facts measured =
        Facts.builder()
            .put(SHEET.input("measured_usd_per_hour"), row.value(BenchmarkModel.HOURLY))
            .put(SHEET.input("measured_cost_usd"), row.value(SHEET.step("cost_usd")))
            .put(SHEET.input("measured_not_cuda"), row.holds(Specs.NOT_CUDA))
            .build();
    return priced(
        benchmark.resultOf(row), market.options().stream().map(offer -> offer.with(measured)));
  }

  private List<Option> offers(Result result) {
    Optional<Pricing> pricing = result.keys().find(BenchmarkKeys.PRICING).map(Pricing::parse);
    return offers(result, pricing.map(market::options).orElseGet(market::options));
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
            .put(
                SHEET.input("measured_on_family"),
                context.catalog().variants(result.gpu()).size() > 1)
            .put(SHEET.input("is_for_one_job"), hasJob())
            .put(SHEET.input("is_dated"), true)
            .put(SHEET.input("has_provider"), true)
            .build();
    return offers
        .map(offer -> of(result, offer.with(SELLER, offer.label(Option.PROVIDER)).with(facts)))
        .toList();
  }

  private Option ownPrice(Result result) {
    Values keys = result.keys();
    Optional<LocalDate> date = keys.find(BenchmarkKeys.OBSERVED_ON);
    Pricing pricing =
        keys.find(BenchmarkKeys.PRICING).map(Pricing::parse).orElse(Pricing.ON_DEMAND);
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
            .putAll(Price.of(offer, terms, context.policy(), /* namesFamily= */ false, hasJob()))
            .put(SHEET.input("has_own_price"), true)
            .put(SHEET.input("has_provider"), !result.provider().isEmpty())
            .put(SHEET.input("is_dated"), date.isPresent());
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

  /** With no size of job, a rate is compared as if the term were full. */
  private boolean hasJob() {
    return benchmark.keys().find(benchmark.measure().work).isPresent();
  }

  private static Option of(Result result, Option price) {
    return price
        .inGroup(result.label() + "\n" + price.group())
        .with(Result.NUMBER, result.label())
        .with(Option.NAME, result.nameOn(price.label(Option.GPU)))
        .with(AT, price.label(Option.PROVIDER).isEmpty() ? "" : " at ")
        .with(PRICED_ON, price.label(Option.OBSERVED_ON).isEmpty() ? "" : ", priced on ")
        .with(MEASURED_BY, result.measuredBy())
        .with(CREDIT, result.vouchedBy());
  }

  private Facts.Builder facts(Result result) {
    return Facts.builder()
        .put(SHEET.input("gpu_count"), result.gpuCount())
        .put(SHEET.input("is_baseline"), benchmark.isBaseline(result))
        .put(SHEET.input("peak_memory_gb"), result.peakMemoryGb())
        .put(SHEET.input("is_verified"), !result.measuredBy().isEmpty())
        .put(SHEET.input("is_published"), !result.source().isEmpty());
  }

  private List<Field> fields(Result result) {
    List<Field> fields = new ArrayList<>();
    if (!benchmark.isBaseline(result)) {
      fields.add(field(result, benchmark.measure().figure, model.sheet.input("stated_figure")));
    }
    if (result.isRange()) {
      fields.add(field(result, BenchmarkKeys.UP_TO, model.sheet.input("up_to")));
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
}
