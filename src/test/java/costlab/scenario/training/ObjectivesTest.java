package costlab.scenario.training;

import static costlab.Rows.step;
import static costlab.scenario.training.Jobs.h100;
import static costlab.scenario.training.Jobs.shipped;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Examples, sweeps, DPO, GRPO and adapters on experts. */
class ObjectivesTest {
  private static final String EXAMPLES =
      "kind: training\nparameters: 1B\nexamples: 1000\ntokens_per_example: 500\n";

  @ParameterizedTest
  @CsvSource({
    "'', 500000",
    "packing: false, 750000",
    "'packing: false\nmicro_batch: 1', 500000",
    "'packing: false\nmicro_batch: 1\nobjective: dpo', 1500000",
    "'packing: false\nmicro_batch: 1\npad_to_seq_len: true\nseq_len: 4096', 4096000",
    "pad_to_seq_len: true, 500000",
    "'runs: 3\nepochs: 2', 3000000",
    "objective: dpo, 1000000",
    "'objective: grpo\nresponse_tokens: 1500\nsamples_per_prompt: 4', 8000000"
  })
  void countsTheTokensOfExamples(String keys, double tokens) {
    assertThat(h100("Verda,1,2").estimate(EXAMPLES + keys).number("tokens_seen")).isEqualTo(tokens);
  }

  @Test
  void aSweepCostsAllItsRuns() {
    assertThat(h100("Verda,8,16").estimate(Jobs.HUNDRED_HOURS + "runs: 5").number("cost_usd"))
        .isCloseTo(1000, within(1e-6));
  }

  @Test
  void dpoHoldsAReferenceModelOnlyWhereEveryWeightIsTrained() {
    Report full = h100("Verda,1,2").estimate(EXAMPLES + "objective: dpo");

    assertThat(step(full, "reference_gb")).isCloseTo(2, within(1e-9));
    // Six FLOPs to train and two to score, for each of a billion parameters and a million tokens.
    assertThat(full.number("flops")).isEqualTo(8e15);
    assertThat(Rows.answer(full)).contains("No measured DPO run");
    assertThat(
            h100("Verda,1,2")
                .estimate(EXAMPLES + "objective: dpo\nmethod: lora")
                .working()
                .toString())
        .doesNotContain("reference_gb");
  }

  @Test
  void grpoGeneratesAtTheRateThatServingGives() {
    String model = "model: Llama-3.1-8B\ngpus: [H100 SXM]\n";
    Report grpo =
        shipped(
            model
                + "objective: grpo\nexamples: 1000\ntokens_per_example: 200\nresponse_tokens: 800\nglobal_batch_tokens: 16000\ngpu_count: 1\nmethod: lora");
    Report served =
        Jobs.catalog()
            .estimate(
                "kind: serving\n"
                    + model
                    + "requests_per_second: 1\ninput_tokens: 200\noutput_tokens: 800\nmax_batch: 16\ngpus_per_replica: 1\nprecision: bf16");

    assertThat(step(grpo, "writing_seconds"))
        .isCloseTo(8000 * 800 / served.number("output_tokens_per_second"), within(1e-6));
    assertThat(grpo.number("gpu_hours"))
        .isCloseTo(
            step(grpo, "compute_gpu_hours") + step(grpo, "generating_gpu_hours"), within(1e-9));
  }

  @ParameterizedTest
  @CsvSource({"attention, 6684672", "all, 421920768"})
  void adaptersGoOnAttentionOrOnEveryExpert(String targets, double parameters) {
    // Rank 8 in 48 layers: attention has 17,408 inputs and outputs, and 128 experts 3 × 2,816 each.
    Report report =
        shipped(
            "model: Qwen3-30B-A3B\nmethod: lora\nlora_rank: 8\ntokens: 1B\nlora_targets: "
                + targets);

    assertThat(step(report, "adapter_parameters")).isEqualTo(parameters);
    assertThat(Rows.answer(report)).contains("wide for a mixture of experts");
  }

  @ParameterizedTest
  @CsvSource({
    "examples: 10, add tokens_per_example",
    "'tokens: 1B\nexamples: 10\ntokens_per_example: 5', not both",
    "'tokens: 1B\nobjective: grpo', give examples",
    "'tokens: 1B\nresponse_tokens: 5', only for grpo"
  })
  void keysThatDoNotGoTogetherAreRefused(String keys, String advice) {
    assertThat(Labs.catalog().scenario("job", "kind: training\nparameters: 1B\n" + keys).problems())
        .singleElement()
        .asString()
        .contains("job.yaml:", advice);
  }

  @ParameterizedTest
  @CsvSource({"sft, true", "dpo, false"})
  void onlySupervisedTrainingCitesRunsOfItsKind(String objective, boolean cites) {
    Report report =
        Jobs.shipped(
            "model: Llama-3.1-8B\nmethod: lora\ngpus: [H100 SXM]\nexamples: 1000\ntokens_per_example: 500\nobjective: "
                + objective);

    assertThat(Rows.answer(report).contains("runs of this kind")).isEqualTo(cites);
  }

  private static final String LORA =
      "method: lora\ngpus: [H200 SXM]\ngpu_count: 8\nmicro_batch: 1\nactivation_checkpointing: full\nfused_loss: true\n";

  @ParameterizedTest
  @CsvSource({
    // 16 of its 64 layers attend, with 24 heads of 256.
    "Qwen3.5-27B, 6144, 524288",
    // 10 layers over all 32,768 tokens, and 52 over 1,024 × (2 − 1 ÷ 32).
    "Gemma-3-27B, 4096, 432512"
  })
  void attentionIsCountedOnlyWhereItReaches(String model, double width, double layerTokens) {
    Report report = shipped(LORA + "tokens: 1B\nseq_len: 32768\nmodel: " + model);

    assertThat(step(report, "attention_flops"))
        .isCloseTo(2 * width * layerTokens * 4.5 * 1e9, withinPercentage(1e-7));
  }

  @Test
  void unpackedExamplesAreTimedAtTheirOwnLengthWhateverTheCap() {
    String job = LORA + "model: Qwen3-8B\nexamples: 1M\ntokens_per_example: 200\npacking: false\n";
    Report capped = shipped(job + "seq_len: 4096");
    Report exact = shipped(job + "seq_len: 300");

    assertThat(capped.number("gpu_hours")).isCloseTo(exact.number("gpu_hours"), within(1e-9));
    assertThat(capped.number("memory_gb")).isGreaterThan(exact.number("memory_gb"));
  }

  @Test
  void grpoWritesOnlyTheAnswersOfAStatedStep() {
    Report report =
        shipped(
            "model: Qwen3-8B\nmethod: lora\ngpus: [H100 SXM]\ngpu_count: 1\nobjective: grpo\nexamples: 1000\ntokens_per_example: 300\nresponse_tokens: 1000\npacking: false\nmicro_batch: 4\ngradient_accumulation: 4");

    assertThat(step(report, "engine_answers")).isEqualTo(16);
  }

  @Test
  void aGrpoStepHoldsNoMoreThanItsRunsAnswers() {
    Report report =
        shipped(
            "model: Qwen3-8B\nmethod: lora\ngpus: [H100 SXM]\ngpu_count: 8\nobjective: grpo\nexamples: 20\nruns: 100\ntokens_per_example: 200\nresponse_tokens: 4000");

    assertThat(step(report, "engine_answers")).isEqualTo(20);
  }

  @Test
  void theTextbookFormulaSaysThatItLeavesOutGenerating() {
    String job =
        "parameters: 8B\nobjective: grpo\nexamples: 1k\ntokens_per_example: 300\nresponse_tokens: 900\n";

    assertThat(Rows.answer(shipped(job + "mfu: 35%"))).contains("leaves out generating");
  }

  @ParameterizedTest
  @CsvSource({"lora_rank: 16, 1", "lora_targets: attention, 1", "'lora_rank: 16\nmethod: full', 0"})
  void anAdaptersKeyWithNoMethodIsQuestioned(String keys, int warnings) {
    assertThat(
            Labs.catalog()
                .scenario("job", "kind: training\nparameters: 8B\ntokens: 1M\n" + keys)
                .problems())
        .filteredOn(problem -> problem.contains("job.yaml:4: warning"))
        .hasSize(warnings);
  }

  private static final String LONG_ANSWERS =
      "method: lora\ngpus: [H100 SXM]\nobjective: grpo\nexamples: 2000\ntokens_per_example: 1000\nresponse_tokens: 8000\n";

  @Test
  void anEngineIsOfASizeThatCanStart() {
    // Twice 2 × 109 GB of weights is 5.1 GPUs of 85.5 GB.
    Report report = shipped(LONG_ANSWERS + "model: Llama-4-Scout\ngpu_count: 16");

    assertThat(step(report, "engine_gpus")).isEqualTo(8);
  }

  @Test
  void aLargerEngineIsSuggestedWhereItShortensTheWait() {
    String job = LONG_ANSWERS + "model: Qwen3-32B\ngpu_count: 64\n";
    Report small = shipped(job);
    Report large = shipped(job + "gpus_per_engine: 8");

    assertThat(Rows.answer(small))
        .contains("With 8 GPUs in each", "would cost " + large.answer().figure().rounded().plain());
    assertThat(Rows.answer(large)).doesNotContain("Larger engines");
    assertThat(large.number("gpu_hours")).isLessThan(small.number("gpu_hours"));
  }

  @Test
  void aSuggestedEngineSharesOutTheHeads() {
    // Its 28 heads go into 4 GPUs, and not into 8.
    String job = LONG_ANSWERS + "model: Qwen2.5-7B\ngpu_count: 64\n";

    assertThat(Rows.answer(shipped(job))).contains("With 4 GPUs in each").doesNotContain("heads");
    assertThat(Rows.answer(shipped(job + "gpus_per_engine: 8"))).contains("heads among 8 GPUs");
    assertThat(Rows.answer(shipped(job.replace("64", "6") + "global_batch_tokens: 500k")))
        .contains("With 2 GPUs in each");
  }

  @Test
  void theAnswerSaysWhereAttentionAcrossPackedExamplesMatters() {
    String job = LORA + "model: Qwen3-8B\nexamples: 1M\ntokens_per_example: 500\nseq_len: ";

    assertThat(Rows.answer(shipped(job + 32768))).contains("keeps packed examples apart");
    assertThat(Rows.answer(shipped(job + 2048))).doesNotContain("keeps packed examples apart");
  }

  @Test
  void anAccumulatedStepOverTheLimitIsNamed() {
    String job =
        "model: Qwen3-8B\nmethod: lora\ngpus: [H100 SXM]\ngpu_count: 8\ntokens: 1B\nseq_len: 5000\nmicro_batch: 1\ngradient_accumulation: ";

    // 8 GPUs × 5,000 tokens × 200.
    assertThat(Rows.answer(shipped(job + 200))).contains("step holds 8 million tokens, over");
    assertThat(Rows.answer(shipped(job + 100))).doesNotContain("over the limit");
  }
}
