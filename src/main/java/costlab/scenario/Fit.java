package costlab.scenario;

import costlab.formula.Facts;
import java.util.Map;

/**
 * One calibrated model: its constants, and how wrong it was on runs that it was not fitted to.
 *
 * @param constants by the name of the worksheet's input
 * @param low what the estimate is multiplied by for the low end of its 80% range
 * @param hardware by GPU name
 */
public record Fit(
    Facts constants,
    double runs,
    double medianError,
    double low,
    double high,
    Map<String, Hardware> hardware) {
  /** The measured runs on one GPU. */
  public record Hardware(double runs, double medianError, double low) {}

  public Hardware on(String gpu) {
    return hardware.getOrDefault(gpu, new Hardware(0, Double.NaN, Double.NaN));
  }

  /** NaN where there is no such constant. */
  public double constant(String name) {
    return constants.values().getOrDefault(name, Double.NaN);
  }
}
