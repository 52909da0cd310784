package costlab.accuracy;

import static costlab.scenario.training.Training.SHEET;

import costlab.formula.Expr;
import costlab.formula.Facts;
import costlab.formula.Formulas;
import costlab.formula.Step;
import costlab.formula.Worksheet;
import costlab.scenario.Generation;
import costlab.scenario.training.Training;
import java.util.List;

/**
 * The formulas that estimate a {@link Measure}.
 *
 * @param starts round figures that every fit starts from, and stays near where the runs say nothing
 */
record Prediction(Step predicted, Step low, Step high, Facts starts, Worksheet worksheet) {
  static final Prediction TRAINING =
      of(
          Training.RATE,
          Training.RATE.times(Training.GPU_TIME).over(SHEET.step("gpu_hours_high")),
          Training.RATE.times(Training.GPU_TIME).over(SHEET.step("gpu_hours_low")),
          Facts.builder()
              .put(SHEET.input("matrix_efficiency"), 0.8)
              .put(SHEET.input("attention_efficiency"), 0.4)
              .put(SHEET.input("fp8_speedup"), 1.8)
              .put(SHEET.input("half_speed_tokens"), 1000)
              .put(SHEET.input("traffic_bytes"), 100)
              .put(SHEET.input("unpacking_bytes"), 10));

  static final Prediction MEMORY =
      of(
          Training.MEMORY,
          Training.MEMORY.times(SHEET.formula("low_end_factor")),
          Training.MEMORY_WITH_MARGIN,
          Facts.builder()
              .put(SHEET.input("recomputed_layers"), 1.4)
              .put(SHEET.input("overhead_gb"), 2.4));

  static final Prediction SERVING =
      of(
          Generation.SHEET.step("replica_rate"),
          Generation.SHEET.step("replica_rate_low"),
          Generation.SHEET.step("replica_rate_high"),
          Facts.builder()
              .put(Generation.SHEET.input("compute_efficiency"), 0.6)
              .put(Generation.SHEET.input("bandwidth_efficiency"), 0.7)
              .put(Generation.SHEET.input("layer_microseconds"), 50)
              .put(Generation.SHEET.input("request_microseconds"), 20)
              .put(Generation.SHEET.input("traffic_bytes"), 100)
              .put(Generation.SHEET.input("experts_slowdown"), 3)
              .put(Generation.SHEET.input("experts_delay"), 1.5));

  static final Prediction RL =
      of(
          Formulas.step(
              "step_seconds_taken",
              "time for a step",
              SHEET.step("writing_seconds").unit(),
              onTheClock(Training.GPU_TIME)),
          onTheClock(SHEET.step("gpu_hours_low")),
          onTheClock(SHEET.step("gpu_hours_high")),
          Facts.builder());

  private static Expr onTheClock(Step gpuTime) {
    return gpuTime.over(Training.GPUS_USED).times(SHEET.formula("seconds_per_hour"));
  }

  private static Prediction of(Step predicted, Expr lowEnd, Expr highEnd, Facts.Builder starts) {
    Step low = Formulas.step("predicted_low", "low end", predicted.unit(), lowEnd);
    Step high = Formulas.step("predicted_high", "high end", predicted.unit(), highEnd);
    return new Prediction(
        predicted,
        low,
        high,
        starts.build(),
        new Worksheet(List.of(), List.of(predicted, low, high)));
  }
}
