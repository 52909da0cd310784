package costlab.files.tools;

import static costlab.files.tools.ToolSamples.AXOLOTL;
import static costlab.files.tools.ToolSamples.TRAINER_STATE;
import static costlab.input.ToolFormat.TRAINER_CONFIG;
import static costlab.input.ToolFormat.TRAINER_LOG;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import costlab.files.Folder;
import costlab.input.Extract;
import costlab.input.Names;
import costlab.input.Problems;
import costlab.input.ToolFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainerReadersTest {
  private static final List<String> MODELS =
      List.of("Llama-3.1-70B", "Llama-3-8B", "Qwen3-4B", "Mistral-7B", "Phi-4", "DeepSeek-V3");

  private final Map<String, byte[]> files = new HashMap<>();

  private static Optional<String> model(String typed) {
    return MODELS.stream().filter(name -> Names.key(name).equals(Names.key(typed))).findFirst();
  }

  private Optional<Extract> read(ToolFormat format, String text, Problems problems) {
    files.put("train/job", text.getBytes(UTF_8));
    return Folder.of(files).extract("train/job", format, TrainerReadersTest::model, problems);
  }

  private Extract read(ToolFormat format, String text) {
    Problems problems = new Problems();
    Optional<Extract> extract = read(format, text, problems);
    problems.throwIfErrors();
    return extract.orElseThrow();
  }

  private List<String> keys(String config) {
    return read(TRAINER_CONFIG, config).settings().stream()
        .map(each -> each.key() + "=" + each.text())
        .toList();
  }

  private String error(ToolFormat format, String text) {
    Problems problems = new Problems();
    assertThat(read(format, text, problems)).isEmpty();
    return problems.all().toString();
  }

  @Test
  void readsAxolotl() {
    assertThat(keys(AXOLOTL))
        .containsExactlyInAnyOrder(
            "model=Llama-3.1-70B",
            "method=lora",
            "lora_rank=32",
            "lora_targets=all",
            "seq_len=4096",
            "packing=true",
            "micro_batch=2",
            "gradient_accumulation=4",
            "epochs=2",
            "precision=bf16",
            "activation_checkpointing=full",
            "sharding=fsdp");
    assertThat(read(TRAINER_CONFIG, AXOLOTL).remarks()).isEmpty();
  }

  @Test
  void aSilentConfigGetsItsTrainersDefaultsAndNotOurs() {
    assertThat(keys("model_name_or_path: Qwen/Qwen3-4B\nstage: sft\nquantization_method: bnb"))
        .contains(
            "method=lora",
            "lora_rank=8",
            "epochs=3",
            "packing=false",
            "activation_checkpointing=full");
    assertThat(keys("model_name_or_path:\n  Qwen/Qwen3-4B"))
        .contains("method=full", "seq_len=1024", "micro_batch=8", "epochs=3", "packing=false");
    assertThat(keys("base_model: Qwen/Qwen3-4B")).contains("method=full", "sharding=none");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          base_model | adapter: lora;load_in_4bit: true | method=qlora
          base_model | adapter: lora;lora_target_modules: [q_proj, v_proj] | lora_targets=attention
          base_model | rl: dpo | objective=dpo
          base_model | bf16: false;fp16: false | precision=fp32
          base_model | bf16: false;fp16: true | precision=fp16
          model_name_or_path | precompute_ref_log_probs: true | objective=dpo
          model_name_or_path | loss_type: sigmoid | objective=dpo
          model_name_or_path | loss_type: [sft, apo_zero] | objective=dpo
          model_name_or_path | loss_type: cispo;beta: 0.04 | objective=grpo
          base_model | pad_to_sequence_len: true | pad_to_seq_len=true
          base_model | float32: true;bf16: false | precision=fp32
          base_model | gradient_checkpointing: false;fsdp_config: {activation_checkpointing: true} | activation_checkpointing=full
          model_name_or_path | beta: 0.1;use_vllm: true | objective=grpo
          base_model | rl: grpo;trl: {num_generations: 4} | samples_per_prompt=4
          base_model | optimizer: adamw_bnb_8bit | optimizer=adamw-8bit
          base_model | deepspeed: deepspeed_configs/zero2_bf16.json | sharding=zero2
          base_model | fsdp_config: {reshard_after_forward: false} | sharding=zero2
          model_name_or_path | finetuning_type: lora;quantization_bit: 4 | method=qlora
          model_name_or_path | stage: dpo;finetuning_type: full | objective=dpo
          model_name_or_path | stage: pt;num_train_epochs: 1.0 | epochs=1
          model_name_or_path | stage: pt | packing=true
          model_name_or_path | use_peft: True;load_in_4bit: true | method=qlora
          model_name_or_path | use_peft: false;load_in_4bit: true | method=full
          model_name_or_path | beta: 0.1 | objective=dpo
          model_name_or_path | beta: 0.1;num_generations: 8 | objective=grpo
          model_name_or_path | deepspeed: {zero_optimization: {stage: 1}} | sharding=zero1
          """)
  void readsASetting(String modelKey, String settings, String expected) {
    assertThat(keys(modelKey + ": Qwen/Qwen3-4B\n" + settings.replace(';', '\n')))
        .contains(expected);
  }

  @Test
  void deepSpeedsFileCountsBeforeItsName() {
    files.put(
        "ds/zero3.json",
        "{\"zero_optimization\": {\"stage\": 2, \"offload_optimizer\": {\"device\": \"cpu\"}}}"
            .getBytes(UTF_8));
    String config = "base_model: Qwen/Qwen3-4B\ndeepspeed: ds/zero3.json";

    assertThat(keys(config)).contains("sharding=zero2");
    assertThat(read(TRAINER_CONFIG, config).remarks())
        .singleElement()
        .asString()
        .contains("offloading to the CPU (deepspeed)");
  }

  @ParameterizedTest
  @CsvSource({
    "NousResearch/Meta-Llama-3-8B, Llama-3-8B",
    "unsloth/llama-3-8b-Instruct-bnb-4bit, Llama-3-8B",
    "Qwen/Qwen3-4B-Instruct-2507, Qwen3-4B",
    "/models/Mistral-7B-Instruct-v0.3/, Mistral-7B",
    "/cache/models--meta-llama--Llama-3.1-70B/snapshots/0a1b, Llama-3.1-70B",
    "deepseek-ai/DeepSeek-V3-0324, DeepSeek-V3",
    "microsoft/Phi-4-mini-instruct,",
    "meta-llama/Llama-Guard-3-8B,"
  })
  void findsOnlyTheSameModel(String name, @Nullable String expected) {
    assertThat(HubName.find(name, TrainerReadersTest::model))
        .isEqualTo(Optional.ofNullable(expected));
  }

  @Test
  void readsTheTimeAndTokensOfALog() {
    Extract log = read(TRAINER_LOG, TRAINER_STATE);

    assertThat(log.number("tokens")).isEqualTo(3_600_000);
    assertThat(log.number("seconds")).isEqualTo(600);
    assertThat(log.remarks()).as("the evaluation came after the run").isEmpty();
  }

  @Test
  void aCountOfAnEarlierStepIsScaledAndEvaluationIsNamed() {
    Extract log =
        read(
            TRAINER_LOG,
            """
            {"num_input_tokens_seen": 0, "log_history": [
              {"step": 30, "tokens/total": 3000}, {"step": 30, "eval_runtime": 10}, {"step": 35, "train_runtime": 50}]}
            """);

    assertThat(log.number("tokens")).isEqualTo(3500);
    assertThat(log.remarks()).singleElement().asString().startsWith("Evaluation took 20%");
  }

  /** An entry at each of these times, 1,000 tokens apart. */
  private Extract timedAt(int... seconds) {
    return read(
        TRAINER_LOG,
        IntStream.range(0, seconds.length)
            .mapToObj(
                i ->
                    "{\"step\": %d, \"num_input_tokens_seen\": %d, \"train_runtime\": %d}"
                        .formatted(i + 1, 1000 * (i + 1), seconds[i]))
            .collect(Collectors.joining(",", "{\"log_history\": [", "]}")));
  }

  @Test
  void aResumedRunIsTimedSinceItWasResumed() {
    Extract log = timedAt(10, 20, 30, 10, 20, 30);

    assertThat(log.number("tokens") / log.number("seconds")).isEqualTo(100);
    assertThat(log.remarks()).singleElement().asString().contains("resumed");
    assertThatThrownBy(() -> timedAt(10, 20, 10)).hasMessageContaining("from step 0");
  }

  @Test
  void aSlowStartIsNamed() {
    // 4,000 tokens in 60 s, and the last 3,000 in 30 s.
    assertThat(timedAt(30, 40, 50, 60).remarks()).singleElement().asString().contains("50% faster");
    assertThat(timedAt(10, 20, 30).remarks()).isEmpty();
  }

  @Test
  void aLogWithNoTimeOrNoTokensSaysWhatToTurnOn() {
    assertThat(error(TRAINER_LOG, TRAINER_STATE.replace("train_runtime", "other")))
        .contains("trainer.save_state()")
        .doesNotContain("include_num");
    assertThat(error(TRAINER_LOG, "{\"train_runtime\": 60, \"total_flos\": 1e16}"))
        .contains("include_num_input_tokens_seen: true");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          {"output_throughput": 900.5} # a serving benchmark's result
          {"architectures": ["LlamaForCausalLM"]} # a model's config
          {"peft_type": "LORA", "base_model_name_or_path": "x"} # an adapter's config
          {"zero_optimization": {"stage": 3}} # a DeepSpeed config
          distributed_type: DEEPSPEED # an Accelerate config
          model: {_component_: torchtune.models.llama3.llama3_8b} # a torchtune config
          {base_model: x, model: {_component_: "torchtune.models.x"}} # a torchtune config
          JobID|Start|End|AllocTRES # Slurm's accounting
          {"status":"success","data":{"resultType":"matrix"}} # an answer from Prometheus
          timestamp, index, utilization.gpu [%] # a log of nvidia-smi
          time,gpus # a table of demand
          version https://git-lfs.github.com/spec/v1 # a Git LFS pointer
          """)
  void aFileOfAnotherKindIsNamed(String text, String kind) {
    assertThat(error(TRAINER_CONFIG, text))
        .contains("seems to be " + kind + ", not a trainer's config");
    assertThat(error(TRAINER_LOG, text)).contains("seems to be " + kind + ", not a trainer's log");
  }

  @Test
  void aConfigAndALogAreToldApartAndFromNothing() {
    assertThat(error(TRAINER_LOG, AXOLOTL)).contains("seems to be a trainer's config");
    assertThat(error(TRAINER_CONFIG, TRAINER_STATE)).contains("seems to be a trainer's log");
    assertThat(error(TRAINER_CONFIG, " \n")).contains("this file is empty");
    assertThat(error(TRAINER_CONFIG, "hello")).contains("has no base_model");
  }

  @Property(seed = "18", tries = 200)
  void aLogThatIsCutAnywhereSaysSo(@ForAll @IntRange(min = 20, max = 380) int length) {
    assertThat(
            error(
                TRAINER_LOG,
                TRAINER_STATE.substring(0, Math.min(length, TRAINER_STATE.length() - 2))))
        .contains("cut short");
  }

  @Property(seed = "18", tries = 100)
  void theOrderOfAConfigsLinesChangesNothing(@ForAll Random random) {
    List<String> settings = new ArrayList<>(List.of(AXOLOTL.split("\n(?! )")));
    Collections.shuffle(settings, random);

    assertThat(keys(String.join("\r\n", settings)))
        .containsExactlyInAnyOrderElementsOf(keys(AXOLOTL));
  }

  @Property(seed = "18", tries = 600)
  void aDamagedFileIsReadOrRefusedAndGivesNothingAway(
      @ForAll Random random, @ForAll ToolFormat format) {
    StringBuilder text =
        new StringBuilder(
            switch (format) {
              case TRAINER_CONFIG -> AXOLOTL;
              case TRAINER_LOG -> TRAINER_STATE;
              case SERVING_BENCHMARK -> ToolSamples.VLLM_RESULT;
            });
    List<String> slips = List.of("", "SECRET", "\n", ": ", "[", "{", "\"", "-", "0", "e99", "}");
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      int at = random.nextInt(text.length());
      text.replace(at, at + random.nextInt(6), slips.get(random.nextInt(slips.size())));
    }
    Problems problems = new Problems();

    Optional<Extract> extract = read(format, text.toString(), problems);

    assertThat(extract.isEmpty()).isEqualTo(problems.hasErrors());
    extract.ifPresent(
        read -> assertThat(read.settings() + " " + read.remarks()).doesNotContain("SECRET"));
  }

  @Test
  void aDeepSpeedFileWithNoZeroShardsNothingWhateverItsName() {
    files.put(
        "ds/zero3.json",
        "{\"bf16\": {\"enabled\": true}, \"tensor_parallel\": {\"autotp_size\": 4}}"
            .getBytes(UTF_8));
    String config = "base_model: Qwen/Qwen3-4B\ndeepspeed: ds/zero3.json";

    assertThat(keys(config)).contains("sharding=none");
    assertThat(read(TRAINER_CONFIG, config).remarks().toString()).contains("splitting layers");

    files.put("ds/zero3.json", "{\"architectures\": [\"x\"]}".getBytes(UTF_8));
    assertThat(read(TRAINER_CONFIG, config).unusable().get("sharding").message())
        .contains("check that it is DeepSpeed's file");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "model_name_or_path | use_peft: true | activation_checkpointing=full | true",
        "model_name_or_path | packing: false; padding_free: true | packing=true | true",
        "model_name_or_path | beta: 0.1; padding_free: true | packing=true | false",
        "base_model | batch_flattening: true | packing=true | true",
        "model_name_or_path | loss_type: chunked_nll | fused_loss=true | true",
        "model_name_or_path | beta: 0.1; use_liger_kernel: true | fused_loss=true | true",
        "model_name_or_path | stage: sft; enable_liger_kernel: true | fused_loss=true | true",
        "model_name_or_path | stage: dpo; enable_liger_kernel: true | fused_loss=true | false",
        "model_name_or_path | bf16: false | precision=fp32 | true",
        "model_name_or_path | bf16: false; fp16: true | precision=fp32 | false",
        "model_name_or_path | bf16: false; dtype: bfloat16 | precision=fp32 | false"
      })
  void aSettingMeansWhatItDoesToItsTrainer(
      String model, String settings, String key, boolean isTaken) {
    assertThat(keys(model + ": Qwen3-4B\n" + settings.replace("; ", "\n")).contains(key))
        .isEqualTo(isTaken);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "use_peft: true; bf16: true | frozen weights in 32 bits",
        "use_peft: true; dtype: float32 | frozen weights in 32 bits",
        "use_peft: true; torch_dtype: bfloat16 |",
        "use_peft: true; load_in_4bit: true |",
        "use_peft: true; load_in_8bit: true | 8-bit frozen weights",
        "finetuning_type: full; optim: adamw_8bit | Set pure_bf16",
        "finetuning_type: full; optim: adamw_8bit; pure_bf16: true |",
        "finetuning_type: full |",
        "num_generations: 8 | does not set use_vllm",
        "use_vllm: true; vllm_mode: server | further GPUs for a vLLM server",
        "use_vllm: true | that vLLM keeps during training",
        "use_vllm: true; vllm_enable_sleep_mode: true |"
      })
  void whatATrainerHoldsBeyondTheEstimateIsSaid(String settings, @Nullable String said) {
    List<String> remarks =
        read(TRAINER_CONFIG, "model_name_or_path: Qwen3-4B\n" + settings.replace("; ", "\n"))
            .remarks();

    if (said == null) {
      assertThat(remarks).isEmpty();
    } else {
      assertThat(remarks).singleElement().asString().contains(said);
    }
  }

  @Test
  void aGrpoLogIsSaidToLeavePaddingOut() {
    String log =
        """
        {"global_step": 10, "num_input_tokens_seen": 9000, "log_history": [
          {"step": 10, "completions/mean_length": 800}, {"step": 10, "train_runtime": 60}]}
        """;

    assertThat(read(TRAINER_LOG, log).remarks()).singleElement().asString().contains("GRPO log");
  }
}
