package costlab.scenario.serving;

import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.ranking.Calculation;
import costlab.report.CostPeriod;
import costlab.report.Report;
import costlab.scenario.Generation;
import costlab.scenario.Kind;
import costlab.scenario.Market;
import costlab.scenario.Scenario;
import costlab.scenario.Titles;
import costlab.sheet.Chapter;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The {@code serving} kind. */
public final class ServingKind implements Kind {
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
  public List<Chapter> formulas() {
    return Serving.SHEET.chapters();
  }

  @Override
  public Report report(Scenario scenario) {
    Values values = scenario.values();
    if (values.number(ServingKeys.PEAK) < values.number(ServingKeys.LOAD)) {
      scenario.error(
          ServingKeys.PEAK,
          "peak_requests_per_second is below requests_per_second, which is the average; raise it or remove it");
    }
    Market market = new Market(scenario, Generation.needs(scenario));
    Facts facts =
        Facts.builder()
            .putAll(scenario.context().calibration().fit(Generation.FIT).constants())
            .put(
                Serving.SHEET.input("lab_hours_per_month"),
                scenario.context().policy().hoursPerMonth())
            .putAll(profile(scenario))
            .put(Serving.SHEET.input("keeps_replicas"), values.isStated(ServingKeys.MIN_REPLICAS))
            .build();
    Calculation estimated =
        market.calculation(Serving.MODEL, facts, List.of()).given(Generation.of(scenario));
    checkReplicaSize(scenario, estimated.evaluation());
    Calculation calculation = new MeasuredRates(scenario, estimated).applyTo(market);
    return new ServingReport(scenario, calculation, market).build();
  }

  private static Facts profile(Scenario scenario) {
    List<Double> loads = scenario.values().list(ServingKeys.PROFILE);
    if (loads.isEmpty()) {
      return Facts.NONE;
    }
    double mean = loads.stream().mapToDouble(load -> load).average().orElseThrow();
    if (loads.size() != 24) {
      scenario.error(
          ServingKeys.PROFILE,
          "hourly_profile needs 24 values and has "
              + loads.size()
              + "; give one for each hour from midnight");
    } else if (mean == 0) {
      scenario.error(
          ServingKeys.PROFILE, "hourly_profile is 0 in every hour; give some hour a load");
    }
    return Facts.builder()
        .put(Serving.PROFILE_LOAD, Collections.max(loads))
        .put(Serving.PROFILE_MEAN, mean)
        .build();
  }

  /** A stated size that no engine can start is a mistake, whatever the GPU. */
  private static void checkReplicaSize(Scenario scenario, Evaluation model) {
    IntPredicate starts =
        gpus -> model.with(Serving.REPLICA_GPUS, gpus).holds(Serving.SHEET.step("can_start"));
    scenario
        .values()
        .find(ServingKeys.REPLICA_GPUS)
        .filter(gpus -> !starts.test(gpus.intValue()))
        .ifPresent(
            gpus ->
                scenario.error(
                    ServingKeys.REPLICA_GPUS,
                    "no engine can share out this model's heads among "
                        + gpus.longValue()
                        + " GPUs; set gpus_per_replica to one of "
                        + IntStream.rangeClosed(1, 16)
                            .filter(starts)
                            .mapToObj(String::valueOf)
                            .collect(Collectors.joining(", "))));
  }
}
