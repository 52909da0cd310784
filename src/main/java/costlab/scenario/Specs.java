package costlab.scenario;

import costlab.catalog.Gpu;
import costlab.catalog.Machine;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.sheet.FormulaSheet;
import java.util.regex.Pattern;

/** Fills in the inputs of gpu.sheet from the catalog. */
public final class Specs {
  private static final FormulaSheet SHEET = FormulaSheet.named("gpu");

  public static final Input LISTED = SHEET.input("has_specs");
  public static final Input ADMITTED = SHEET.input("specs_admitted");
  public static final Input MEMORY = SHEET.input("vram_gb");
  public static final Input BANDWIDTH = SHEET.input("memory_gb_per_s");
  public static final Input BF16 = SHEET.input("bf16_tflops");
  public static final Input FP16 = SHEET.input("fp16_tflops");
  public static final Input FP8 = SHEET.input("fp8_tflops");
  public static final Input FP4 = SHEET.input("fp4_tflops");
  public static final Input MATMUL = SHEET.input("measured_matmul_tflops");
  public static final Input LINK = SHEET.input("interconnect_gb_per_s");
  public static final Input NOT_CUDA = SHEET.input("not_cuda");

  public static final String NOT_LISTED = SHEET.phrase("because_not_listed").literals().get(0);
  public static final String NOT_ADMITTED = SHEET.phrase("because_not_admitted").literals().get(0);

  /** For a catalog that has no vendor column. */
  private static final Pattern OTHER_MAKERS =
      Pattern.compile("(?i)(MI\\d|Gaudi|Trainium|Inferentia|TPU).*");

  private Specs() {}

  public static Facts of(Machine machine) {
    Facts.Builder facts =
        Facts.builder().put(SHEET.input("network_gbit_per_s"), machine.networkGbitPerS());
    return (machine.link().isEmpty()
            ? facts
            : facts.put(SHEET.input("listed_over_pcie"), machine.isOverPcie()))
        .build();
  }

  public static Facts of(Gpu gpu, Policy policy) {
    return Facts.builder()
        .put(LISTED, true)
        .put(ADMITTED, policy.admits(gpu))
        .put(MEMORY, gpu.vramGb())
        .put(SHEET.input("memory_mib"), gpu.memoryMib())
        .put(BANDWIDTH, gpu.memoryGbPerS())
        .put(BF16, gpu.bf16Tflops())
        .put(FP16, gpu.fp16Tflops())
        .put(FP8, gpu.fp8Tflops())
        .put(FP4, gpu.fp4Tflops())
        .put(MATMUL, gpu.measuredMatmulTflops())
        .put(SHEET.input("inference_only"), gpu.inferenceOnly())
        .put(LINK, gpu.interconnectGbPerS())
        .put(
            NOT_CUDA,
            gpu.vendor().isEmpty()
                ? OTHER_MAKERS.matcher(gpu.name()).matches()
                : !gpu.vendor().equalsIgnoreCase("NVIDIA"))
        .build();
  }
}
