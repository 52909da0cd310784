package costlab.scenario.training;

import costlab.formula.Input;
import costlab.formula.Step;
import costlab.ranking.CostModel;
import costlab.sheet.FormulaSheet;

/** The training sheets, and the quantities in them that Java reads or sets. */
public final class Training {
  /** The names of its constants in the calibration. */
  public static final String SPEED_FIT = "training";

  public static final String MEMORY_FIT = "memory";

  public static final FormulaSheet SHEET = FormulaSheet.named("training/report");

  public static final Input GPUS_USED = SHEET.input("gpus_used");
  public static final Step GPU_TIME = SHEET.step("gpu_hours");
  public static final Step RATE = SHEET.step("tokens_per_second_per_gpu_used");
  public static final Step MEMORY = SHEET.step("memory_gb");
  public static final Step MEMORY_WITH_MARGIN = SHEET.step("memory_with_margin_gb");

  static final Step COST = SHEET.step("cost_usd");
  static final Step WALL_TIME = SHEET.step("wall_hours");
  static final Step IDLE_GPUS = SHEET.step("idle_gpus");
  static final Step FITS = SHEET.step("fits");
  static final Step IS_CALIBRATED = SHEET.step("is_calibrated");

  static final CostModel MODEL = SHEET.model().build();

  private Training() {}
}
