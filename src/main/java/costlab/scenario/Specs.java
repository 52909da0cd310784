package costlab.scenario;

import static costlab.formula.Formulas.input;
import static costlab.formula.Units.GB;
import static costlab.formula.Units.GB_PER_SECOND_PER_GPU;
import static costlab.formula.Units.TFLOPS_PER_GPU;
import static costlab.formula.Units.TRUTH;

import costlab.catalog.Gpu;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.ranking.TagRule;
import java.util.regex.Pattern;

/** A GPU's figures as a worksheet's inputs. */
public final class Specs {
  public static final Input LISTED = input("has_specs", "the GPU has specifications", TRUTH);
  public static final Input ADMITTED =
      input("specs_admitted", "the lab admits its specifications", TRUTH);
  public static final Input MEMORY = input("vram_gb", "GPU memory", GB);
  public static final Input BANDWIDTH =
      input("memory_gb_per_s", "memory bandwidth", GB_PER_SECOND_PER_GPU);
  public static final Input BF16 = input("bf16_tflops", "dense BF16 rate", TFLOPS_PER_GPU);
  public static final Input FP16 = input("fp16_tflops", "dense FP16 rate", TFLOPS_PER_GPU);
  public static final Input FP8 = input("fp8_tflops", "dense FP8 rate", TFLOPS_PER_GPU);
  public static final Input FP4 = input("fp4_tflops", "dense FP4 rate", TFLOPS_PER_GPU);
  public static final Input MATMUL =
      input("measured_matmul_tflops", "measured matrix rate", TFLOPS_PER_GPU);
  public static final Input LINK =
      input("interconnect_gb_per_s", "link between GPUs, both ways", GB_PER_SECOND_PER_GPU);
  public static final Input NOT_CUDA = input("not_cuda", "it needs another software stack", TRUTH);

  public static final String NOT_LISTED = "The catalog has a price for it but no specifications.";
  public static final String NOT_ADMITTED =
      "Its rated speed is not a dense figure from its maker, and this lab estimates from no other.";

  public static final TagRule OTHER_STACK =
      TagRule.of(
          "not-cuda",
          NOT_CUDA,
          "not CUDA",
          "It needs another software stack (ROCm for AMD, SynapseAI for Gaudi, Neuron for"
              + " Trainium). Check that your code runs there, and allow time to port it.");

  /** For a catalog that has no vendor column. */
  private static final Pattern OTHER_MAKERS =
      Pattern.compile("(?i)(MI\\d|Gaudi|Trainium|Inferentia|TPU).*");

  private Specs() {}

  public static Facts of(Gpu gpu, Policy policy) {
    return Facts.builder()
        .put(LISTED, true)
        .put(ADMITTED, policy.admits(gpu))
        .put(MEMORY, gpu.vramGb())
        .put(BANDWIDTH, gpu.memoryGbPerS())
        .put(BF16, gpu.bf16Tflops())
        .put(FP16, gpu.fp16Tflops())
        .put(FP8, gpu.fp8Tflops())
        .put(FP4, gpu.fp4Tflops())
        .put(MATMUL, gpu.measuredMatmulTflops())
        .put(LINK, gpu.interconnectGbPerS())
        .put(
            NOT_CUDA,
            gpu.vendor().isEmpty()
                ? OTHER_MAKERS.matcher(gpu.name()).matches()
                : !gpu.vendor().equalsIgnoreCase("NVIDIA"))
        .build();
  }
}
