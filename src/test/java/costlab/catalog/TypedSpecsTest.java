package costlab.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rows of GPUs and models with the slips that people make. */
class TypedSpecsTest {
  private static String said(String file, String text) {
    return String.join(
        "\n",
        Labs.catalog().with(file, text).problems().stream()
            .filter(line -> line.startsWith(file))
            .toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "24,933,165      | ''",
        "24576,933,165   | .*:2: warning: vram_gb .* in GB",
        "24,0.933,165    | .*:2: warning: memory_gb_per_s .* in GB a second",
        "24,933,165000   | .*:2: warning: bf16_tflops .* in TFLOPS"
      })
  void aGpusFigureInAnotherUnitIsQuestioned(String figures, String warning) {
    assertThat(said(Catalog.GPUS, "name,vram_gb,memory_gb_per_s,bf16_tflops\nA30," + figures))
        .matches(warning);
  }

  /** 64 layers of 5,120 by 25,600 hold about 32 billion parameters. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "32.8B,25600,8,,,  | ''",
        "3.28B,25600,8,,,  | .*:2: warning: total_params is over four times.*",
        "32.8B,25600,,,,   | .*:2: warning: kv_heads is blank.*",
        "32.8B,200,8,128,, | .*:2: warning: a mixture of experts needs.*",
        "120B,2688,8,512,22,12B | ''",
        "32.8B,200,8,128,8,8B | ''"
      })
  void aModelsSizeAndShapeMustAgree(String figures, String warning) {
    assertThat(
            said(
                Catalog.MODELS,
                "name,layers,hidden,heads,vocab,total_params,intermediate,kv_heads,experts,experts_per_token,active_params\n"
                    + "Ours,64,5120,64,151936,"
                    + figures))
        .matches(warning);
  }

  @ParameterizedTest
  @CsvSource({"8, 3200, ''", "8, 25000, .*:2: warning: .* in Gbit a second", "72, 28800, ''"})
  void aNetworkInMegabitsIsQuestioned(int gpus, int network, String warning) {
    assertThat(
            said(
                Catalog.MACHINES,
                "provider,instance,gpu_count,network_gbit_per_s\nRunPod,x,%d,%d"
                    .formatted(gpus, network)))
        .matches(warning);
  }
}
