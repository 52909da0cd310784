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
        row.positive("vram_gb", 1, 2_000, "GB"),
        row.positive("memory_mib", 1_000, 2e6, "MiB"),
        row.positive("memory_gb_per_s", 30, 1e5, "GB a second"),
        row.positive("bf16_tflops", 3, 20_000, "TFLOPS"),
        row.positive("fp16_tflops", 3, 20_000, "TFLOPS"),
        row.positive("fp8_tflops", 20, 1e5, "TFLOPS"),
        row.positive("fp4_tflops", 20, 1e5, "TFLOPS"),
        row.choice("spec_basis", List.of(SpecBasis.values()), SpecBasis::id)
            .orElse(SpecBasis.UNSTATED),
        row.positive("measured_matmul_tflops", 3, 20_000, "TFLOPS"),
        row.positive("watts"),
        row.text("interconnect"),
        row.positive("interconnect_gb_per_s", 4, 20_000, "GB a second"),
        row.bool("inference_only").orElse(false),
        row.text("source"),
        row.text("notes"));
  }
}
