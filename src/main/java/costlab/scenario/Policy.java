package costlab.scenario;

import costlab.catalog.Gpu;
import costlab.formula.Money;
import costlab.input.DateOrder;
import java.time.LocalDate;

/**
 * What {@code lab.yaml} says of how to estimate.
 *
 * @param makerDenseOnly whether estimates from specs admit only makers' own dense figures
 */
public record Policy(
    LocalDate asOf,
    boolean makerDenseOnly,
    double maxPriceAgeDays,
    double hoursPerMonth,
    DateOrder dateOrder,
    Money money) {

  public Policy shownIn(Money other) {
    return new Policy(asOf, makerDenseOnly, maxPriceAgeDays, hoursPerMonth, dateOrder, other);
  }

  public boolean admits(Gpu gpu) {
    return !makerDenseOnly || gpu.specBasis().isMakerDense();
  }
}
