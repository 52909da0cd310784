package costlab.scenario;

import costlab.report.Report;
import costlab.report.Value;

/**
 * The names by which a fleet or a plan finds what owned GPUs cost in an ownership scenario's
 * results.
 */
public final class OwnedMachine {
  public static final String KIND = "ownership";
  public static final String GPU = "own_gpu";
  public static final String IDLE_RATE = "own_idle_usd_per_gpu_hour";
  public static final String BUSY_RATE = "own_busy_usd_per_gpu_hour";
  public static final String UPFRONT = "own_upfront_usd";
  public static final String RESALE = "resale_usd";
  public static final String WINS = "owning_wins";
  public static final String DISCOUNT_RATE = "discount_rate";
  public static final String PRICE_FALL = "rental_price_fall";

  private OwnedMachine() {}

  public static boolean wins(Report report) {
    return report.results().get(WINS) instanceof Value.Flag wins && wins.holds();
  }

  /** For the machines that an answer says to buy; NaN for a kind that buys none. */
  public static double paidUpFront(Report report) {
    if (report.results().containsKey(WINS)) {
      return wins(report) ? report.number(UPFRONT) : 0;
    }
    return report.number("purchase_usd");
  }
}
