package costlab.accuracy;

import costlab.catalog.Gpu;
import costlab.formula.Facts;
import costlab.scenario.Calibration;
import costlab.scenario.Fit;
import costlab.scenario.Generation;
import costlab.scenario.Uncertainty;
import costlab.scenario.training.RunKind;
import costlab.scenario.training.Training;
import java.util.List;

/** A quantity that is estimated and also measured. */
public enum Measure {
  TRAINING(Training.SPEED_FIT, "Training speed", "GPU-hours", RunFile.TRAINING),
  MEMORY(Training.MEMORY_FIT, "Training memory", "peak GB on a GPU", RunFile.TRAINING),
  SERVING(Generation.FIT, "Serving throughput", "output tokens a second", RunFile.SERVING),
  RL("rl", "GRPO steps", "seconds a step", RunFile.RL);

  /** Those with constants of their own. A GRPO step is estimated with training's and serving's. */
  static final List<Measure> FITTED = List.of(TRAINING, MEMORY, SERVING);

  /** Its name on the command line and in the calibration. */
  final String id;

  final String title;

  /** What its errors are errors in. */
  final String errorIn;

  final RunFile file;

  Measure(String id, String title, String errorIn, RunFile file) {
    this.id = id;
    this.title = title;
    this.errorIn = errorIn;
    this.file = file;
  }

  /** Not a field, since every command loads this enum and few need its sheets. */
  Prediction prediction() {
    return switch (this) {
      case TRAINING -> Prediction.TRAINING;
      case MEMORY -> Prediction.MEMORY;
      case SERVING -> Prediction.SERVING;
      case RL -> Prediction.RL;
    };
  }

  /** Estimated against measured. Training is published as a rate, but paid for as time. */
  double ratio(double estimate, double measured) {
    return this == TRAINING ? measured / estimate : estimate / measured;
  }

  /** What the range of an estimate on this GPU rests on. */
  Facts range(Fit fit, Gpu gpu, Run.Features traits) {
    RunKind kind = traits.kind();
    if (kind != null) {
      return kind.range(fit, gpu);
    }
    return this == SERVING
        ? Generation.range(fit, gpu, traits.experts())
        : Uncertainty.of(fit, gpu);
  }

  Fit fitIn(Calibration calibration) {
    return calibration.fit(this == RL ? TRAINING.id : id);
  }

  /** The column that holds its measurement. */
  String column() {
    return switch (this) {
      case TRAINING -> TrainingRuns.RATE;
      case MEMORY -> TrainingRuns.PEAK;
      case SERVING -> ServingRuns.RATE;
      case RL -> RlRuns.STEP;
    };
  }

  /** What its runs are grouped by, besides GPU and organisation. */
  String grouping() {
    return this == SERVING ? "precision" : "method";
  }

  @Override
  public String toString() {
    return id;
  }
}
