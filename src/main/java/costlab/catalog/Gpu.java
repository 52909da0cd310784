package costlab.catalog;

import costlab.input.CsvRow;
import java.util.List;

/**
 * One variant of a GPU. Rates are dense.
 *
 * @param vramGb as labelled
 * @param memoryMib as the driver reports it
 * @param measuredMatmulTflops the best large BF16 matrix multiply measured
 * @param interconnectGbPerS both directions added
 */
public record Gpu(
    String name,
    String vendor,
    double vramGb,
    double memoryMib,
    double memoryGbPerS,
    double bf16Tflops,
    double fp16Tflops,
    double fp8Tflops,
    double fp4Tflops,
    SpecBasis specBasis,
    double measuredMatmulTflops,
    double watts,
    String interconnect,
    double interconnectGbPerS,
    boolean inferenceOnly,
    String source,
    String notes) {
  static final List<String> REQUIRED_COLUMNS = List.of("name");

  static Gpu read(CsvRow row) {
    return new Gpu(
        row.requiredText("name"),
        row.text("vendor"),
        row.positive("vram_gb"),
        row.positive("memory_mib"),
        row.positive("memory_gb_per_s"),
        row.positive("bf16_tflops"),
        row.positive("fp16_tflops"),
        row.positive("fp8_tflops"),
        row.positive("fp4_tflops"),
        row.choice("spec_basis", List.of(SpecBasis.values()), SpecBasis::id)
            .orElse(SpecBasis.UNSTATED),
        row.positive("measured_matmul_tflops"),
        row.positive("watts"),
        row.text("interconnect"),
        row.positive("interconnect_gb_per_s"),
        row.bool("inference_only").orElse(false),
        row.text("source"),
        row.text("notes"));
  }
}
