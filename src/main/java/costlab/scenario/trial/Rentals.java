package costlab.scenario.trial;

import static costlab.scenario.trial.TrialKeys.ACCEPTED;
import static costlab.scenario.trial.TrialKeys.END;
import static costlab.scenario.trial.TrialKeys.GPU;
import static costlab.scenario.trial.TrialKeys.GPUS_PER_LOT;
import static costlab.scenario.trial.TrialKeys.GPU_COUNT;
import static costlab.scenario.trial.TrialKeys.LOTS;
import static costlab.scenario.trial.TrialKeys.PACKAGE;
import static costlab.scenario.trial.TrialKeys.PRICING;
import static costlab.scenario.trial.TrialKeys.PROVIDER;
import static costlab.scenario.trial.TrialKeys.START;
import static costlab.scenario.trial.TrialModel.SHEET;

import costlab.catalog.Catalog;
import costlab.catalog.FlatPackage;
import costlab.catalog.Pricing;
import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.input.Dates;
import costlab.input.UnreadableValueException;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.ranking.Adjustment;
import costlab.ranking.Calculation;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Ranking;
import costlab.report.Text;
import costlab.scenario.Market;
import costlab.scenario.OlderPrice;
import costlab.scenario.Policy;
import costlab.scenario.Price;
import costlab.scenario.Scenario;
import costlab.scenario.Wording;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds each variant's packages or hourly offer, and makes the variants into options to rank. */
final class Rentals {
  private static final double MILLIS_PER_HOUR = 3_600_000;

  private final Scenario scenario;
  private final List<Variant> variants;
  private final Map<String, List<FlatPackage>> packages = new HashMap<>();
  private final TrialModel model;

  /** The variants that each caveat is about. */
  private final Map<Text, List<Text>> olderPrices = new LinkedHashMap<>();

  Rentals(Scenario scenario, List<Variant> variants) {
    this.scenario = scenario;
    this.variants = variants;
    for (Variant variant : variants) {
      checkKeys(variant);
      packages.put(
          variant.name(), variant.isHourly() ? List.of() : Packages.of(scenario, variant.keys()));
    }
    model =
        TrialModel.of(
            scenario.context(),
            packages.values().stream()
                .flatMap(List::stream)
                .map(FlatPackage::days)
                .distinct()
                .sorted()
                .toList());
  }

  TrialModel model() {
    return model;
  }

  /** A variant's packages, shortest first; none where it is billed by the hour. */
  List<FlatPackage> packagesOf(String variant) {
    return packages.getOrDefault(variant, List.of());
  }

  boolean isMadeUp(Variant variant) {
    return packagesOf(variant.name()).stream().anyMatch(FlatPackage::illustrative);
  }

  /** A variant that has no price is recorded as an error and left out. */
  Calculation calculation() {
    Values values = scenario.values();
    Facts.Builder facts = Facts.builder();
    List<Field> fields = new ArrayList<>(values.fields());
    if (values.isStated(START) || values.isStated(END)) {
      fields.removeIf(field -> field.input().equals(SHEET.input("window_hours")));
      facts.put(SHEET.input("is_dated"), true).put(SHEET.input("window_hours"), datedHours());
    }
    Calculation shared = Calculation.of(model.costModel(), facts.build(), fields, List.of());
    List<Option> options = new ArrayList<>();
    List<Adjustment> adjustments = new ArrayList<>();
    for (Variant variant : variants) {
      String name = variant.name();
      (variant.isHourly() ? hourly(variant, shared) : packaged(variant, shared))
          .map(option -> option.inGroup(name).with(Option.NAME, name).with(variant.measured()))
          .ifPresent(options::add);
      List<Field> own =
          (variant.isHourly() ? Stream.of(ACCEPTED) : Stream.of(LOTS, ACCEPTED))
              .map(key -> variant.keys().field(key, key.input()).about(name))
              .toList();
      adjustments.add(new Adjustment(Option.NAME, name, own));
    }
    return shared.among(options).adjustedBy(adjustments);
  }

  /** Caveats on prices that only the date kept from the {@link #calculation}. */
  List<Text> olderPrices() {
    return olderPrices.entrySet().stream()
        .map(each -> Text.of("For {}: {}", Text.list(each.getValue()), each.getKey()).asDoubt())
        .toList();
  }

  private double datedHours() {
    Optional<Instant> start = time(START);
    Optional<Instant> end = time(END);
    if (!scenario.values().isStated(START)) {
      scenario.error(END, "give window_hours, or start and end, not both");
    } else if (!scenario.values().isStated(END)) {
      scenario.error(START, "start needs an end; add it, or give window_hours");
    } else if (start.isEmpty() || end.isEmpty()) {
      return Double.NaN;
    } else if (!end.get().isAfter(start.get())) {
      scenario.error(
          END,
          "end, " + end.get() + ", is not after start, " + start.get() + "; correct one of them");
    } else {
      return (double) (end.get().toEpochMilli() - start.get().toEpochMilli()) / MILLIS_PER_HOUR;
    }
    return Double.NaN;
  }

  private Optional<Instant> time(Key<String> key) {
    try {
      return scenario
          .values()
          .find(key)
          .map(text -> Dates.parseInstant(text, scenario.context().policy().dateOrder()));
    } catch (UnreadableValueException e) {
      scenario.error(key, key.name() + ": " + e.getMessage());
      return Optional.empty();
    }
  }

  private void checkKeys(Variant variant) {
    Values keys = variant.keys();
    for (Key<Double> key : variant.isHourly() ? List.of(LOTS, GPUS_PER_LOT) : List.of(GPU_COUNT)) {
      if (keys.isStated(key)) {
        error(
            keys,
            key,
            variant.isHourly()
                ? key.name()
                    + " is for packages; give gpu_count for a variant that is billed by the hour"
                : "a package is sold by the lot, so give lots in place of gpu_count; or add"
                    + " pricing: on-demand to pay by the hour");
      }
    }
  }

  /** The row has the date and the source of the package that it takes. */
  private Optional<Option> packaged(Variant variant, Calculation shared) {
    List<FlatPackage> lots = packagesOf(variant.name());
    if (lots.isEmpty()) {
      return Optional.empty();
    }
    Facts.Builder facts =
        Facts.builder()
            .put(SHEET.input("gpus_per_lot"), lots.get(0).gpusPerLot())
            .put(SHEET.input("is_made_up"), isMadeUp(variant));
    lots.forEach(lot -> facts.put(model.packageOf(lot).input("lot_price"), lot.usd()));
    double days =
        shared
            .given(facts.build())
            .given(variant.measured())
            .evaluation()
            .with(LOTS.input(), 1)
            .value(SHEET.step("package_days"));
    FlatPackage taken =
        lots.stream().filter(lot -> lot.days() == days).findFirst().orElse(lots.get(0));
    Policy policy = scenario.context().policy();
    if (!isMadeUp(variant)) {
      facts.put(Price.AGE, (double) ChronoUnit.DAYS.between(taken.observedOn(), policy.asOf()));
      facts.put(Price.MAX_AGE, policy.maxPriceAgeDays());
    }
    return Optional.of(
        Option.SOLE
            .with(facts.build())
            .with(Option.PROVIDER, taken.provider())
            .with(Option.GPU, taken.gpu())
            .with(Option.PRICING, PACKAGE)
            .with(Option.OBSERVED_ON, taken.observedOn().toString())
            .with(Option.SOURCE, taken.source()));
  }

  /** The provider's instances that hold the variant's GPUs for the least, doubted prices last. */
  private Optional<Option> hourly(Variant variant, Calculation shared) {
    Values keys = variant.keys();
    Market market = new Market(scenario, Market.Needs.PRICES_ONLY);
    Pricing pricing = Pricing.parse(keys.get(PRICING));
    Facts needs =
        Facts.builder()
            .put(SHEET.input("is_hourly"), true)
            .put(SHEET.input("needed_gpus"), keys.get(GPU_COUNT))
            .build();
    List<Option> offers =
        market.options(pricing).stream()
            .filter(
                offer ->
                    offer.label(Option.PROVIDER).equals(keys.get(PROVIDER))
                        && market.namesOf(keys.get(GPU)).contains(offer.label(Option.GPU)))
            .map(offer -> offer.with(needs))
            .toList();
    Ranking ranking =
        Calculation.of(model.offerModel(), shared.facts(), shared.fields(), offers).rank();
    Optional<Outcome> taken = taken(ranking);
    Wording wording = new Wording(scenario.context(), model.offerModel());
    OlderPrice.among(ranking.outcomes(), model.offerModel()).stream()
        .filter(older -> taken.equals(Optional.of(older.quoted())))
        .forEach(
            older ->
                olderPrices
                    .computeIfAbsent(older.caveat(wording), caveat -> new ArrayList<>())
                    .add(Text.of("“{}”", variant.name())));
    Optional<Option> cheapest = taken.map(Outcome::option).or(() -> offers.stream().findFirst());
    if (cheapest.isEmpty()) {
      error(
          keys,
          GPU,
          "the catalog has no "
              + pricing.id()
              + " price for the "
              + keys.get(GPU)
              + " at "
              + keys.get(PROVIDER)
              + "; add one under "
              + Catalog.PRICES);
    }
    return cheapest;
  }

  /** The variant has run there, so a price for one GPU is likelier than a machine left idle. */
  private static Optional<Outcome> taken(Ranking offers) {
    return offers
        .headline()
        .flatMap(
            best ->
                best.value(SHEET.step("idle_gpus")) > 0
                    ? Ranking.best(offers.outcomes(), row -> row.isPassedOver() ? row.penalty() : 0)
                    : Optional.of(best));
  }

  private void error(Values keys, Key<?> key, String message) {
    scenario.problems().error(keys.location(key), message);
  }
}
