package costlab.scenario.serving;

import costlab.scenario.Scenario;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A day's load, hour by hour.
 *
 * @param factors each hour's load against the average
 */
record Profile(List<Double> factors) {
  private static final int HOURS = 24;

  /** Empty where the scenario has none, or one that is wrong. */
  static Optional<Profile> of(Scenario scenario) {
    List<Double> loads = scenario.values().list(ServingKeys.PROFILE);
    double mean = loads.stream().mapToDouble(load -> load).average().orElse(Double.NaN);
    if (loads.size() == HOURS && mean > 0) {
      return Optional.of(new Profile(loads.stream().map(load -> load / mean).toList()));
    }
    if (!loads.isEmpty()) {
      scenario.error(
          ServingKeys.PROFILE,
          loads.size() == HOURS
              ? "hourly_profile is 0 in every hour; give some hour a load"
              : "hourly_profile needs 24 values and has "
                  + loads.size()
                  + "; give one for each hour from midnight");
    }
    return Optional.empty();
  }

  double peak() {
    return Collections.max(factors);
  }
}
