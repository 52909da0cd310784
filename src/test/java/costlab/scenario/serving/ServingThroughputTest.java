package costlab.scenario.serving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServingThroughputTest {
  private static final String SERVICE =
      """
      kind: serving
      model: Llama-3.1-70B
      precision: fp8
      requests_per_second: 50
      input_tokens: 1000
      output_tokens: 200
      """;
  private static final String NO_FLOOR = "min_tokens_per_second_per_user: 0\n";
  private static final String MODELS = "data/models.csv";

  private static Labs offering(String gpu, int count) {
    return Labs.catalog()
        .prices("RunPod," + gpu + "," + count + ",on-demand," + 2 * count + ",2026-11-12,\n");
  }

  /** A made-up GPU that holds the 70B model with room to spare, and has a fast link. */
  private static Labs large(int count) {
    Labs lab = offering("Large", count);
    return lab.with(
        "data/gpus.csv",
        lab.text("data/gpus.csv").replace("spec_basis", "spec_basis,interconnect_gb_per_s")
            + "Large,180,8000,2000,4000,maker-dense,1800\n");
  }

  private static Labs withAttention(String attention) {
    Labs lab = offering("H100 SXM", 2);
    List<String> lines = lab.text(MODELS).lines().toList();
    return lab.with(MODELS, lines.get(0) + ",attention\n" + lines.get(1) + "," + attention);
  }

  @Test
  void throughputFollowsBandwidthAndCompute() {
    Report report =
        offering("H100 SXM", 2)
            .with(
                "data/calibration.yaml",
                """
                serving:
                  constants: {compute_efficiency: 0.5, bandwidth_efficiency: 0.8, layer_microseconds: 50,
                    request_microseconds: 20, traffic_bytes: 100}
                """)
            .estimate(SERVICE + NO_FLOOR);
    // 2 × (72 − 8) GB usable, less 72.66 GB of weights, over 1,200 tokens of 2 × 80 × 1,024 × 2
    // bytes.
    double batch = 140;
    double weights = 70_553_706_496.0;
    double bytes = weights + 2 * 128_256 * 8192.0;
    double flops = 2 * 1979e12 * 0.5;
    double bandwidth = 2 * 3350e9 * 0.8;
    double moving = 80 * 8192 * (100 / 3350e9 + 8 * 0.5 / 32e9);
    // The cache has 16 bits, so attention runs at the BF16 rate.
    double attention = 2.0 * 80 * 8192 * 1000 / (2 * 1000e12 * 0.5);
    double prefill = 1000 * (2 * weights / flops + attention + moving);
    double step =
        Math.max(bytes / bandwidth, 2 * weights * batch / flops)
            + 80 * 50e-6
            + batch * (327_680 * 1100.0 / bandwidth + 20e-6 + moving);
    assertThat(report.number("gpus_per_replica")).isEqualTo(2);
    assertThat(report.number("batch")).isEqualTo(batch);
    assertThat(report.number("output_tokens_per_second"))
        .isCloseTo(batch * 200 / (batch * prefill + 200 * step), within(1e-6));
  }

  @ParameterizedTest
  @CsvSource({
    "model: Llama-3.1-70B, 20",
    "parameters: 7B, 20",
    "'parameters: 47B\nactive_parameters: 3B', 150",
    "'parameters: 47B\nactive_parameters: 13B', 40"
  })
  void theBatchIsTheLargestThatMeetsTheFloor(String model, double floor) {
    Labs lab = large(1);
    String service = SERVICE.replace("model: Llama-3.1-70B", model);
    Report report = lab.estimate(service + "min_tokens_per_second_per_user: " + floor);
    Report oneMore =
        lab.estimate(service + NO_FLOOR + "max_batch: " + (report.number("batch") + 1));
    assertThat(report.number("output_tokens_per_second_per_user")).isGreaterThanOrEqualTo(floor);
    assertThat(oneMore.number("output_tokens_per_second_per_user")).isLessThan(floor);
  }

  @Test
  void theSearchFindsTheCheapestSizeOfReplica() {
    Labs lab = offering("H100 SXM", 8);
    double cheapest =
        IntStream.of(2, 4, 8)
            .mapToDouble(
                size -> lab.estimate(SERVICE + "gpus_per_replica: " + size).number("cost_usd"))
            .min()
            .orElseThrow();
    Report report = lab.estimate(SERVICE);
    assertThat(report.number("cost_usd"))
        .isEqualTo(cheapest)
        .isGreaterThanOrEqualTo(report.number("cost_low_usd"))
        .isLessThan(report.number("cost_high_usd"));
  }

  @Test
  void anEstimatedReplicaStaysWithinOneInstance() {
    Report report = offering("L40S", 1).estimate(SERVICE);
    assertThat(report.number("cost_usd")).isNaN();
    assertThat(Rows.where(report, "excluded", "gpu", "L40S").get("reason").asText())
        .contains("73 GB", "38.4 GB");
  }

  @Test
  void aGpuWithNoFp8RateIsTagged() {
    assertThat(Rows.tags(Rows.of(offering("A100 80GB", 8).estimate(SERVICE), "ranking").get(0)))
        .contains("no-fp8");
  }

  @Test
  void hardwareThatTheModelMissesIsPassedOverUnlessMeasured() {
    Labs lab =
        Labs.catalog()
            .prices(
                """
            RunPod,MI300X,1,on-demand,1,2026-11-12,
            RunPod,MI325X,1,on-demand,1,2026-11-12,
            RunPod,GH200,1,on-demand,3,2026-11-12,
            """);
    String service =
        SERVICE.replace("model: Llama-3.1-70B", "parameters: 47B\nactive_parameters: 13B");
    Report estimated = lab.estimate(service);
    JsonNode missed = Rows.where(estimated, "ranking", "gpu", "MI300X");
    assertThat(Rows.where(estimated, "ranking", "headline", "true").get("gpu").asText())
        .isEqualTo("GH200");
    assertThat(Rows.tags(missed)).contains("poorly-predicted");
    assertThat(missed.get("cost_high_usd").asDouble())
        .isGreaterThan(2 * missed.get("cost_usd").asDouble());
    Report measured =
        lab.estimate(service + "measured: [{gpu: MI300X, output_tokens_per_second: 5000}]");
    assertThat(Rows.where(measured, "ranking", "headline", "true").get("gpu").asText())
        .isEqualTo("MI300X");
  }

  @Test
  void aCatalogWithNoCacheColumnsStillAnswersAndSaysWhatItAssumes() {
    // 55.34 GB ÷ (1,200 tokens × 576 values × 80 layers × 2 bytes, on both GPUs).
    assertThat(withAttention("latent").estimate(SERVICE + NO_FLOOR).number("batch")).isEqualTo(250);
    Labs windowed = withAttention("sliding-window");
    Report report = windowed.estimate(SERVICE + NO_FLOOR);
    assertThat(report.number("batch")).isEqualTo(140);
    assertThat(Rows.answer(report)).contains("counted in full");
    assertThat(windowed.problems()).isEmpty();
  }

  @Test
  void aStepReadsTheExpertsThatItsBatchTouches() {
    Labs lab =
        offering("H100 SXM", 1)
            .with(
                "data/calibration.yaml",
                """
        serving:
          constants: {compute_efficiency: 0.5, bandwidth_efficiency: 0.8, layer_microseconds: 50,
                      request_microseconds: 20, traffic_bytes: 100, experts_slowdown: 3, experts_delay: 2}
        """)
            .with(
                MODELS,
                """
            name,total_params,active_params,layers,hidden,heads,kv_heads,head_dim,experts,experts_per_token
            Sparse,18B,4B,10,1000,8,2,100,16,2
            """);
    // 16B are in experts and 2B are shared. Seven requests touch 7 ÷ (7 + 7) of the experts.
    double flops = 1000e12 * 0.5;
    double bandwidth = 3350e9 * 0.8;
    double token = 3 * 2 * 4e9 / flops + 10 * 1000 * 100 / 3350e9;
    double prefill = 1000 * (token + 2.0 * 10 * 800 * 1000 / flops);
    double step =
        2 * (2e9 + 8e9) / bandwidth
            + 2 * 10 * 50e-6
            + 7 * (token + 8000 * 1100 / bandwidth + 20e-6);
    Report report =
        lab.estimate(
            SERVICE.replace("Llama-3.1-70B", "Sparse").replace("fp8", "bf16") + "max_batch: 7");
    assertThat(report.number("output_tokens_per_second"))
        .isCloseTo(7 * 200 / (7 * prefill + 200 * step), within(1e-6));
    assertThat(report.number("prefill_seconds")).isCloseTo(prefill, within(1e-12));
  }

  @Test
  void aLimitOnReadingAPromptTakesALargerReplicaOrRulesTheOfferOut() {
    Labs lab = large(8);
    String service = SERVICE.replace("1000", "20000").replace("50", "0.1");
    double onTwo = lab.estimate(service + "gpus_per_replica: 2").number("prefill_seconds");
    Report limited = lab.estimate(service + "max_prefill_seconds: " + 0.99 * onTwo);
    assertThat(limited.number("prefill_seconds")).isLessThan(onTwo);
    assertThat(Rows.answer(limited)).contains("a floor on the time to the first token", "queueing");
    Report refused = lab.estimate(service + "max_prefill_seconds: 0.01");
    assertThat(refused.number("cost_usd")).isNaN();
    assertThat(Rows.answer(refused)).contains("reading a prompt takes");
  }

  @Test
  void aSlidingWindowAndANarrowCacheAllowALargerBatch() {
    // Half of the layers keep 400 tokens and half keep 1,200: 55.34 GB ÷ (800 × 163,840 bytes).
    String keys = "sliding_window: 400\nsliding_window_layers: 50%\nkv_precision: fp8";
    assertThat(withAttention("sliding-window").estimate(SERVICE + NO_FLOOR + keys).number("batch"))
        .isEqualTo(422);
  }

  @Test
  void theSavingsAreThoseOfSettingTheKeys() {
    Labs lab = large(1);
    Report report = lab.estimate(SERVICE);
    assertThat(Rows.where(report, "savings", "id", "batching").get("without_usd").asDouble())
        .isEqualTo(lab.estimate(SERVICE + "max_batch: 1").number("cost_usd"))
        .isGreaterThan(10 * report.number("cost_usd"));
    assertThat(Rows.where(report, "savings", "id", "prefix_cache").get("with_usd").asDouble())
        .isEqualTo(lab.estimate(SERVICE + "prefix_cache_hit_rate: 30%").number("cost_usd"))
        .isLessThan(report.number("cost_usd"));
  }

  private static double attentionSeconds(String keys) {
    return Rows.step(large(1).estimate(SERVICE + NO_FLOOR + keys), "attention_seconds");
  }

  @ParameterizedTest
  @CsvSource({
    // Twice the rate.
    "'kv_precision: fp8', 0.5",
    // The last tenth of the tokens has 1 − 0.9² of the pairs.
    "'prefix_cache_hit_rate: 90%', 0.19",
    // 100 × 100 ÷ 2 + 900 × 100 pairs, of 1,000 × 1,000 ÷ 2.
    "'sliding_window: 100', 0.19"
  })
  void aPromptsAttentionFollowsItsPairsAndTheCachesPrecision(String key, double share) {
    assertThat(attentionSeconds(key) / attentionSeconds("")).isCloseTo(share, within(1e-9));
  }

  @Test
  void aRangeWhoseTopMissesTheMinimumSpeedSaysSo() {
    String service = SERVICE + "gpus_per_replica: 1\n";
    double alone =
        Rows.of(large(1).estimate(service + "max_batch: 1"), "ranking")
            .get(0)
            .get("output_tokens_per_second_per_user")
            .asDouble();
    String floor = service + "min_tokens_per_second_per_user: ";

    assertThat(Rows.answer(large(1).estimate(floor + 0.99 * alone))).contains("even one user");
    assertThat(Rows.answer(large(1).estimate(floor + 0.4 * alone))).contains("Holding the minimum");
    assertThat(Rows.answer(large(1).estimate(service + NO_FLOOR))).doesNotContain("At the top");
  }

  @Test
  void anApiThatBeatsOnlyTheCostOfHoldingTheSpeedIsSaidTo() {
    String service =
        "{kind: serving, model: gpt-oss-120b, requests_per_second: 30, input_tokens: 2000, output_tokens: 800,"
            + " api_price: {input_usd_per_million: 0, output_usd_per_million: %s}}";
    double top = Labs.shipped().estimate(service.formatted(1)).number("cost_high_usd");
    double millions = 30 * 2.628 * 800;

    assertThat(Rows.answer(Labs.shipped().estimate(service.formatted(1.01 * top / millions))))
        .contains("which is more than paying by the token");
    assertThat(Rows.answer(Labs.shipped().estimate(service.formatted(100 * top / millions))))
        .doesNotContain("more than paying by the token");
  }

  @Test
  void aCacheWithoutWhichTheOfferFailsIsNotSaidToSaveNothing() {
    Report report =
        Labs.shipped()
            .estimate(
                "{kind: serving, model: Llama-3.3-70B, precision: fp8, requests_per_second: 3, input_tokens: 30000,"
                    + " output_tokens: 500, prefix_cache_hit_rate: 90%, max_prefill_seconds: 0.5, gpus: [H100 SXM]}");

    assertThat(report.questions())
        .anyMatch(each -> each.answer().plain().contains("of each prompt is needed"));
  }
}
