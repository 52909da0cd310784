package costlab.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Labs;
import costlab.Rows;
import costlab.files.tools.ToolSamples;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.report.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeasuredJobTest {
  private static final String SERVICE =
      """
      kind: serving
      parameters: 8B
      requests_per_second: 50
      input_tokens: 1000
      output_tokens: 200
      sensitivity: {input_tokens: [8000]}
      """;
  private static final String RATE =
      "measured: [{gpu: H100 SXM, output_tokens_per_second: 2000}]\n";
  private static final String JOB = "kind: training\nparameters: 8B\nmethod: lora\ntokens: 36M\n";
  private static final String PILOT =
      "measured: [{gpu: H100 SXM, tokens_per_second_per_gpu: 5000}]\n";
  private static final String LEFT_OUT = "What this scenario measured is left out";

  private final Labs labs = Labs.catalog().prices("RunPod,H100 SXM,8,on-demand,16,2026-11-12,\n");

  private Report changed(String yaml, String... changes) {
    Problems problems = new Problems();
    Lab lab = Lab.open(labs.scenario("job", yaml).folder(), null, problems);
    Definition job = lab.definition("job", problems).orElseThrow();
    for (String change : changes) {
      String[] parts = change.split("=", -1);
      job = job.changing(parts[0], new Node.Scalar(parts[1], Location.of("--set")));
    }
    return lab.report(job, problems).orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({"parameters=70B", "model=Llama-3.1-70B", "method=full", "objective=dpo"})
  void anotherTrainingJobIsEstimatedAsIfNothingWereMeasured(String change) {
    Report report = changed(JOB + PILOT, change);
    assertThat(report.number("gpu_hours")).isEqualTo(changed(JOB, change).number("gpu_hours"));
    assertThat(Rows.answer(report)).contains(LEFT_OUT);
  }

  @ParameterizedTest
  @CsvSource({"parameters=70B", "precision=fp8"})
  void soIsAnotherService(String change) {
    Report report = changed(SERVICE + RATE, change);
    assertThat(report.number("output_tokens_per_second"))
        .isEqualTo(changed(SERVICE, change).number("output_tokens_per_second"));
    assertThat(Rows.answer(report))
        .contains(LEFT_OUT + ", since you changed its " + change.split("=", -1)[0]);
  }

  @Test
  void anotherModelLosesTheApiPriceAndTheSizeOfTheAuthors() {
    String job =
        SERVICE
            + "weights_gb: 9\napi_price: {input_usd_per_million: 1, output_usd_per_million: 1}\n";
    Report other = changed(job, "parameters=3B");

    assertThat(other.number("api_cost_usd")).isNaN();
    assertThat(other.number("weights_gb")).isEqualTo(3 * 2);
    assertThat(Rows.answer(other)).contains("API price is left out", "checkpoint is left out");
    assertThat(changed(job, "parameters=3B", "weights_gb=4").number("weights_gb")).isEqualTo(4);
    assertThat(Rows.answer(changed(job, "parameters=3B", "api_price.input_usd_per_million=2")))
        .contains("Part of the API price");
    assertThat(changed(job, "requests_per_second=5").number("weights_gb")).isEqualTo(9);
  }

  @Test
  void weightsOfUnderThreeBitsAreQuestioned() {
    assertThat(Rows.answer(changed(SERVICE, "weights_gb=2"))).contains("this model's");
    assertThat(Rows.answer(changed(SERVICE, "weights_gb=4.5"))).doesNotContain("this model's");
  }

  @Test
  void aFleetsDemandIsNotRescaledForAnotherGpuAndItSaysSo() {
    String fleet =
        "{kind: fleet, gpu: H100 SXM, profile: [{hours: 1, gpus: 8}], usd_per_gpu_hour: {on-demand: 2, reserved-1y: 1}}";

    assertThat(Rows.answer(changed(fleet, "gpu=L4"))).contains("one for one");
    assertThat(Rows.answer(changed(fleet, "profile.1.gpus=4"))).doesNotContain("one for one");
  }

  /** 36M tokens at 5,000 a second are 2 GPU-hours. */
  @ParameterizedTest
  @CsvSource({"tokens=72M, 4", "parameters=8000M, 2", "objective=sft, 2", "method=lora, 2"})
  void theSameJobKeepsItsPilot(String change, double gpuHours) {
    Report report = changed(JOB + PILOT, change);
    assertThat(report.number("gpu_hours")).isCloseTo(gpuHours, within(1e-9));
    assertThat(Rows.answer(report)).doesNotContain(LEFT_OUT);
  }

  @Test
  void aRateThatTheReaderGivesIsForTheirJob() {
    String rate = "measured.1.tokens_per_second_per_gpu=1000";
    assertThat(changed(JOB + PILOT, rate, "parameters=70B").number("gpu_hours"))
        .isEqualTo(changed(JOB + PILOT, "parameters=70B", rate).number("gpu_hours"))
        .isCloseTo(10, within(1e-9));
  }

  @Test
  void longerPromptsCostWhatThePagesWhatIfSays() {
    Report published = changed(SERVICE + RATE);
    assertThat(changed(SERVICE + RATE, "input_tokens=8000").number("cost_usd"))
        .isEqualTo(Rows.of(published, "sensitivity_input_tokens").get(0).get("cost_usd").asDouble())
        .isGreaterThan(3 * published.number("cost_usd"));
  }

  /** The sample ran 512 tokens in and 128 out, at 640 a second. */
  @Test
  void aBenchmarksResultKeepsItsOwnLengths() {
    labs.with("data/run.json", ToolSamples.VLLM_RESULT);
    String file = "measured: [{gpu: H100 SXM, file: run.json}]\n";
    assertThat(
            changed(SERVICE + file, "input_tokens=512", "output_tokens=128")
                .number("output_tokens_per_second"))
        .isEqualTo(640);
  }

  @Test
  void aWhatIfOnTheModelsSizeSaysThatItHoldsTheMeasurement() {
    Report report = changed(JOB + PILOT + "sensitivity: {parameters: [70B], epochs: [2]}");
    assertThat(report.tables())
        .filteredOn(table -> table.intro().plain().contains("is kept too"))
        .extracting(table -> table.id())
        .containsExactly("sensitivity_parameters");
  }

  @Test
  void aMatrixOfOtherJobsSaysThatOneRateServesForAll() {
    labs.scenario("a", JOB + PILOT + "matrix: {parameters: [8B, 13B]}")
        .scenario("b", JOB + PILOT + "matrix: {tokens: [1B, 2B]}");
    assertThat(Rows.answer(labs.report("a-13b"))).contains("whatever the parameters in its matrix");
    assertThat(Rows.answer(labs.report("b-2b"))).doesNotContain("its matrix");
  }

  @Test
  void settingAnEntrysKeyToItsOwnValueIsNoNewMeasurement() {
    assertThat(
            changed(SERVICE + RATE, "input_tokens=8000", "measured.1.gpu=H100 SXM")
                .number("cost_usd"))
        .isEqualTo(changed(SERVICE + RATE, "input_tokens=8000").number("cost_usd"));
  }

  @Test
  void aMatrixOfLengthsSaysSoUnlessTheEntryHasItsOwn() {
    String matrix = "matrix: {input_tokens: [1000, 4000]}";
    labs.scenario("a", SERVICE + RATE + matrix)
        .scenario("b", SERVICE + RATE.replace("}]", ", input_tokens: 1000}]") + matrix);
    assertThat(Rows.answer(labs.report("a-4000"))).contains("whatever the input_tokens");
    assertThat(Rows.answer(labs.report("b-4000"))).doesNotContain("its matrix");
  }

  @Test
  void aMatrixOfTrainersConfigsSaysSoToo() {
    labs.with(
            "data/a.yml",
            "base_model: meta-llama/Llama-3.1-70B\nadapter: lora\nsequence_len: 2048\n")
        .with(
            "data/b.yml",
            "base_model: meta-llama/Llama-3.1-70B\nadapter: qlora\nsequence_len: 2048\n")
        .scenario(
            "m", "kind: training\ntokens: 36M\n" + PILOT + "matrix: {config: [a.yml, b.yml]}");

    assertThat(Rows.answer(labs.report("m-b.yml"))).contains("method", "in its matrix");
  }

  @Test
  void aRunKeepsThePrefixHitsThatItHad() {
    String longer = "input_tokens=8000";

    assertThat(
            changed(SERVICE + RATE, longer, "prefix_cache_hit_rate=50%")
                .number("output_tokens_per_second"))
        .isEqualTo(
            changed(
                    SERVICE
                        + RATE.replace("}", ", prefix_cache_hit_rate: 0}")
                        + "prefix_cache_hit_rate: 50%\n",
                    longer)
                .number("output_tokens_per_second"));
  }

  @Test
  void aPilotUnderAnotherSettingIsKeptAndDoubtedUntilItIsChangedToo() {
    Report longer = changed(JOB + PILOT, "seq_len=8192");

    assertThat(Rows.answer(longer)).contains("still used, though you changed its seq_len");
    assertThat(Rows.answer(changed(JOB + PILOT, "seq_len=2048"))).doesNotContain("still used");
    assertThat(
            Rows.answer(
                changed(JOB + PILOT, "seq_len=8192", "measured.1.tokens_per_second_per_gpu=4000")))
        .doesNotContain("still used");
  }

  @Test
  void noWhatIfPassesOffAPilotsRateForAnotherLength() {
    Report report = changed(JOB + PILOT + "sensitivity: {seq_len: [2048, 16384]}");

    assertThat(report.table("sensitivity_seq_len").orElseThrow().intro().plain())
        .contains("a real run would differ");
    assertThat(report.exhibits())
        .filteredOn(each -> each.id().equals("two_way"))
        .singleElement()
        .satisfies(grid -> assertThat(grid.title()).contains("epochs"));
  }
}
