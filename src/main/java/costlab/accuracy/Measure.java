package costlab.accuracy;

import costlab.catalog.Gpu;
import costlab.formula.Expr;
import costlab.formula.Facts;
import costlab.formula.Formulas;
import costlab.formula.Step;
import costlab.formula.Worksheet;
import costlab.scenario.Fit;
import costlab.scenario.Uncertainty;
import costlab.scenario.serving.Throughput;
import costlab.scenario.serving.Timing;
import costlab.scenario.training.CalibratedSpeed;
import costlab.scenario.training.Memory;
import costlab.scenario.training.Speed;
import java.util.List;

/** A quantity that is estimated and also measured, and the worksheet that estimates it. */
@SuppressWarnings("ImmutableEnumChecker") // Formulas never change, though they are not annotated.
public enum Measure {
  TRAINING(
      Speed.FIT,
      "Training speed",
      "GPU-hours",
      RunFile.TRAINING,
      Speed.RATE,
      Speed.RATE.times(Speed.GPU_TIME).over(Speed.GPU_TIME_HIGH),
      Speed.RATE.times(Speed.GPU_TIME).over(Speed.GPU_TIME_LOW),
      Facts.builder()
          .put(CalibratedSpeed.MATRIX_EFFICIENCY, 0.8)
          .put(CalibratedSpeed.ATTENTION_EFFICIENCY, 0.4)
          .put(CalibratedSpeed.FP8_SPEEDUP, 1.8)
          .put(CalibratedSpeed.HALF_SPEED_TOKENS, 1000)
          .put(CalibratedSpeed.TRAFFIC, 100)
          .put(CalibratedSpeed.UNPACKING, 10)),
  MEMORY(
      Memory.FIT,
      "Training memory",
      "peak GB on a GPU",
      RunFile.TRAINING,
      Memory.NEEDED,
      Memory.NEEDED.times(Uncertainty.LOW),
      Memory.WITH_MARGIN,
      Facts.builder().put(Memory.RECOMPUTE, 1.4).put(Memory.OVERHEAD, 2.4)),
  SERVING(
      Throughput.FIT,
      "Serving throughput",
      "output tokens a second",
      RunFile.SERVING,
      Throughput.RATE,
      Throughput.RATE_LOW,
      Throughput.RATE_HIGH,
      Facts.builder()
          .put(Timing.COMPUTE_EFFICIENCY, 0.6)
          .put(Timing.BANDWIDTH_EFFICIENCY, 0.7)
          .put(Timing.LAYER_DELAY, 50)
          .put(Timing.REQUEST_DELAY, 20)
          .put(Timing.TRAFFIC, 100));

  /** Its name on the command line and in the calibration. */
  final String id;

  final String title;

  /** What its errors are errors in. */
  final String errorIn;

  final RunFile file;
  final Step predicted;
  final Step low;
  final Step high;

  /** Round figures that every fit starts from, and stays near where the runs say nothing. */
  final Facts starts;

  final Worksheet worksheet;

  Measure(
      String id,
      String title,
      String errorIn,
      RunFile file,
      Step predicted,
      Expr low,
      Expr high,
      Facts.Builder starts) {
    this.id = id;
    this.title = title;
    this.errorIn = errorIn;
    this.file = file;
    this.predicted = predicted;
    this.low = Formulas.step("predicted_low", "low end", predicted.unit(), low);
    this.high = Formulas.step("predicted_high", "high end", predicted.unit(), high);
    this.starts = starts.build();
    this.worksheet = new Worksheet(List.of(), List.of(predicted, this.low, this.high));
  }

  /** Estimated against measured. Training is published as a rate, but paid for as time. */
  double ratio(double estimate, double measured) {
    return this == TRAINING ? measured / estimate : estimate / measured;
  }

  /** What the range of an estimate on this GPU rests on. */
  Facts range(Fit fit, Gpu gpu) {
    return this == SERVING ? Throughput.range(fit, gpu) : Uncertainty.of(fit, gpu);
  }

  /** The column that holds its measurement. */
  String column() {
    return switch (this) {
      case TRAINING -> TrainingRuns.RATE;
      case MEMORY -> TrainingRuns.PEAK;
      case SERVING -> ServingRuns.RATE;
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
