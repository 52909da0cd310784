package costlab.scenario;

import costlab.formula.Facts;
import java.util.Map;

/**
 * One calibrated model: its constants, and how wrong it was on runs that it was not fitted to.
 *
 * @param constants by the name of the worksheet's input
 * @param low what the estimate is multiplied by for the low end of its 80% range
 * @param hardware by GPU name
 * @param heldOut for each organisation, the constants fitted without its runs
 * @param fingerprint of the runs that it was fitted to; empty where that is not recorded
 */
public record Fit(
    Facts constants,
    double runs,
    double medianError,
    double low,
    double high,
    Map<String, Hardware> hardware,
    Map<String, Facts> heldOut,
    String fingerprint) {

  /**
   * The measured runs on one GPU.
   *
   * @param low as the fit's own, from these runs alone; NaN where they are too few
   */
  public record Hardware(double runs, double medianError, double low) {}

  public Hardware on(String gpu) {
    return hardware.getOrDefault(gpu, new Hardware(0, Double.NaN, Double.NaN));
  }

  /** NaN where there is no such constant. */
  public double constant(String name) {
    return constants.values().getOrDefault(name, Double.NaN);
  }

  /** Constants that owe nothing to this organisation's runs. */
  public Facts without(String organisation) {
    return heldOut.getOrDefault(organisation, constants);
  }

  /** The same errors and range, as those of other constants. */
  public Fit fittedAs(Facts constants, Map<String, Facts> heldOut, String fingerprint) {
    return new Fit(constants, runs, medianError, low, high, hardware, heldOut, fingerprint);
  }
}
