package costlab.accuracy;

import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.scenario.Fit;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Estimates one measure's runs, again for each set of constants. For one thread at a time. */
final class Scorer {
  /** Starts a fingerprint. Change it with the formulas, so that labs' older fits stay usable. */
  static final String EDITION = "2-";

  private record WorkedRun(Run run, @Nullable Evaluation evaluation) {}

  private final Measure measure;
  private final List<WorkedRun> samples = new ArrayList<>();

  Scorer(Measure measure, List<Run> runs) {
    this.measure = measure;
    for (Run run : runs) {
      Run.Setup setup = run.setup();
      samples.add(
          new WorkedRun(
              run, setup == null ? null : setup.evaluate(measure, measure.prediction().starts())));
    }
  }

  /** Every run by the same constants and range, as a scenario would be. */
  List<Score> with(Fit fit) {
    return score(organisation -> fit.constants(), organisation -> fit);
  }

  /** Every run by the values that a fit starts from, with no range. */
  List<Score> unfitted() {
    return score(organisation -> measure.prediction().starts(), organisation -> null);
  }

  /** Each run by constants fitted without its organisation, with no range. */
  Errors heldOutErrors(Fit fit) {
    return new Errors(score(fit::without, organisation -> null));
  }

  /** The same, each with a range from the other organisations' errors. */
  List<Score> heldOut(Fit fit) {
    if (!Measure.FITTED.contains(measure)) {
      return with(fit);
    }
    Errors all = heldOutErrors(fit);
    Map<String, Fit> ranges = new HashMap<>();
    return score(
        fit::without,
        organisation ->
            ranges.computeIfAbsent(
                organisation,
                own -> all.where(run -> !run.organisation().equals(own)).asErrorsOf(fit)));
  }

  /** Whether the measure has constants of its own, and a run to fit them to. */
  boolean canFit() {
    return Measure.FITTED.contains(measure)
        && samples.stream().anyMatch(sample -> sample.run().isFitted());
  }

  /** Whether a fit of today's formulas was made from other runs, or other figures for them. */
  boolean hasChangedSince(Fit fit) {
    return canFit() && !fit.predates(EDITION) && !fingerprint().equals(fit.fingerprint());
  }

  /**
   * Changes with whatever a fit depends on: a run, the catalog's figures for it, or the formula. It
   * does not depend on the order of the runs, or on how their files were saved.
   */
  String fingerprint() {
    long sum = 0;
    for (Score score : unfitted()) {
      if (score.isScored()) {
        Run run = score.run();
        String line =
            run.organisation()
                + "\n"
                + run.gpu()
                + "\n"
                + Float.floatToIntBits((float) score.ratio());
        CRC32 hash = new CRC32();
        hash.update(line.getBytes(StandardCharsets.UTF_8));
        sum += hash.getValue();
      }
    }
    return EDITION + Long.toHexString(sum);
  }

  private List<Score> score(
      Function<String, Facts> constants, Function<String, @Nullable Fit> ranges) {
    List<Score> scores = new ArrayList<>();
    for (WorkedRun sample : samples) {
      Run run = sample.run();
      Run.Setup setup = run.setup();
      Evaluation evaluation = sample.evaluation();
      if (setup == null || evaluation == null) {
        scores.add(new Score(measure, run, Double.NaN, Double.NaN, Double.NaN));
        continue;
      }
      evaluation.set(constants.apply(run.organisation()));
      Fit fit = ranges.apply(run.organisation());
      if (fit != null) {
        evaluation.set(measure.range(fit, setup.gpu(), run.traits()));
      }
      Prediction prediction = measure.prediction();
      scores.add(
          new Score(
              measure,
              run,
              evaluation.value(prediction.predicted()),
              fit == null ? Double.NaN : evaluation.value(prediction.low()),
              fit == null ? Double.NaN : evaluation.value(prediction.high())));
    }
    return scores;
  }
}
