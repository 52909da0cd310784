package costlab.scenario.serving;

import costlab.formula.Facts;
import costlab.input.Node;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.report.CostPeriod;
import costlab.report.Report;
import costlab.scenario.BenchmarkFiles;
import costlab.scenario.InferenceReport;
import costlab.scenario.Kind;
import costlab.scenario.MeasuredRates;
import costlab.scenario.MeasuredUnder;
import costlab.scenario.NamedFiles;
import costlab.scenario.OfOneModel;
import costlab.scenario.Scenario;
import costlab.scenario.Supplied;
import costlab.scenario.Titles;
import costlab.sheet.Chapter;
import java.util.Collections;
import java.util.List;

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
  public Supplied supplied(Node.Mapping keys, NamedFiles files) {
    return BenchmarkFiles.fill(keys, files);
  }

  @Override
  public MeasuredUnder measuredUnder() {
    return MeasuredRates.MEASURED_UNDER;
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
  public Supplied changedFrom(Supplied written, Supplied changed) {
    return OfOneModel.changedFrom(written, changed);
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
    Facts facts =
        Facts.builder()
            .put(
                Serving.SHEET.input("lab_hours_per_month"),
                scenario.context().policy().hoursPerMonth())
            .putAll(profile(scenario))
            .build();
    return new ServingReport(new InferenceReport(Serving.INFERENCE, scenario, facts)).build();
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
    Facts.Builder facts = Facts.builder();
    for (int hour = 0; hour < Math.min(24, loads.size()); hour++) {
      facts.put(Serving.SHEET.input("hour_" + hour), loads.get(hour));
    }
    return facts
        .put(Serving.PROFILE_LOAD, Collections.max(loads))
        .put(Serving.PROFILE_MEAN, mean)
        .put(
            Serving.SHEET.input("profile_active_share"),
            loads.stream().filter(load -> load > 0).count() / 24.0)
        .build();
  }
}
