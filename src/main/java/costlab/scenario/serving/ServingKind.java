package costlab.scenario.serving;

import costlab.catalog.Model;
import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.ranking.Adjustment;
import costlab.ranking.Calculation;
import costlab.ranking.Picker;
import costlab.report.CostPeriod;
import costlab.report.Report;
import costlab.scenario.Comparison;
import costlab.scenario.Kind;
import costlab.scenario.Market;
import costlab.scenario.Scenario;
import costlab.scenario.Shape;
import costlab.scenario.Titles;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The {@code serving} kind. */
public final class ServingKind implements Kind {
  private static final Market.Needs NEEDS =
      new Market.Needs(
          Throughput::hasFigures,
          (context, gpu) -> Throughput.range(context.calibration().fit(Throughput.FIT), gpu));

  private record Models() {}

  @Override
  public String id() {
    return "serving";
  }

  @Override
  public String name() {
    return "Serving";
  }

  @Override
  public String question() {
    return "What does it cost to serve this model at this load?";
  }

  @Override
  public CostPeriod period() {
    return CostPeriod.MONTH;
  }

  @Override
  public List<Key<?>> keys() {
    return ServingKeys.ALL;
  }

  @Override
  public String title(Values values) {
    return "Serving "
        + Titles.model(values)
        + (values.isStated(ServingKeys.LOAD)
            ? " at " + Titles.amount(values, ServingKeys.LOAD)
            : " over a day's load");
  }

  @Override
  public Report report(Scenario scenario) {
    Values values = scenario.values();
    if (values.number(ServingKeys.PEAK) < values.number(ServingKeys.LOAD)) {
      scenario.error(
          ServingKeys.PEAK,
          "peak_requests_per_second is below requests_per_second, which is the average; raise it or remove it");
    }
    Optional<Profile> profile = Profile.of(scenario);
    Market market = new Market(scenario, NEEDS);
    Facts facts =
        Facts.builder()
            .putAll(scenario.context().calibration().fit(Throughput.FIT).constants())
            .put(Demand.LAB_MONTH, scenario.context().policy().hoursPerMonth())
            .put(Demand.PEAK_FACTOR, profile.map(Profile::peak).orElse(Double.NaN))
            .build();
    Calculation calculation =
        market
            .calculation(ServingModel.MODEL, facts, measurements(scenario, market))
            .picking(models(scenario));
    return new ServingReport(new Comparison(scenario, calculation), market, profile).build();
  }

  private static Picker models(Scenario scenario) {
    Picker shapes = Shape.picker(scenario);
    Map<String, Facts> choices =
        scenario
            .context()
            .shared(
                new Models(),
                () -> {
                  Map<String, Facts> all = new LinkedHashMap<>();
                  for (Model model : scenario.catalog().models()) {
                    all.put(
                        model.name(),
                        Facts.builder()
                            .putAll(Shape.of(model))
                            .putAll(Eligibility.of(model))
                            .build());
                  }
                  return Collections.unmodifiableMap(all);
                });
    return new Picker(shapes.key(), shapes.words(), choices, shapes.chosen(), shapes.replaces());
  }

  /** Families come first, so that a variant's own measurement overrides its family's. */
  private static List<Adjustment> measurements(Scenario scenario, Market market) {
    Map<String, List<Field>> byGpu = new LinkedHashMap<>();
    for (Values entry : scenario.values().list(ServingKeys.MEASURED)) {
      String gpu = entry.get(ServingKeys.MEASURED_GPU);
      List<Field> fields =
          List.of(
              entry.field(ServingKeys.MEASURED_GPUS, Eligibility.MEASURED_SIZE).about(gpu),
              entry.field(ServingKeys.MEASURED_RATE, Throughput.MEASURED).about(gpu));
      if (byGpu.put(gpu, fields) != null) {
        scenario
            .problems()
            .error(
                entry.location(), gpu + " is measured twice; keep the replica that you would run");
      }
    }
    return market.adjustments(byGpu);
  }
}
