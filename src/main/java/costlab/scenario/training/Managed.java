package costlab.scenario.training;

import costlab.catalog.TuningPrice;
import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.formula.Numbers;
import costlab.ranking.Calculation;
import costlab.ranking.Option;
import costlab.scenario.Context;
import costlab.scenario.Policy;
import costlab.scenario.Scenario;
import costlab.scenario.Shape;
import costlab.scenario.TokenOffers;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** Fills in the inputs of managed.sheet from the catalog's prices for a job like this one. */
final class Managed {
  private static final TokenOffers.Tariff OFFERS =
      TokenOffers.Tariff.of("training/managed", "Managed fine-tuning", "what_is_bought");

  private Managed() {}

  static TokenOffers offers(Scenario scenario, Calculation rented) {
    Evaluation job = rented.evaluation();
    String method = word(job, "method");
    String objective = word(job, "objective");
    String model = scenario.values().text(Shape.MODEL);
    double parameters = job.value(Training.SHEET.formula("total_parameters"));
    List<TuningPrice> covering =
        scenario.catalog().tokenPrices().tuning().stream()
            .filter(price -> price.work().trains(method, objective))
            .filter(price -> price.work().covers(model, parameters))
            .toList();
    List<TuningPrice> fitting =
        covering.stream()
            .filter(price -> !isOutdated(price, covering, scenario.context().policy()))
            .toList();
    // A provider's price for this very model takes the place of its band.
    List<String> named =
        fitting.stream()
            .filter(price -> !price.work().isBand())
            .map(TuningPrice::provider)
            .toList();
    List<Option> options =
        fitting.stream()
            .filter(price -> !(price.work().isBand() && named.contains(price.provider())))
            .map(price -> option(scenario.context(), price))
            .toList();
    return new TokenOffers(OFFERS, scenario.context(), rented, options, false);
  }

  /** A provider may have redrawn its bands, which leaves the old row standing beside the new. */
  private static boolean isOutdated(TuningPrice price, List<TuningPrice> all, Policy policy) {
    return all.stream()
        .filter(other -> other.provider().equals(price.provider()))
        .anyMatch(
            other ->
                ChronoUnit.DAYS.between(price.observedOn(), other.observedOn())
                    > policy.maxPriceAgeDays());
  }

  private static String word(Evaluation job, String key) {
    return job.print(Training.SHEET.input(key), Numbers.READING);
  }

  private static Option option(Context context, TuningPrice price) {
    String method = price.work().method();
    return TokenOffers.option(context, List.of(price.provider(), method), price)
        .with(
            Facts.builder()
                .put(Training.SHEET.input("tuning_price"), price.usdPerMillionTokens())
                .put(Training.SHEET.input("least_job_usd"), price.minimumUsd())
                .put(Training.SHEET.input("is_lora_price"), method.equals("lora"))
                .build());
  }
}
