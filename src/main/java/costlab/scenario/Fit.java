package costlab.scenario;

import costlab.formula.Facts;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One calibrated model: its constants, and how wrong it was on runs that it was not fitted to.
 *
 * @param constants by the name of the worksheet's input
 * @param low what the estimate is multiplied by for the low end of its 80% range
 * @param hardware by GPU name
 * @param kinds by the name of a kind of run, such as "H100 SXM, adapters"
 * @param heldOut for each organisation, the constants fitted without its runs
 * @param fingerprint of the runs that it was fitted to; empty where that is not recorded
 */
public record Fit(
    Facts constants,
    double runs,
    double medianError,
    double low,
    double high,
    Map<String, Group> hardware,
    Map<String, Group> kinds,
    Map<String, Facts> heldOut,
    String fingerprint) {

  /**
   * The measured runs on one GPU, or of one kind.
   *
   * @param low as the fit's own, from these runs alone; NaN where they are too few
   * @param factor the median of measured against estimated, for a chip that nothing is fitted to
   */
  public record Group(double runs, double medianError, double low, double high, double factor) {
    static final Group EMPTY = new Group(0, Double.NaN, Double.NaN, Double.NaN);

    public Group(double runs, double medianError, double low, double high) {
      this(runs, medianError, low, high, Double.NaN);
    }
  }

  public Group on(String gpu) {
    return hardware.getOrDefault(gpu, Group.EMPTY);
  }

  public Group ofKind(String kind) {
    return kinds.getOrDefault(kind, Group.EMPTY);
  }

  /** Figures that are only counted, with no errors of their own. */
  public static Fit ofFigures(Map<String, Double> figures, double runs) {
    return new Fit(
        new Facts(figures),
        runs,
        Double.NaN,
        Double.NaN,
        Double.NaN,
        Map.of(),
        Map.of(),
        Map.of(),
        "");
  }

  /** Whether it was fitted to another edition of the formulas, which a fingerprint starts with. */
  public boolean predates(String current) {
    return !fingerprint.isEmpty() && !edition(fingerprint).equals(edition(current));
  }

  private static String edition(String fingerprint) {
    return fingerprint.substring(0, fingerprint.indexOf('-') + 1);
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
    return new Fit(constants, runs, medianError, low, high, hardware, kinds, heldOut, fingerprint);
  }

  /** With another's range, and none for a GPU or a kind of run. */
  public Fit withOnlyTheRangeOf(Fit other) {
    return new Fit(
        constants,
        runs,
        medianError,
        other.low,
        other.high,
        withoutRanges(hardware),
        withoutRanges(kinds),
        heldOut,
        fingerprint);
  }

  private static Map<String, Group> withoutRanges(Map<String, Group> groups) {
    Map<String, Group> bare = new LinkedHashMap<>(groups);
    bare.replaceAll(
        (name, group) ->
            new Group(group.runs, group.medianError, Double.NaN, Double.NaN, group.factor));
    return bare;
  }
}
