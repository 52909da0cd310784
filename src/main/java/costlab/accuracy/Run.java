package costlab.accuracy;

import costlab.catalog.Gpu;
import costlab.formula.Evaluation;
import costlab.formula.Facts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A measured run, as inputs to a worksheet.
 *
 * @param organisation in lower case; its runs are held out together
 * @param gpu the variant that it is estimated as, or the name as given where there is none
 * @param group its method of training, or the precision that it serves at
 * @param measured NaN where the row has no such measurement
 * @param setup null where it cannot be estimated, and {@code reason} then says why
 */
record Run(
    String id,
    String organisation,
    String model,
    String gpu,
    String group,
    String source,
    double measured,
    @Nullable Setup setup,
    String reason) {

  /**
   * What a worksheet needs to estimate a run.
   *
   * @param fitted false for a run that is scored but never fitted to
   */
  record Setup(Gpu gpu, List<Facts> inputs, boolean fitted) {
    Evaluation evaluate(Measure measure, Facts constants) {
      Evaluation evaluation = measure.prediction().worksheet().evaluate(constants);
      inputs.forEach(evaluation::set);
      return evaluation;
    }
  }

  boolean isFitted() {
    return setup != null && setup.fitted() && !Double.isNaN(measured);
  }
}
