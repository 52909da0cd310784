package costlab.scenario.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Rows;
import costlab.report.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What precision, padding and accumulation do to a job's time. */
class SettingsTest {
  private static final String SMALL = "model: Llama-3.2-1B\nfused_loss: true\n";
  private static final String GRPO =
      """
      model: Qwen2.5-7B
      objective: grpo
      examples: 20000
      tokens_per_example: 200
      response_tokens: 1000
      gpu_count: 8
      """;

  @ParameterizedTest
  @CsvSource({"H100 SXM, 2", "T4, 8"})
  void thirtyTwoBitArithmeticIsSlower(String gpu, double times) {
    String job =
        SMALL + "method: lora\ntokens: 10M\nseq_len: 512\ngpus: [" + gpu + "]\nprecision: ";

    assertThat(Rows.step(Jobs.shipped(job + "fp32"), "matrix_tflops") * times)
        .isCloseTo(Rows.step(Jobs.shipped(job + "fp16"), "matrix_tflops"), within(1e-9));
  }

  @Test
  void fp8GainsNothingWhereItIsRatedNoFaster() {
    String job = SMALL + "tokens: 1B\ngpus: [Trainium1]\ngpu_count: 16\n";

    assertThat(Jobs.shipped(job + "precision: fp8").number("gpu_hours"))
        .isEqualTo(Jobs.shipped(job).number("gpu_hours"), within(1e-9));
  }

  @ParameterizedTest
  @CsvSource({"1000, 1500", "1900, 2048", "2048, 2048", "3000, 4500"})
  void paddingStopsAtTheLengthOfASequence(int length, double padded) {
    Report report =
        Jobs.shipped(
            SMALL + "examples: 1000\npacking: false\nseq_len: 2048\ntokens_per_example: " + length);

    assertThat(report.number("tokens_seen")).isCloseTo(1000 * padded, within(1e-3));
  }

  @Test
  void grpoOnAFamilyTakesAVariantWhoseBandwidthIsKnown() {
    assertThat(Rows.of(Jobs.shipped(GRPO + "gpus: [H200]"), "ranking"))
        .anySatisfy(row -> assertThat(row.get("estimated_as").asText()).isEqualTo("H200 SXM"));
  }

  @ParameterizedTest
  @CsvSource({"4", "8", "16"})
  void withStatedAccumulationNoStatedMicroBatchIsFaster(int microBatch) {
    String job =
        SMALL
            + "tokens: 5B\ngradient_accumulation: 1\ngpus: [L40S]\nproviders: [AWS]\ngpu_count: 8\n";

    assertThat(Jobs.shipped(job).number("gpu_hours"))
        .isLessThanOrEqualTo(Jobs.shipped(job + "micro_batch: " + microBatch).number("gpu_hours"));
  }

  /** 16 micro-batches of 2,048 tokens on 8 GPUs are a step of 262,144 tokens for each sequence. */
  @Test
  void theChosenMicroBatchKeepsAnAccumulatedStepWithinItsLimit() {
    Report report =
        Jobs.shipped(
            SMALL
                + "tokens: 5B\ngradient_accumulation: 16\nglobal_batch_tokens: 524288\ngpus: [H100 SXM]\ngpu_count: 8");

    assertThat(report.number("micro_batch")).isEqualTo(2);
  }

  @Test
  void grpoSaysWhenItsAccumulationDoesNotSizeTheStep() {
    String job = GRPO + "gpus: [H100 SXM]\ngradient_accumulation: 4\n";

    assertThat(Rows.answer(Jobs.shipped(job))).contains("whatever gradient_accumulation says");
    assertThat(Rows.answer(Jobs.shipped(job + "micro_batch: 2"))).doesNotContain("whatever");
  }

  /** Of an adapter parameter's 16 bytes, 4 are its gradient and 8 its optimiser state. */
  @ParameterizedTest
  @CsvSource({"none, 16", "zero1, 9", "zero2, 5.5", "zero3, 2"})
  void eachStageShardsItsPartOfTheAdapters(String sharding, double bytes) {
    Report report =
        Jobs.shipped(
            SMALL
                + "method: lora\ntokens: 1B\ngpus: [H100 SXM]\ngpu_count: 8\nsharding: "
                + sharding);

    assertThat(Rows.step(report, "adapters_gb") * 1e9 / Rows.step(report, "adapter_parameters"))
        .isCloseTo(bytes, within(1e-9));
  }

  /** 30.5 billion parameters take 61.1 GB in 16 bits. */
  @Test
  void qloraOnExpertsSaysWhatTheyTakeIfLeftWide() {
    String job = "method: qlora\ntokens: 100M\nmodel: ";

    assertThat(Rows.answer(Jobs.shipped(job + "Qwen3-30B-A3B"))).contains("nearly 61.1 GB in all");
    assertThat(Rows.answer(Jobs.shipped(job + "Qwen3-32B"))).doesNotContain("The experts");
  }
}
