package costlab.site.catalog;

import static costlab.formula.Units.GB;
import static costlab.formula.Units.GB_PER_SECOND_PER_GPU;
import static costlab.formula.Units.TFLOPS_PER_GPU;

import costlab.catalog.Gpu;
import costlab.formula.Unit;
import costlab.report.Figure;
import costlab.report.Listing;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Sources;

/** GPUs' specifications, with where their rated speed comes from. */
final class GpuSpecs {
  private static final Unit WATTS = Unit.base("W", "W");
  private static final Unit MIB = Unit.base("MiB", "MiB");

  private GpuSpecs() {}

  static Table of(Gpu gpu) {
    Text intro =
        Text.of(
                "TFLOPS are dense (no sparsity), for one GPU. Estimates use the memory in MiB where it is known. Unknown means that no figure was recorded.")
            .then(gpu.notes().isEmpty() ? Text.EMPTY : Text.of("Note: {}", gpu.notes()));
    return new FactTable()
        .add("Maker", FactTable.orUnknown(gpu.vendor()))
        .add("Memory", new Figure(gpu.vramGb(), GB))
        .add("Memory in MiB", new Figure(gpu.memoryMib(), MIB))
        .add("Memory bandwidth", new Figure(gpu.memoryGbPerS(), GB_PER_SECOND_PER_GPU))
        .add("BF16 rate", rate(gpu.bf16Tflops()))
        .add("FP16 rate", rate(gpu.fp16Tflops()))
        .add("FP8 rate", rate(gpu.fp8Tflops()))
        .add("FP4 rate", rate(gpu.fp4Tflops()))
        .add("Source of the TFLOPS", new Value.Words(gpu.specBasis().words()))
        .add("Best measured BF16 matrix multiply", rate(gpu.measuredMatmulTflops()))
        .add("Power", new Figure(gpu.watts(), WATTS))
        .add("Interconnect", FactTable.orUnknown(gpu.interconnect()))
        .add(
            "Interconnect bandwidth, both ways",
            new Figure(gpu.interconnectGbPerS(), GB_PER_SECOND_PER_GPU))
        .add("Sources", Sources.cite("", gpu.source()).citation())
        .table("specs", "Specifications", intro);
  }

  /** The figures by which GPUs are compared. The rest are only in CSV. */
  static Listing<Gpu> listing(String nameColumn) {
    return new Listing<Gpu>()
        .words(nameColumn, "GPU", Gpu::name)
        .words("vendor", "Maker", Gpu::vendor)
        .number("vram_gb", "Memory (GB)", Gpu::vramGb)
        .number("memory_gb_per_s", "Bandwidth (GB/s)", Gpu::memoryGbPerS)
        .number("bf16_tflops", "BF16 (TFLOPS)", Gpu::bf16Tflops)
        .number("fp16_tflops", "", Gpu::fp16Tflops)
        .number("fp8_tflops", "FP8 (TFLOPS)", Gpu::fp8Tflops)
        .number("fp4_tflops", "", Gpu::fp4Tflops)
        .words("spec_basis", "", gpu -> gpu.specBasis().id())
        .words("basis", "Source of the TFLOPS", gpu -> gpu.specBasis().words())
        .number("measured_matmul_tflops", "", Gpu::measuredMatmulTflops)
        .number("watts", "Power (W)", Gpu::watts)
        .words("interconnect", "", Gpu::interconnect)
        .number("interconnect_gb_per_s", "", Gpu::interconnectGbPerS)
        .words("source", "", Gpu::source)
        .words("notes", "", Gpu::notes)
        .number("memory_mib", "", Gpu::memoryMib)
        .value("inference_only", "", gpu -> new Value.Flag(gpu.inferenceOnly()));
  }

  private static Figure rate(double tflops) {
    return new Figure(tflops, TFLOPS_PER_GPU);
  }
}
