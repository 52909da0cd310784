package costlab.scenario.fleet;

import static costlab.scenario.fleet.Fleet.SHEET;

import costlab.formula.Evaluation;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.formula.Worksheet;
import costlab.scenario.fleet.LoadCurve.Band;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Sums coverage.sheet over the bands of a load. For one thread. */
final class Coverage {
  /**
   * How some GPUs that are held meet the demand, each as a mean number of GPUs.
   *
   * @param busy held and in use
   * @param rented by the hour for the rest, in whole instances
   * @param tolerant those of the rented that may be spot
   */
  record Cover(double busy, double rented, double tolerant) {}

  private static final Cover NONE = new Cover(0, 0, 0);
  private static final Input HELD = SHEET.input("held_gpus");
  private static final Input NEEDED = SHEET.input("band_gpus");
  private static final Input SHARE = SHEET.input("band_share");
  private static final Input DEMAND = SHEET.input("adds_to_demand");
  private static final Step BUSY = SHEET.step("adds_to_busy");
  private static final Step RENTED = SHEET.step("adds_to_rented");
  private static final Step TOLERANT = SHEET.step("adds_to_tolerant");
  private static final Worksheet BAND = new Worksheet(List.of(), List.of(BUSY, RENTED, TOLERANT));

  /** One for each band, so that a new level repeats only the steps that depend on it. */
  private final List<Evaluation> bands = new ArrayList<>();

  /** The sum over the first so many bands where each is covered, which more GPUs do not change. */
  private final List<Cover> covered = new ArrayList<>(List.of(NONE));

  /** For each band, its share of the time with that of all above it. */
  private final double[] sharesFrom;

  private final long[] needed;

  private final Map<Long, Cover> covers = new HashMap<>();

  Coverage(List<Band> load, long instance, double spotShare) {
    needed = load.stream().mapToLong(Band::gpus).toArray();
    sharesFrom = new double[load.size() + 1];
    for (int i = load.size() - 1; i >= 0; i--) {
      sharesFrom[i] = sharesFrom[i + 1] + load.get(i).share();
    }

    Evaluation band = BAND.evaluate();
    band.set(SHEET.input("instance_gpus"), (double) instance);
    band.set(SHEET.input("spot_share"), spotShare);
    for (Band each : load) {
      band.set(NEEDED, (double) each.gpus());
      band.set(SHARE, each.share());
      band.set(DEMAND, each.demand());
      bands.add(band.copy());
      int last = bands.size() - 1;
      covered.add(addTo(covered.get(last), (double) each.gpus(), last, last + 1));
    }
  }

  Cover holding(long gpus) {
    int first = firstAbove(gpus);
    return covers.computeIfAbsent(
        gpus, held -> addTo(covered.get(first), (double) held, first, bands.size()));
  }

  /**
   * The busy GPUs of {@link #holding} but for its last digits, with the bands above taken as one.
   */
  double roughlyBusy(long gpus) {
    int first = firstAbove(gpus);
    Evaluation above = BAND.evaluate();
    above.set(NEEDED, (double) (gpus + 1));
    above.set(SHARE, sharesFrom[first]);
    above.set(HELD, (double) gpus);
    return covered.get(first).busy() + above.value(BUSY);
  }

  /** What the bands from one index up to another add to each mean. */
  Cover sum(long held, int from, int to) {
    return addTo(NONE, (double) held, from, to);
  }

  private int firstAbove(long gpus) {
    return Math.abs(Arrays.binarySearch(needed, gpus) + 1);
  }

  private Cover addTo(Cover start, double held, int from, int to) {
    double busy = start.busy();
    double rented = start.rented();
    double tolerant = start.tolerant();
    for (int i = from; i < to; i++) {
      Evaluation band = bands.get(i);
      band.set(HELD, held);
      busy += band.value(BUSY);
      rented += band.value(RENTED);
      tolerant += band.value(TOLERANT);
    }
    return new Cover(busy, rented, tolerant);
  }
}
