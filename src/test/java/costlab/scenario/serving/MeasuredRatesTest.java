package costlab.scenario.serving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import costlab.Labs;
import costlab.Rows;
import costlab.files.tools.ToolSamples;
import costlab.report.Report;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class MeasuredRatesTest {
  private static final String SERVICE =
      """
      kind: serving
      parameters: 8B
      requests_per_second: 50
      input_tokens: 1000
      output_tokens: 200
      min_tokens_per_second_per_user: 0
      """;

  private final Labs lab =
      Labs.catalog()
          .prices(
              "RunPod,H100 SXM,1,on-demand,2,2026-11-12,\nRunPod,L40S,1,on-demand,1,2026-11-12,\n");

  private JsonNode row(String service, String gpu) {
    return Rows.where(lab.estimate(service), "ranking", "gpu", gpu);
  }

  private double rate(String service, String gpu) {
    return row(service, gpu).get("output_tokens_per_second").asDouble();
  }

  private static String measured(double rate, String more) {
    return "measured: [{gpu: H100 SXM, output_tokens_per_second: " + rate + more + "}]\n";
  }

  @Test
  void aQuarterOfTheEstimateHalvesOtherGpus() {
    double quarter = rate(SERVICE, "H100 SXM") / 4;
    String service = SERVICE + measured(quarter, "");
    assertThat(rate(service, "H100 SXM")).isEqualTo(quarter);
    assertThat(rate(service, "L40S")).isCloseTo(rate(SERVICE, "L40S") / 2, within(1e-4));
    assertThat(Rows.tags(row(service, "L40S"))).contains("corrected");
  }

  @Test
  void aRateAtOtherLengthsCorrectsItsOwnGpuByAllOfItsMiss() {
    double quarter = rate(SERVICE.replace("1000", "128") + "max_batch: 16", "H100 SXM") / 4;
    String service = SERVICE + measured(quarter, ", input_tokens: 128, concurrency: 16");
    assertThat(rate(service, "H100 SXM")).isCloseTo(rate(SERVICE, "H100 SXM") / 4, within(1e-6));
    assertThat(Rows.tags(row(service, "H100 SXM")))
        .contains("corrected")
        .doesNotContain("measured");
  }

  @Test
  void aBenchmarksFileStandsForItsTypedFigures() {
    lab.with("data/run.json", ToolSamples.VLLM_RESULT);
    String file = "measured: [{gpu: H100 SXM, file: run.json}]\n";
    String typed = measured(640, ", input_tokens: 512, output_tokens: 128, concurrency: 16");
    assertThat(rate(SERVICE + file, "H100 SXM"))
        .isEqualTo(rate(SERVICE + typed, "H100 SXM"))
        .isGreaterThan(640);
    assertThat(rate(SERVICE.replace("1000", "500").replace("200", "128") + file, "H100 SXM"))
        .isEqualTo(640);
    assertThat(Rows.answer(lab.estimate(SERVICE + file)))
        .contains("640 output tokens per second on 1 GPU (assumed", "16 at once", "by a factor of");
  }

  @Test
  void aRateThatCannotBeUsedSaysWhy() {
    String file = "measured: [{gpu: H100 SXM, file: run.json}]\n";
    assertThat(
            lab.with("data/run.json", ToolSamples.VLLM_RESULT)
                .with("data/models.csv", lab.text("data/models.csv") + "Other,8B\n")
                .scenario("a", SERVICE + "measured: [{gpu: H100 SXM}]")
                .scenario("b", SERVICE.replace("parameters: 8B", "model: Llama-3.1-70B") + file)
                .scenario("c", SERVICE.replace("parameters: 8B", "model: Other") + file)
                .problems())
        .hasSize(3)
        .anyMatch(each -> each.contains("a.yaml:7") && each.contains("measures nothing"))
        .anyMatch(each -> each.contains("b.yaml:7") && each.contains("hold the weights"))
        .anyMatch(each -> each.contains("c.yaml:7") && each.contains("ran Llama-3.1-70B"));
  }

  /** 70B in 16 bits is 140 GB, and an H100 has 80 GiB. */
  @Test
  void aMeasuredReplicaTooSmallForTheWeightsIsQuestioned() {
    String large = SERVICE.replace("8B", "70B") + "gpus: [H100 SXM]\n";
    assertThat(Rows.answer(lab.estimate(large + measured(900, ""))))
        .contains("The weights take 140 GB, but the measured replica of 1 GPU has only");
    assertThat(Rows.answer(lab.estimate(large + measured(900, ", gpus_per_replica: 2"))))
        .doesNotContain("has only");
    assertThat(Rows.answer(lab.estimate(large + "precision: fp8\n" + measured(900, ""))))
        .doesNotContain("has only");
  }

  @Test
  void aCorrectedEstimateStillKeepsTheFloor() {
    String service = SERVICE.replace("user: 0", "user: 30") + measured(8000, ", input_tokens: 128");
    assertThat(row(service, "H100 SXM").get("output_tokens_per_second_per_user").asDouble())
        .isBetween(30.0, 33.0);
  }

  @Test
  void aWhatIfOnLengthMovesAMeasuredRate() {
    Report report =
        lab.estimate(
            SERVICE
                + "gpus: [H100 SXM]\nsensitivity: {input_tokens: [1000, 8000]}\n"
                + measured(2000, ""));
    List<JsonNode> rows = Rows.of(report, "sensitivity_input_tokens");
    assertThat(rows.get(0).get("replicas").asInt()).isEqualTo(8);
    assertThat(rows.get(1).get("replicas").asInt()).isGreaterThan(30);
  }

  /**
   * At 2 FLOPs for each of 8B parameters, 989 TFLOPS is 61,800 tokens a second. One in six is
   * output, or one in two where four fifths of each prompt is cached.
   */
  @Test
  void aRateBeyondTheReplicasPeakIsQuestioned() {
    assertThat(lab.scenario("job", SERVICE + measured(10_000, "")).problems()).isEmpty();
    assertThat(
            lab.scenario("job", SERVICE + measured(30_000, ", prefix_cache_hit_rate: 80%"))
                .problems())
        .isEmpty();
    assertThat(lab.scenario("job", SERVICE + measured(10_600, "")).problems())
        .singleElement()
        .asString()
        .contains("job.yaml:7: warning", "more arithmetic");
  }

  @Test
  void soIsACheckpointOutOfStepWithTheParameters() {
    assertThat(lab.scenario("job", SERVICE + "weights_gb: 5").problems()).isEmpty();
    for (String size : List.of("0.5", "160")) {
      assertThat(lab.scenario("job", SERVICE + "weights_gb: " + size).problems())
          .singleElement()
          .asString()
          .contains("job.yaml:7: warning", "for each parameter");
    }
  }

  @Test
  void aMeasuredRunThatMissesTheFloorSaysSo() {
    String service = SERVICE.replace("user: 0", "user: 50") + "gpus: [H100 SXM]\n";

    assertThat(Rows.answer(lab.estimate(service + measured(4000, ", concurrency: 100"))))
        .contains("each user got about 40", "under the minimum of 50");
    assertThat(Rows.answer(lab.estimate(service + measured(4000, ", concurrency: 80"))))
        .doesNotContain("minimum");
    assertThat(Rows.answer(lab.estimate(service + measured(4000, "")))).contains("is not checked");
  }

  @Test
  void aRateOnAFamilyCorrectsAsItsFastestVariantWould() {
    lab.with("data/aliases.csv", "kind,alias,name\ngpu,H100,H100 SXM\ngpu,H100,H100 PCIe\n");
    String service = SERVICE + measured(900, ", input_tokens: 1100");

    assertThat(rate(service.replace("H100 SXM", "H100"), "H100 SXM"))
        .isEqualTo(rate(service, "H100 SXM"));
  }

  @Test
  void aMeasuredReplicaOfAnotherSizeThanTheStatedOneIsPointedOut() {
    String service = SERVICE + "gpus: [H100 SXM]\n" + measured(900, "");

    assertThat(Rows.answer(lab.estimate(service + "gpus_per_replica: 2")))
        .contains("measured replica of 1 GPU, and not the 2 GPUs");
    assertThat(Rows.answer(lab.estimate(service + "gpus_per_replica: 1")))
        .doesNotContain("and not the");
  }

  @Test
  void aRunWithNoPrefixHitsCorrectsAServiceThatHasThem() {
    String cached = SERVICE + "gpus: [H100 SXM]\nprefix_cache_hit_rate: 90%\n";
    double half = rate(SERVICE.replace("1000", "128"), "H100 SXM") / 2;

    assertThat(
            rate(
                cached + measured(half, ", input_tokens: 128, prefix_cache_hit_rate: 0"),
                "H100 SXM"))
        .isCloseTo(rate(cached, "H100 SXM") / 2, within(1e-6));
    assertThat(Rows.answer(lab.estimate(cached + measured(half, ", input_tokens: 128"))))
        .contains("taken to have had the same 90% of prefix cache hits");
  }

  @Test
  void atItsOwnLengthsARateStandsWhateverTheHitsAndSaysSo() {
    String service =
        SERVICE
            + "gpus: [H100 SXM]\nprefix_cache_hit_rate: 90%\n"
            + measured(1500, ", prefix_cache_hit_rate: 0");

    assertThat(rate(service, "H100 SXM")).isEqualTo(1500);
    assertThat(Rows.answer(lab.estimate(service)))
        .contains("had 0% of prefix cache hits, and not 90%");
  }

  @Test
  void aLightlyLoadedRunIsNotTakenForAFullOneInSilence() {
    String service = SERVICE + "gpus: [H100 SXM]\n";

    assertThat(Rows.answer(lab.estimate(service + measured(200, ", concurrency: 2"))))
        .contains("had only 2 requests at once");
    assertThat(Rows.answer(lab.estimate(service + measured(4000, ", concurrency: 256"))))
        .doesNotContain("had only");
  }

  @Test
  void aRateWithPrefixHitsOnlyCorrectsAServiceThatHasNone() {
    double half = rate(SERVICE + "prefix_cache_hit_rate: 90%", "H100 SXM") / 2;

    assertThat(rate(SERVICE + measured(half, ", prefix_cache_hit_rate: 90%"), "H100 SXM"))
        .isCloseTo(rate(SERVICE, "H100 SXM") / 2, within(1e-6));
  }

  @Test
  void anEstimateSaysWhenItsBatchGoesBeyondTheMeasuredRun() {
    String service =
        SERVICE + "gpus: [H100 SXM]\n" + measured(3000, ", concurrency: 32, input_tokens: 900");

    assertThat(Rows.answer(lab.estimate(service)))
        .contains("had 32 requests at once, and this estimate takes");
    assertThat(Rows.answer(lab.estimate(service + "max_batch: 256"))).contains("at once");
    assertThat(Rows.answer(lab.estimate(service + "max_batch: 32"))).doesNotContain("at once");
  }

  @Test
  void aRunWithNoConcurrencyIsSaidToShareTheScenariosCap() {
    String service = SERVICE + "gpus: [H100 SXM]\n" + measured(2400, "");

    assertThat(Rows.answer(lab.estimate(service + "max_batch: 4")))
        .contains("the same cap of 4 requests");
    assertThat(Rows.answer(lab.estimate(service))).doesNotContain("the same cap");
  }

  @Test
  void aCaveatOnAMeasuredRateGivesTheOtherRate() {
    String service = SERVICE + "gpus: [H100 SXM]\n";
    String capped = service + "max_batch: 32\n";
    String hits = "prefix_cache_hit_rate: 90%\n";
    String run =
        measured(rate(capped, "H100 SXM") / 2, ", concurrency: 32, prefix_cache_hit_rate: 0");

    assertThat(Rows.answer(lab.estimate(service + hits + run)))
        .contains("might give " + threeDigits(rate(capped + hits, "H100 SXM") / 2));
    double shorter = rate(capped.replace("1000", "900"), "H100 SXM") / 2;
    assertThat(
            Rows.answer(
                lab.estimate(service + measured(shorter, ", input_tokens: 900, concurrency: 32"))))
        .contains("from " + threeDigits(rate(capped, "H100 SXM") / 2));
  }

  private static String threeDigits(double rate) {
    return String.format(
        Locale.ROOT, "%,d ", new BigDecimal(rate).round(new MathContext(3)).longValue());
  }

  @Test
  void anAssumedShapeIsOwnedUpToUntilARunCorrectsIt() {
    String service =
        "{kind: serving, parameters: 8B, requests_per_second: 5, input_tokens: 1000, output_tokens: 200, gpus: [H100 SXM]%s}";

    assertThat(Rows.answer(lab.estimate(service.formatted("")))).contains("typical shape");
    assertThat(
            Rows.answer(
                lab.estimate(service.formatted(", " + measured(900, ", input_tokens: 500")))))
        .doesNotContain("typical shape");
  }

  @Test
  void aCorrectedRateSaysWhereTheMinimumSpeedCutsItsBatch() {
    String service = SERVICE + "gpus: [H100 SXM]\n" + measured(1000, ", input_tokens: 900");

    assertThat(Rows.answer(lab.estimate(service.replace("user: 0", "user: 20"))))
        .contains("cuts the batch");
    assertThat(Rows.answer(lab.estimate(service))).doesNotContain("cuts the batch");
  }

  /**
   * At a hundredth of the estimate, other GPUs keep a tenth, and a hundredth at the top of the
   * range.
   */
  @Test
  void aFarSlowerRunIsSaidToFavourOtherGpusAndStretchesTheirRange() {
    Report report = lab.estimate(SERVICE + measured(rate(SERVICE, "H100 SXM") / 100, ""));

    assertThat(report.results().get("gpu").plain()).isEqualTo("L40S");
    assertThat(report.number("cost_high_usd") / report.number("cost_usd"))
        .isCloseTo(10, within(0.2));
    assertThat(Rows.answer(report)).contains("The best offer that was measured is the H100 SXM");
  }
}
