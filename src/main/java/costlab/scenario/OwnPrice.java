package costlab.scenario;

import costlab.catalog.Offer;
import costlab.catalog.Pricing;
import costlab.catalog.UsualPrice;
import costlab.formula.Numbers;
import costlab.formula.Range;
import costlab.formula.Units;
import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.NameType;
import costlab.keys.NumberType;
import costlab.keys.Values;
import costlab.ranking.Exclusion;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Ranking;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.report.Tie;
import costlab.report.Vendor;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A price of the scenario's own, which is ranked among the catalog's offers. */
public final class OwnPrice {
  /** Stands where a provider would. No tie can be undeclared, since it names nobody. */
  static final Vendor SELLER = new Vendor("your own provider", Tie.NONE, "", "");

  private static final List<Double> USUAL_MACHINES = List.of(1.0, 2.0, 4.0, 8.0);

  private static final Key<String> GPU =
      Key.of("gpu", NameType.GPU, "The GPU that the price is for.").required();

  // Not inputs of a worksheet, where they would take the place of the job's keys of the same names.
  private static final Key<Double> RATE =
      Key.of(
              "usd_per_gpu_hour",
              new NumberType(Units.USD_PER_GPU_HOUR, Range.POSITIVE),
              "The price of one GPU for an hour.")
          .required();
  private static final Key<Double> GPU_COUNT =
      Key.of(
          "gpu_count",
          new NumberType(Units.GPUS, Range.COUNT.upTo(1024)),
          "The GPUs in a machine. If not given, machines of 1, 2, 4 and 8 are assumed.");
  private static final Key<String> PRICING =
      Key.of("pricing", Price.PRICING_TYPE, "How it is sold.").byDefault("on-demand");

  static final Key<Values> KEY =
      Key.of(
          "own_price",
          GroupType.of(GPU, RATE, GPU_COUNT, PRICING),
          "A price that you were given. It is ranked as of the lab's date, whatever pricing, providers and regions say.");

  private OwnPrice() {}

  /** Warns of a price that looks like that of a whole machine, or like one divided twice. */
  static void check(Scenario scenario) {
    ifFar(scenario)
        .ifPresent(
            own -> {
              double usual = UsualPrice.of(own.get(GPU), scenario.catalog()).usdPerGpuHour();
              scenario
                  .problems()
                  .warning(
                      own.location(RATE),
                      "own_price is under a quarter or over four times the usual "
                          + Numbers.withUnit(usual, Units.USD_PER_GPU_HOUR, Numbers.READING)
                          + "; check that it is for one GPU");
            });
  }

  static Optional<Text> doubt(Scenario scenario, Outcome headline) {
    return howFar(scenario).filter(far -> isOf(headline.option())).map(Text::asSlip);
  }

  /** A far price may be honest, as a university's, so this only says how far it is. */
  private static Optional<Text> howFar(Scenario scenario) {
    return ifFar(scenario)
        .map(own -> Text.of("Your own price is under a quarter or over four times the usual one."));
  }

  private static Optional<Values> ifFar(Scenario scenario) {
    return scenario
        .values()
        .find(KEY)
        .filter(own -> UsualPrice.of(own.get(GPU), scenario.catalog()).isFarFrom(own.get(RATE)));
  }

  public static boolean isOf(Option option) {
    return option.label(Option.PROVIDER).equals(SELLER.name());
  }

  /** What it comes to, since its row may rank too low to be shown. Empty where it is the answer. */
  static Optional<Text> sentence(Comparison comparison) {
    if (!comparison.scenario().values().isStated(KEY)
        || comparison.headline().filter(row -> isOf(row.option())).isPresent()) {
      return Optional.empty();
    }
    Ranking ranking = comparison.ranking();
    return ranking
        .best(row -> isOf(row.option()))
        .map(
            row ->
                Text.of(
                        "At your own price for the {}, it comes to {}.",
                        row.label(Option.GPU),
                        Figure.of(comparison.calculation().model().objective(), row.evaluation()))
                    .then(howFar(comparison.scenario()).orElse(Text.EMPTY))
                    .then(comparison.warning(row)))
        .or(
            () ->
                ranking.exclusions().stream()
                    .filter(miss -> isOf(miss.option()))
                    .max(Comparator.comparingInt(Exclusion::met))
                    .map(miss -> Text.of("Your own price is not ranked. {}", miss.reason())))
        .or(
            () ->
                Optional.of(
                    Text.of("Your own price is not ranked, since gpus leaves its GPU out.")))
        .map(Text::decisive);
  }

  static List<Offer> of(Values scenario, LocalDate asOf) {
    return scenario.find(KEY).stream()
        .flatMap(
            own ->
                own.find(GPU_COUNT).map(List::of).orElse(USUAL_MACHINES).stream()
                    .map(gpus -> offer(own, gpus, asOf)))
        .toList();
  }

  private static Offer offer(Values own, double gpus, LocalDate asOf) {
    Pricing pricing = Pricing.parse(own.get(PRICING));
    return new Offer(
        SELLER.name(),
        own.get(GPU),
        (int) gpus,
        "",
        "",
        pricing,
        own.get(RATE) * gpus,
        asOf,
        Set.of(),
        "this scenario",
        "");
  }
}
