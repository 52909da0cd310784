package costlab.scenario;

import costlab.catalog.Offer;
import costlab.catalog.Pricing;
import costlab.formula.Range;
import costlab.formula.Units;
import costlab.input.Names;
import costlab.keys.ChoiceType;
import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.NameType;
import costlab.keys.Values;
import costlab.report.Tie;
import costlab.report.Vendor;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A price of the scenario's own, which is ranked among the catalog's offers. */
final class OwnPrice {
  /** Stands where a provider would. No tie can be undeclared, since it names nobody. */
  static final Vendor SELLER = new Vendor("your own provider", Tie.NONE, "", "");

  private static final Key<String> GPU =
      Key.of("gpu", NameType.GPU, "The GPU that the price is for.").required();
  private static final Key<Double> RATE =
      Key.number(
              "usd_per_gpu_hour",
              "your price",
              Units.USD_PER_GPU_HOUR,
              Range.POSITIVE,
              "The price of one GPU for an hour.")
          .required();
  private static final Key<Double> GPU_COUNT =
      Key.number(
              "gpu_count",
              "GPUs in a machine",
              Units.GPUS,
              Range.COUNT.upTo(1024),
              "How many GPUs are rented together.")
          .byDefault("1");
  private static final Key<String> PRICING =
      Key.of(
              "pricing",
              new ChoiceType(Stream.of(Pricing.values()).map(Pricing::id).toList()),
              "How it is sold.")
          .byDefault("on-demand");

  static final Key<Values> KEY =
      Key.of(
          "own_price",
          GroupType.of(GPU, RATE, GPU_COUNT, PRICING),
          "A price that you were given. It is ranked as of the lab's date, whatever pricing, providers and regions say.");

  private OwnPrice() {}

  static Optional<Offer> of(Values scenario, LocalDate asOf) {
    return scenario
        .find(KEY)
        .map(
            own ->
                new Offer(
                    SELLER.name(),
                    own.get(GPU),
                    own.get(GPU_COUNT).intValue(),
                    "",
                    "",
                    Names.choose(own.get(PRICING), List.of(Pricing.values()), Pricing::id),
                    own.get(RATE) * own.get(GPU_COUNT),
                    asOf,
                    Set.of(),
                    "this scenario",
                    ""));
  }
}
