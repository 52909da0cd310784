package costlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import costlab.Labs;
import costlab.Run;
import costlab.files.Folder;
import costlab.input.Problems;
import costlab.lab.Lab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccuracyCommandTest {
  private static final String TRAINING =
      "id,model,gpu,method,gpu_count,seq_len,micro_batch,activation_checkpointing,sharding,tokens_per_s_per_gpu,notes\n";

  @TempDir Path folder;

  private Run score(String measure, String csv) throws IOException {
    return Run.of(
        "accuracy",
        measure,
        Files.writeString(folder.resolve("runs.csv"), csv),
        "--format",
        "json");
  }

  private static JsonNode json(Run run) throws IOException {
    assertThat(run.exit()).as(run.err()).isZero();
    return new ObjectMapper().readTree(run.out());
  }

  private JsonNode runs(String measure, String csv) throws IOException {
    return json(score(measure, csv)).at("/tables/runs");
  }

  /** The results of a scenario on the H100 SXM. */
  private JsonNode estimate(String yaml) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("job.yaml"), yaml + "\ngpus: H100 SXM\nmodel: Llama-3.1-8B");
    return json(Run.of("estimate", file, "--format", "json")).get("results");
  }

  @Test
  void aTrainingRunIsEstimatedAsItsScenarioWouldBe() throws IOException {
    String csv = TRAINING + "a,Llama-3.1-8B,H100 SXM,lora,8,4096,2,full,fsdp,5000,";
    JsonNode page =
        estimate(
            "kind: training\nmethod: lora\ntokens: 1B\ngpu_count: 8\nseq_len: 4096\nmicro_batch: 2\n"
                + "activation_checkpointing: full\nsharding: fsdp");
    JsonNode speed = runs("training", csv).get(0);
    JsonNode memory = runs("memory", csv).get(0);
    double rate = 1e9 / page.get("gpu_hours").asDouble() / 3600;
    assertThat(speed.get("predicted").asDouble())
        .isCloseTo(rate, within(1e-6))
        .isStrictlyBetween(speed.get("low").asDouble(), speed.get("high").asDouble());
    assertThat(speed.get("error").asDouble()).isCloseTo(Math.abs(5000 / rate - 1), within(1e-9));
    assertThat(memory.get("predicted")).isEqualTo(page.get("memory_gb"));
    assertThat(memory.get("high").asDouble())
        .isCloseTo(1.3 * page.get("memory_gb").asDouble(), within(1e-9));
    assertThat(memory.get("measured").isNull()).isTrue();
  }

  @Test
  void aServingRunIsEstimatedAsItsScenarioWouldBe() throws IOException {
    JsonNode page =
        estimate(
            "kind: serving\nrequests_per_second: 1\ninput_tokens: 500\noutput_tokens: 300\nprecision: fp8\n"
                + "kv_precision: fp8\nmax_batch: 16\ngpus_per_replica: 2");
    JsonNode runs =
        runs(
            "serving",
            "model,gpu,gpu_count,weight_precision,input_tokens,output_tokens,concurrency,notes\n"
                + "Llama-3.1-8B,H100 SXM,2,FP8,500,300,16,load=closed-loop; kv_bits=8 (assumed)");
    assertThat(runs.get(0).get("predicted")).isEqualTo(page.get("output_tokens_per_second"));
  }

  @ParameterizedTest
  @CsvSource({"training", "memory", "serving"})
  void everyKnownModelAndGpuIsEstimatedWhateverTheBlanksAndOddValues(String measure)
      throws IOException {
    Lab lab = Lab.open(Folder.of(Labs.SHIPPED), null, new Problems());
    List<String> odd = List.of(",,,,,", "DoRA,n/a,0,auto,int3,-1", ",\"1,2,4\",1e99,~8,nf4,varies");
    StringBuilder csv =
        new StringBuilder(
            "model,gpu,method,gpu_count,seq_len,micro_batch,weight_precision,concurrency\n");
    List<String> subjects = new ArrayList<>(List.of("llama-2-7b,h100", "Llama-2-7B,A6000"));
    lab.catalog().gpus().forEach(gpu -> subjects.add("Llama-3.1-70B," + gpu.name()));
    lab.catalog().models().forEach(model -> subjects.add(model.name() + ",A100"));
    subjects.forEach(
        subject ->
            odd.forEach(cells -> csv.append(subject).append(',').append(cells).append('\n')));
    assertThat(runs(measure, csv.toString()))
        .hasSize(3 * subjects.size())
        .allSatisfy(
            run ->
                assertThat(run.get("predicted").asDouble())
                    .as(run.toString())
                    .isPositive()
                    .isBetween(run.get("low").asDouble(), run.get("high").asDouble()));
  }

  @ParameterizedTest
  @CsvSource({
    "'Nope-7B,H100,,,,,,,1,', the model is not in, the model is not in",
    "'Llama-2-7B,H999,,,,,,,1,', the GPU is not in, the GPU is not in",
    "'Llama-2-7B,H100,,,,,,,1,tokens=variable-length', lengths vary, ",
    "'Llama-2-7B,H100,,,,,,,1,offload=cpu', , offloading",
    "'Llama-2-7B,H100,,,,,,fsdp+tp2,1,', , tensor",
    "'Llama-2-7B,H100,,,,,,tp1+ep8,1,offload=none', , "
  })
  void aRunWithNoEstimateSaysWhy(String row, @Nullable String untimed, @Nullable String unsized)
      throws IOException {
    assertReason(runs("training", TRAINING + "a," + row).get(0), untimed);
    assertReason(runs("memory", TRAINING + "a," + row).get(0), unsized);
  }

  @ParameterizedTest
  @CsvSource({
    "method, peft, lora",
    "precision, float32, fp32",
    "activation_checkpointing, 1, full"
  })
  void readsOtherSpellingsOfASetting(String column, String spelling, String usual)
      throws IOException {
    String start = "model,gpu," + column + "\nLlama-2-7B,H100 SXM,";
    JsonNode runs =
        runs(
            "training",
            start + spelling + "\nLlama-2-7B,H100 SXM," + usual + "\nLlama-2-7B,H100 SXM,");
    assertThat(runs.get(0).get("predicted"))
        .isEqualTo(runs.get(1).get("predicted"))
        .isNotEqualTo(runs.get(2).get("predicted"));
  }

  @ParameterizedTest
  @CsvSource({
    "method, dpo",
    "precision, int3",
    "activation_checkpointing, some",
    "sharding, magic"
  })
  void anUnknownSettingIsAWarningAndTheRunIsNotScored(String column, String word)
      throws IOException {
    Run run =
        score("training", "model,gpu,organization," + column + "\nLlama-2-7B,H100,Acme," + word);
    JsonNode row = json(run).at("/tables/runs/0");
    assertThat(run.err()).contains("runs.csv:2", column, "not scored");
    assertThat(row.get("predicted").isNull()).isTrue();
    assertThat(row.get("organisation").asText()).isEqualTo("acme");
  }

  private static void assertReason(JsonNode run, @Nullable String reason) {
    assertThat(run.get("predicted").isNull()).isEqualTo(reason != null);
    assertThat(run.get("reason").asText()).startsWith(reason == null ? "null" : reason);
  }

  @Test
  void aFileOfTheWrongKindIsRefused() throws IOException {
    Run run = score("serving", TRAINING + "a,Llama-2-7B,H100,,,,,,,1,");
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.err()).contains("runs.csv:1", "give a file of serving runs");
  }

  @Test
  void aLabWithNoRunsScoresTheBuiltInOnes() throws IOException {
    JsonNode report =
        json(Run.of("accuracy", "memory", "--source", Labs.REFERENCE, "--format", "json"));
    assertThat(report.at("/results/runs").asInt()).isEqualTo(248);
    assertThat(report.at("/tables/runs")).hasSize(921);
  }

  @Test
  void aScoreIsNotCalledAnEstimateOfCost() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("runs.csv"),
            TRAINING + "a,Llama-3.1-8B,H100 SXM,lora,8,4096,2,full,fsdp,5000,");
    assertThat(Run.of("accuracy", "training", file).out())
        .contains("Median error")
        .doesNotContain("quote");
  }

  @ParameterizedTest
  @CsvSource({"sequence_length, seq_len", "num_gpus, gpu_count"})
  void aSettingUnderAnotherNameIsQuestioned(String column, String meant) throws IOException {
    Run run = score("training", "model,gpu," + column + "\nLlama-2-7B,H100,8");

    assertThat(run.err()).contains("did you mean \"" + meant + "\"?");
  }
}
