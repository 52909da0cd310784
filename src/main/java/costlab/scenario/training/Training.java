package costlab.scenario.training;

import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.ranking.CostModel;
import costlab.scenario.Calibration;
import costlab.scenario.Fit;
import costlab.scenario.Generation;
import costlab.sheet.FormulaSheet;

/** The training sheets, and the quantities in them that Java reads or sets. */
public final class Training {
  /** The names of its constants in the calibration. */
  public static final String SPEED_FIT = "training";

  public static final String MEMORY_FIT = "memory";

  public static final String PILOT_FIT = "pilots";

  public static final FormulaSheet SHEET = FormulaSheet.named("training/report");

  public static final Input GPUS_USED = SHEET.input("gpus_used");
  public static final Step GPU_TIME = SHEET.step("gpu_hours");
  public static final Step RATE = SHEET.step("tokens_per_second_per_gpu_used");
  public static final Step MEMORY = SHEET.step("memory_gb");
  public static final Step MEMORY_WITH_MARGIN = SHEET.step("memory_with_margin_gb");

  public static final Step CAPACITY = SHEET.step("capacity_gb");

  static final Step COST = SHEET.step("cost_usd");
  static final Step WALL_TIME = SHEET.step("wall_hours");
  static final Step IDLE_GPUS = SHEET.step("idle_gpus");
  static final Step FITS = SHEET.step("fits");
  static final Step IS_CALIBRATED = SHEET.step("is_calibrated");

  static final CostModel MODEL = SHEET.model();

  private Training() {}

  /** Every constant that the sheets take from the calibration. */
  public static Facts constants(Calibration calibration) {
    Fit serving = calibration.fit(Generation.FIT);
    // Both fits have a traffic_bytes, so serving's comes first and is given another name.
    return Facts.builder()
        .putAll(serving.constants())
        .put(SHEET.input("serving_traffic_bytes"), serving.constant("traffic_bytes"))
        .putAll(calibration.fit(SPEED_FIT).constants())
        .putAll(calibration.fit(MEMORY_FIT).constants())
        .putAll(calibration.fit(PILOT_FIT).constants())
        .build();
  }

  /** A job outside a ranking, with the choices that a ranking would make. */
  public static Evaluation chosen(Facts... facts) {
    return MODEL.search().choose(MODEL.worksheet().evaluate(facts));
  }

  /** The same job on a count of GPUs, with its choices made again. */
  static Evaluation on(Evaluation job, double gpus) {
    return moveTo(job.copy(), gpus);
  }

  /** As {@link #on}, in place. */
  static Evaluation moveTo(Evaluation job, double gpus) {
    job.set(GPUS_USED, gpus);
    return MODEL.search().choose(job);
  }
}
