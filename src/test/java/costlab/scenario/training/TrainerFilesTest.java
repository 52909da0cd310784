package costlab.scenario.training;

import static costlab.files.tools.ToolSamples.AXOLOTL;
import static costlab.files.tools.ToolSamples.TRAINER_STATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
import costlab.report.Table;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainerFilesTest {
  private static final String JOB = "kind: training\nconfig: ../train/lora.yml\ntokens: 54M\n";

  private static Labs lab(String config) {
    return Jobs.h100("Vultr,8,24,")
        .with("train/lora.yml", config)
        .with("data/pilot.json", TRAINER_STATE);
  }

  private static Map<String, String> origins(Report report) {
    Table inputs = report.table("inputs").orElseThrow();
    return inputs.rows().stream()
        .collect(
            Collectors.toMap(
                row -> inputs.cell(row, "key").plain(), row -> inputs.cell(row, "origin").plain()));
  }

  @Test
  void aConfigCostsWhatItsKeysWouldIfTyped() {
    Report typed =
        lab("")
            .estimate(
                """
                kind: training
                model: Llama-3.1-70B
                tokens: 54M
                method: lora
                lora_rank: 32
                seq_len: 4096
                micro_batch: 2
                gradient_accumulation: 4
                epochs: 2
                activation_checkpointing: full
                sharding: fsdp
                """);

    assertThat(lab(AXOLOTL).estimate(JOB).number("cost_usd"))
        .isPositive()
        .isEqualTo(typed.number("cost_usd"));
  }

  @Test
  void theScenarioWinsAndThePageSaysWhereEachInputCameFrom() {
    Report report = lab(AXOLOTL.replace("sample_packing: true", "")).estimate(JOB + "epochs: 5");

    assertThat(report.number("tokens_seen")).isEqualTo(54e6 * 1.5 * 5);
    assertThat(origins(report))
        .containsEntry("model", "base_model in lora.yml")
        .containsEntry("lora_rank", "lora_r in lora.yml")
        .containsEntry("packing", "axolotl's default")
        .containsEntry("epochs", "stated");
  }

  @Test
  void offloadingIsWarnedOfOnThePageAndFailsNoStrictBuild() {
    Labs lab = lab(AXOLOTL.replace("offload_params: false", "offload_params: true"));

    assertThat(lab.estimate(JOB).answer().leadingCaveats())
        .anyMatch(line -> line.plain().contains("not modelled: offloading to the CPU"));
    assertThat(lab.problems()).isEmpty();
  }

  @Test
  void whatCannotBeUsedIsAnErrorAtItsLineUnlessTheScenarioStatesIt() {
    Labs lab = lab("base_model: /models/ours\nrl: kto\nnum_epochs: ${EPOCHS}\n");

    assertThat(lab.scenario("job", JOB).problems())
        .satisfiesExactly(
            model ->
                assertThat(model)
                    .contains(
                        "train/lora.yml:1: base_model \"/models/ours\" is not in the catalog"),
            objective -> assertThat(objective).contains("lora.yml:2: rl \"kto\""),
            epochs -> assertThat(epochs).contains("lora.yml:3: num_epochs"));
    assertThat(lab.scenario("job", JOB + "parameters: 1B\nobjective: dpo\nepochs: 1").problems())
        .isEmpty();
  }

  @Test
  void aPathFromTheLabsFolderIsCorrected() {
    assertThat(lab(AXOLOTL).scenario("job", JOB.replace("../", "")).problems())
        .singleElement()
        .asString()
        .contains("job.yaml:2: config:", "did you mean \"../train/lora.yml\"?");
  }

  @Test
  void aConfigInPlaceOfAScenarioIsToldHowToUseIt() {
    assertThat(lab("").scenario("job", AXOLOTL).problems())
        .singleElement()
        .asString()
        .contains("seems to be a trainer's config", "name it as config");
  }

  @Test
  void aLogGivesTheRateOfEachGpu() {
    Report report =
        lab(AXOLOTL)
            .estimate(
                JOB + "gpu_count: 8\nmeasured: [{gpu: H100 SXM, gpu_count: 8, file: pilot.json}]");

    // 3.6M tokens took 8 GPUs a sixth of an hour, and the job is 30 times that.
    assertThat(report.number("gpu_hours")).isCloseTo(40, within(1e-9));
  }

  @Test
  void aLogNeedsItsNumberOfGpus() {
    assertThat(
            lab(AXOLOTL)
                .scenario(
                    "job", JOB + "gpu_count: 8\nmeasured: [{gpu: H100 SXM, file: pilot.json}]")
                .problems())
        .singleElement()
        .asString()
        .contains("job.yaml:5:", "add gpu_count to this entry");
  }

  @Test
  void lessAccumulationSyncsMoreOften() {
    String job =
        "kind: training\nparameters: 1B\ntokens: 1B\ngpu_count: 8\nsharding: none\nmicro_batch: 1\ngradient_accumulation: ";

    // 256 micro-batches of 2,048 tokens on 8 GPUs are the default step of 4,194,304.
    double usual = lab("").estimate(job).number("gpu_hours");
    assertThat(lab("").estimate(job + 256).number("gpu_hours")).isCloseTo(usual, within(1e-9));
    assertThat(lab("").estimate(job + 1).number("gpu_hours")).isGreaterThan(usual);
  }

  @Test
  void aTrlConfigThatNamesNoAccumulationStepsAfterEveryMicroBatch() {
    Report report =
        lab("model_name_or_path: meta-llama/Llama-3.1-70B\nuse_peft: true\nnum_generations: 8\ngradient_checkpointing: true\nper_device_train_batch_size: 2\n")
            .estimate(
                JOB.replaceAll(
                    "tokens: .*", "examples: 5000\ntokens_per_example: 200\nresponse_tokens: 500"));

    assertThat(Rows.step(report, "engine_answers")).isEqualTo(2 * Rows.step(report, "engine_gpus"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cutoff_len: 1024                | tokens_per_example: 4000 | drops examples over 1,024 tokens | true
          cutoff_len: 1024                | tokens_per_example: 1024 | drops examples                   | false
          max_length: null                | tokens_per_example: 4000 | drops examples                   | false
          beta: 0.1                       | epochs: 1                | taken for DPO                    | true
          beta: 0.1                       | objective: sft           | taken for DPO                    | false
          max_samples: 1000               | epochs: 1                | (max_samples)                    | true
          num_iterations: 4               | objective: sft           | (num_iterations)                 | true
          """)
  void saysWhereTheConfigAndTheScenarioPart(
      String setting, String key, String words, boolean isSaid) {
    Report report = lab("model_name_or_path: Llama-3.1-70B\n" + setting).estimate(JOB + key);

    assertThat(report.answer().caveats().stream().anyMatch(line -> line.plain().contains(words)))
        .isEqualTo(isSaid);
  }

  @Test
  void paddingToTheFullLengthIsCountedOrWarnedOf() {
    String padded = AXOLOTL.replace("sample_packing: true", "pad_to_sequence_len: true");

    // 54M tokens are 108,000 examples of 500, each padded to 4,096, for two epochs.
    assertThat(lab(padded).estimate(JOB + "tokens_per_example: 500").number("tokens_seen"))
        .isCloseTo(108_000 * 4096.0 * 2, within(1.0));
    assertThat(lab(padded).estimate(JOB).answer().caveats())
        .anyMatch(line -> line.plain().contains("Every example is padded to 4,096 tokens"));
  }

  @Test
  void aConfigsOptimiserCountsOnceTheScenarioTrainsEveryWeight() {
    Labs lab =
        lab("base_model: meta-llama/Llama-3.1-70B\nadapter: lora\noptimizer: adamw_bnb_8bit");

    Report full = lab.estimate(JOB + "method: full\ngpu_count: 16\nsharding: zero3");
    assertThat(Rows.step(full, "optimizer_gb"))
        .isCloseTo(full.number("total_parameters") * 2 / 1e9 / 16, within(1e-6));
    assertThat(lab.scenario("job", JOB).problems()).noneMatch(said -> said.contains("optimizer"));
  }
}
