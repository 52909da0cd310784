package costlab.scenario.serving;

import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.formula.Input;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.ranking.Calculation;
import costlab.report.CostPeriod;
import costlab.report.Report;
import costlab.scenario.Comparison;
import costlab.scenario.Generation;
import costlab.scenario.Kind;
import costlab.scenario.Market;
import costlab.scenario.Scenario;
import costlab.scenario.Titles;
import costlab.sheet.Chapter;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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
    Market market = new Market(scenario, Generation.NEEDS);
    Facts facts =
        Facts.builder()
            .putAll(scenario.context().calibration().fit(Generation.FIT).constants())
            .put(
                Serving.SHEET.input("lab_hours_per_month"),
                scenario.context().policy().hoursPerMonth())
            .putAll(profile(scenario))
            .build();
    Calculation calculation =
        market
            .calculation(Serving.MODEL, facts, market.adjustments(measurements(scenario)))
            .given(Generation.of(scenario));
    return new ServingReport(new Comparison(scenario, calculation), market).build();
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

  private static Map<String, List<Field>> measurements(Scenario scenario) {
    Input size = Serving.SHEET.input("measured_replica_gpus");
    Map<String, List<Field>> byGpu = new LinkedHashMap<>();
    for (Values entry : scenario.values().list(ServingKeys.MEASURED)) {
      String gpu = entry.get(ServingKeys.MEASURED_GPU);
      List<Field> fields =
          List.of(
              entry.field(ServingKeys.MEASURED_GPUS, size).about(gpu),
              entry.field(ServingKeys.MEASURED_RATE, ServingKeys.MEASURED_RATE.input()).about(gpu));
      if (byGpu.put(gpu, fields) != null) {
        scenario
            .problems()
            .error(
                entry.location(), gpu + " is measured twice; keep the replica that you would run");
      }
    }
    return byGpu;
  }
}
