package costlab.scenario.serving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import costlab.Labs;
import costlab.Rows;
import costlab.files.Folder;
import costlab.input.Problems;
import costlab.report.Report;
import costlab.scenario.Calibration;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The shipped models and GPUs, at made-up prices. */
class ShippedModelsTest {
  private static final String SERVICE =
      """
      kind: serving
      requests_per_second: 5
      input_tokens: 7000
      output_tokens: 1000
      min_tokens_per_second_per_user: 0
      """;

  /** 90% of an H100's 81,559 MiB, less the engine's 8 GB. */
  private static final double H100_BYTES = 0.9 * 81_559 * 1_048_576 - 8e9;

  private static Labs offering(String gpu, int count) throws IOException {
    Labs lab =
        Labs.catalog()
            .without("data/aliases.csv")
            .without("data/packages.csv")
            .with("data/lab.yaml", "format: 1\nas_of: 2026-11-12\n");
    for (String file : List.of("data/models.csv", "data/gpus.csv")) {
      lab.with(file, Files.readString(Labs.SHIPPED.resolve(file)));
    }
    return lab.prices("RunPod," + gpu + "," + count + ",on-demand," + 3 * count + ",2026-11-12,\n");
  }

  private static JsonNode row(Report report) {
    return Rows.of(report, "ranking").get(0);
  }

  static Stream<String> models() throws IOException {
    return Files.readAllLines(Labs.SHIPPED.resolve("data/models.csv")).stream()
        .skip(1)
        .map(line -> line.substring(0, line.indexOf(',')));
  }

  @ParameterizedTest
  @MethodSource("models")
  void everyModelIsPricedInTrainingAndInServing(String model) throws IOException {
    Labs lab = offering("B300", 8);
    String service =
        "kind: serving\nrequests_per_second: 5\ninput_tokens: 800\noutput_tokens: 200\n";
    assertThat(lab.estimate(service + "model: " + model).number("cost_usd")).isPositive();
    assertThat(
            lab.estimate("kind: training\nmethod: lora\ntokens: 1B\nmodel: " + model)
                .number("cost_usd"))
        .isPositive();
  }

  @Test
  void gptOssIsServedInItsPublishedFourBitsAndNearlyFillsOneH100() throws IOException {
    Labs lab = offering("H100 SXM", 1);
    Report report = lab.estimate(SERVICE.replace("7000", "1000") + "model: gpt-oss-120b");
    // Its checkpoint is 65.3 GB. It was seen to load as 70.8 GB, with no room for a long request.
    assertThat(lab.estimate(SERVICE + "model: gpt-oss-120b").number("cost_usd")).isNaN();
    assertThat(report.number("weights_gb")).isBetween(65.3, 70.8);
    assertThat(report.number("batch")).isLessThan(5);
    assertThat(Rows.tags(row(report))).contains("memory-nearly-full");
    assertThat(Rows.answer(report)).contains("4 bits that they are published in");
  }

  @Test
  void aStatedCheckpointSizeOverridesTheCount() throws IOException {
    Report report =
        offering("H100 SXM", 8)
            .estimate(SERVICE + "model: Llama-3.1-405B\nprecision: fp8\nweights_gb: 496");
    assertThat(report.number("weights_gb")).isEqualTo(496);
    assertThat(report.number("batch"))
        .isEqualTo(Math.floor((8 * H100_BYTES - 496e9) / (8000.0 * 2 * 126 * 1024 * 2)));
  }

  @Test
  void theCacheOfNearlyFullCardsIsBetweenWhatTwoEnginesPrinted() throws IOException {
    Report report =
        offering("H100 SXM", 4).estimate(SERVICE + "model: Qwen3-235B-A22B\nprecision: fp8");
    assertThat(report.number("batch") * 8000).isBetween(178_880.0, 367_404.0);
    assertThat(Rows.tags(row(report))).contains("memory-nearly-full");
  }

  /** Bytes for a request of 8,000 tokens, from each model's configuration. */
  static Stream<Arguments> caches() {
    return Stream.of(
        Arguments.of("Mistral-7B", 1, 32.0 * 4096 * 2 * 1024 * 2),
        Arguments.of("Gemma-3-27B", 2, (52.0 * 1024 + 10 * 8000) * 2 * 2048 * 2),
        Arguments.of("Qwen3.5-27B", 1, 16.0 * 8000 * 2 * 1024 * 2 + 48 * 48 * 128 * 128 * 4),
        // Four key-value heads on eight GPUs are held twice, and a latent cache eight times.
        Arguments.of("Qwen3-30B-A3B", 8, 2 * 48.0 * 8000 * 2 * 512 * 2),
        Arguments.of("DeepSeek-V3", 8, 8 * 61.0 * 8000 * 576 * 2));
  }

  @ParameterizedTest
  @MethodSource("caches")
  void theCacheFollowsTheModelsAttention(String model, int gpus, double bytes) throws IOException {
    Report report =
        offering("H100 SXM", 8)
            .estimate(SERVICE + "weights_gb: 20\nmodel: " + model + "\ngpus_per_replica: " + gpus);
    assertThat(report.number("batch")).isEqualTo(Math.floor((gpus * H100_BYTES - 20e9) / bytes));
  }

  @ParameterizedTest
  @CsvSource({
    "Qwen2.5-7B, 8, '1, 2, 4'",
    "Llama-3.1-8B, 3, '1, 2, 4, 8, 16'",
    "Phi-4, 4, '1, 2, 5, 10'"
  })
  void aSizeThatNoEngineStartsIsAnErrorWithTheSizesThatDo(String model, int gpus, String sizes)
      throws IOException {
    assertThat(
            offering("H100 SXM", 8)
                .scenario("a", SERVICE + "model: " + model + "\ngpus_per_replica: " + gpus)
                .problems())
        .anyMatch(problem -> problem.contains("a.yaml:7") && problem.endsWith("one of " + sizes));
  }

  @Test
  void theSearchStopsAtTheLargestSizeThatStarts() throws IOException {
    // Eight GPUs would hold these weights, but 28 heads do not split eight ways.
    Report report =
        offering("H100 SXM", 8).estimate(SERVICE + "model: Qwen2.5-7B\nweights_gb: 300");
    assertThat(report.number("cost_usd")).isNaN();
    assertThat(Rows.answer(report)).contains("On 4 GPUs");
  }

  @Test
  void theB300IsNoSlowerThanTheB200InFourBits() throws IOException {
    String service = SERVICE + "model: Llama-3.3-70B\nprecision: fp4";
    assertThat(offering("B300", 1).estimate(service).number("output_tokens_per_second"))
        .isGreaterThan(offering("B200", 1).estimate(service).number("output_tokens_per_second"));
  }

  @ParameterizedTest
  @CsvSource({"Inferentia2", "Trainium1", "Trainium2", "Gaudi 2", "Gaudi 3"})
  void otherMakersChipsAreScaledToTheirRunsAndTagged(String chip) throws IOException {
    String service = SERVICE + "model: Llama-3.1-8B\ngpus_per_replica: 1";
    Report report = offering(chip, 1).estimate(service);
    Report unscaled =
        offering(chip, 1)
            .with("data/calibration.yaml", "serving: {constants: {}}")
            .estimate(service);
    double factor =
        Calibration.read(Folder.builtIn(), new Problems()).fit("serving").on(chip).factor();
    assertThat(Rows.tags(row(report))).contains("scaled-to-runs");
    assertThat(report.number("output_tokens_per_second"))
        .isCloseTo(factor * unscaled.number("output_tokens_per_second"), within(1e-6));
  }

  @ParameterizedTest
  @CsvSource({
    "'window,window_layers', '128,40', is more than layers",
    "'window,window_layers', ',16', window is blank",
    "'linear_layers,state_values', '40,100', is more than layers",
    "'precision,latent_width', 'fp6,576', precision"
  })
  void aBadCacheOrPrecisionIsAnErrorOnItsLine(String columns, String cells, String words) {
    assertThatThrownBy(
            () ->
                Labs.catalog()
                    .with(
                        "data/models.csv",
                        "name,total_params,layers," + columns + "\nMine,8B,32," + cells)
                    .estimate(SERVICE + "model: Mine"))
        .hasMessageContainingAll("models.csv:2", words);
  }

  @Test
  void aChipForInferenceIsLeftOutOfTraining() throws IOException {
    Report report =
        offering("Inferentia2", 1).estimate("kind: training\nparameters: 1B\ntokens: 1B");
    assertThat(Rows.where(report, "excluded", "gpu", "Inferentia2").get("reason").asText())
        .contains("inference only");
  }

  /** Each of its 24 layers has 32 experts of three 2,880 × 2,880 matrices. */
  @Test
  void gptOssKeepsAllButItsExpertsInSixteenBits() throws IOException {
    double experts = 24 * 32 * 3 * 2880.0 * 2880;

    Report report = offering("H100 SXM", 1).estimate(SERVICE + "model: gpt-oss-20b");

    assertThat(report.number("weights_gb"))
        .isCloseTo((experts * 0.5625 + (20_907_927_360.0 - experts) * 2) / 1e9, within(1e-6));
  }

  /** A token's two all-reduces in each of 32 layers, between two GPUs, at half the link. */
  @ParameterizedTest
  @CsvSource({
    "H100 SXM, , 900",
    "H100 SXM, PCIe, 64",
    "A100 80GB PCIe, NVLink, 300",
    "A100 80GB PCIe, , 64"
  })
  void aReplicaExchangesOverItsMachinesLink(String gpu, String link, double bothWays)
      throws IOException {
    Report report =
        offering(gpu, 2)
            .with(
                "data/prices/list.csv",
                "provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,link\nRunPod,%s,2,on-demand,5,2026-11-12,%s\n"
                    .formatted(gpu, link == null ? "" : link))
            .estimate(SERVICE + "model: Llama-3.1-8B\ngpus_per_replica: 2");

    assertThat(Rows.step(report, "exchange_seconds"))
        .isCloseTo(32 * 4096 * 8 / 2.0 / (bothWays / 2 * 1e9), within(1e-12));
    assertThat(Rows.tags(row(report)).contains("pcie-replica")).isEqualTo(bothWays == 64);
  }

  @ParameterizedTest
  @CsvSource({"H100 SXM, 2", "T4, 8"})
  void thirtyTwoBitArithmeticIsSlower(String gpu, double times) throws IOException {
    Labs lab = offering(gpu, 1);
    String service = SERVICE + "model: Llama-3.2-1B\nprecision: ";

    assertThat(Rows.step(lab.estimate(service + "fp32"), "replica_flops") * times)
        .isCloseTo(Rows.step(lab.estimate(service + "fp16"), "replica_flops"), within(1e3));
  }

  @Test
  void aMeasuredRateIsNotSlowedAgainByItsMachinesLink() throws IOException {
    Report report =
        offering("H100 SXM", 4)
            .with(
                "data/prices/list.csv",
                "provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,link\nRunPod,H100 SXM,4,on-demand,12,2026-11-12,PCIe\n")
            .estimate(
                SERVICE
                    + "model: Llama-3.3-70B\ngpus_per_replica: 4\nmeasured: [{gpu: H100 SXM, gpus_per_replica: 4, output_tokens_per_second: 900, input_tokens: 6500}]");

    // Prompts are 8% longer than those measured.
    assertThat(report.number("output_tokens_per_second")).isBetween(900 / 1.15, 900.0);
  }
}
