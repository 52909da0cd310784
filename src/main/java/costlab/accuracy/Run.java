package costlab.accuracy;

import costlab.catalog.Gpu;
import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.input.Location;
import costlab.scenario.Generation;
import costlab.scenario.training.RunKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    Location location,
    String id,
    String organisation,
    String model,
    String gpu,
    String group,
    String source,
    double measured,
    Features traits,
    @Nullable Setup setup,
    String reason) {

  /**
   * What runs are compared by.
   *
   * @param job the same for runs of one job on other GPUs or counts
   * @param kind null for any but a timed training run
   */
  record Features(String job, double gpus, boolean experts, @Nullable RunKind kind) {}

  /** Whether a run is fitted to, and if not, why. All are scored. */
  enum Standing {
    FITTED,
    OLD_SOFTWARE,
    OTHER_CHIP
  }

  /** What a worksheet needs to estimate a run. */
  record Setup(Gpu gpu, List<Facts> inputs, Standing standing) {
    Evaluation evaluate(Measure measure, Facts constants) {
      Evaluation evaluation = measure.prediction().worksheet().evaluate(constants);
      inputs.forEach(evaluation::set);
      return evaluation;
    }
  }

  /** The groups of the calibration's {@code kinds} that it counts in. */
  List<String> kinds(Measure measure) {
    if (measure == Measure.SERVING) {
      return List.of(Generation.kind(traits.experts), Generation.kindOn(gpu, traits.experts));
    }
    List<String> kinds = new ArrayList<>();
    RunKind kind = traits.kind;
    if (kind != null) {
      kinds.addAll(kind.groupsOn(gpu));
      if (traits.gpus > TrainingRuns.MACHINE_GPUS) {
        kinds.add(RunKind.SEVERAL_MACHINES);
      }
    }
    return kinds;
  }

  /** One organisation's runs err together, so each weighs 1 ÷ the square root of their number. */
  static double[] weights(List<Run> runs) {
    Map<String, Integer> counts = new HashMap<>();
    runs.forEach(run -> counts.merge(run.organisation, 1, Integer::sum));
    return runs.stream()
        .mapToDouble(run -> 1 / Math.sqrt(counts.getOrDefault(run.organisation, 1)))
        .toArray();
  }

  Standing standing() {
    return setup == null ? Standing.FITTED : setup.standing();
  }

  boolean isFitted() {
    return setup != null && setup.standing() == Standing.FITTED && !Double.isNaN(measured);
  }
}
