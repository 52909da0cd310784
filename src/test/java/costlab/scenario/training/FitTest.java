package costlab.scenario.training;

import static costlab.scenario.training.Jobs.HUNDRED_HOURS;
import static costlab.scenario.training.Jobs.h100;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Labs;
import costlab.Rows;
import costlab.files.Folder;
import costlab.formula.WorkedSection;
import costlab.input.Problems;
import costlab.report.Report;
import costlab.scenario.Calibration;
import costlab.scenario.Fit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FitTest {
  private static final String LLAMA_70B = "kind: training\nmodel: Llama-3.1-70B\ntokens: 10M\n";

  /** With an MFU stated, what is not stated is as needs the least memory. */
  private static double memory(String keys) {
    return Labs.catalog()
        .estimate(LLAMA_70B + "gpus: [MI355X]\ngpu_count: 8\nmfu: 40%\n" + keys)
        .number("memory_gb");
  }

  @Test
  void fullTrainingHoldsSixteenBytesAParameterAndLittleElse() {
    Fit fit = Calibration.read(Folder.builtIn(), new Problems()).fit(Training.MEMORY_FIT);
    double parameters = 70_553_706_496.0;
    double embedding = 128_256.0 * 8192;
    double kept = 80.0 * 8192 * 2 * 2048;
    double logits = 12.0 * 128_256 * 2048;
    double gathered = 2 * 2 * (parameters - 2 * embedding) / 80 + 2 * embedding;

    assertThat(memory("method: full"))
        .isCloseTo(
            (16 * parameters / 8 + kept + logits + gathered) / 1e9 + fit.constant("overhead_gb"),
            within(1e-9));
  }

  @Test
  void lighterMethodsAndSettingsNeedLess() {
    assertThat(
            List.of(
                memory("method: qlora"),
                memory("method: lora"),
                memory("optimizer: adamw-8bit"),
                memory(""),
                memory("precision: fp32")))
        .isSorted()
        .doesNotHaveDuplicates();
    assertThat(
            Stream.of(
                    "fused_loss: true",
                    "",
                    "activation_checkpointing: selective",
                    "activation_checkpointing: none",
                    "sharding: none")
                .map(keys -> memory("method: lora\n" + keys))
                .toList())
        .isSorted()
        .doesNotHaveDuplicates();
  }

  @Test
  void expertsAllTakeMemoryButOnlyActiveOnesTakeTime() {
    Report report =
        h100("Verda,8,16")
            .estimate(
                "kind: training\nparameters: 30B\nactive_parameters: 1B\ntokens: 30B\nmfu: 50%\ngpu_count: 8");

    assertThat(report.number("gpu_hours")).isCloseTo(100, within(1e-9));
    assertThat(report.number("memory_gb")).isGreaterThan(16 * 30 / 8.0);
  }

  @Test
  void whereNothingFitsTheCostIsUnknownAndEachGpuGivesTheWayOut() {
    Report report = Labs.reference().report("full-70b-one-gpu");

    assertThat(report.number("cost_usd")).isNaN();
    // 1,129 GB of state is 282 GB on each of four, before the rest, and the 16-bit weights alone
    // are 141 GB.
    assertThat(Rows.where(report, "excluded", "gpu", "MI355X").get("reason").asText())
        .contains("it has 288 GB", "fits on 8", "fits with lora");
    assertThat(Rows.where(report, "excluded", "gpu", "H100 SXM").get("reason").asText())
        .contains("fits with qlora");
    assertThat(report.working().sections())
        .extracting(WorkedSection::id)
        .contains("memory")
        .doesNotContain("bill");
  }

  @Test
  void aJobThatFitsOnlyWithoutTheMarginIsTightAndTheSearchAvoidsIt() {
    // 120 GB of weights over two GPUs is 60 on each: under 80, but not with the rest and 30% more.
    String job =
        "kind: training\nparameters: 60B\nmethod: lora\ntokens: 10M\nseq_len: 256\nmfu: 40%\n";

    assertThat(
            Rows.tags(Rows.of(h100("Verda,1,2").estimate(job + "gpu_count: 2"), "ranking").get(0)))
        .contains("tight");
    assertThat(h100("Verda,1,2").estimate(job).number("gpu_count")).isEqualTo(4);
  }

  @ParameterizedTest
  @CsvSource({"'', 1", "deadline_hours: 60, 2", "deadline_hours: 13, 8", "epochs: 2, 2"})
  void choosesTheFewestInstancesThatMeetTheDeadlineWhichIsAWeekByDefault(String keys, int gpus) {
    assertThat(h100("Verda,1,2").estimate(HUNDRED_HOURS + keys).number("gpu_count"))
        .isEqualTo(gpus);
  }

  @Test
  void aShortDeadlineTakesMultiplesOfEightButNotOfSingleGpus() {
    Report report = h100("Verda,1,1", "Azure,8,16").estimate(HUNDRED_HOURS + "deadline_hours: 3");

    assertThat(report.number("gpu_count")).isEqualTo(40);
    assertThat(Rows.of(report, "ranking")).hasSize(1);
    assertThat(Rows.where(report, "excluded", "gpu", "H100 SXM").get("reason").asText())
        .contains("40 instances of one GPU each");
  }

  @Test
  void aStatedCountThatMissesTheDeadlineIsExcluded() {
    Report report = h100("Verda,1,2").estimate(HUNDRED_HOURS + "gpu_count: 1\ndeadline_hours: 50");

    assertThat(Rows.where(report, "excluded", "gpu", "H100 SXM").get("reason").asText())
        .contains("takes 100 hours, and the deadline is 50 hours");
  }

  @Test
  void aMeasuredRateOverridesTheFormulasAndHasNoRange() {
    Report report =
        h100("Verda,1,2")
            .estimate(
                HUNDRED_HOURS + "measured: [{gpu: H100 SXM, tokens_per_second_per_gpu: 100000}]");

    assertThat(report.number("gpu_hours")).isCloseTo(30e9 / 1e5 / 3600, within(1e-9));
    assertThat(report.number("cost_high_usd")).isNaN();
  }

  @Test
  void aCalibrationOfEarlierFormulasKeepsItsConstantsButNotItsRange() throws IOException {
    String earlier = Files.readString(Path.of("src/test/resources/format-1/lab", Calibration.FILE));
    Fit builtIn = Calibration.read(Folder.builtIn(), new Problems()).fit(Training.SPEED_FIT);
    Fit fit =
        Calibration.read(Labs.catalog().with(Calibration.FILE, earlier).folder(), new Problems())
            .fit(Training.SPEED_FIT);

    assertThat(earlier).contains("matrix_efficiency: " + fit.constant("matrix_efficiency"));
    assertThat(fit.high()).isEqualTo(builtIn.high());
    assertThat(fit.kinds()).isEqualTo(builtIn.kinds());
  }

  @Test
  void aCalibratedEstimateHasARangeThatIsWiderOnUnmeasuredHardware() {
    Fit fit = Calibration.read(Folder.builtIn(), new Problems()).fit(Training.SPEED_FIT);
    Report report =
        Labs.catalog()
            .estimate(
                "kind: training\nparameters: 1B\ntokens: 1B\nbilling: pro-rata\nsetup_hours: 0");
    ToDoubleFunction<String> high =
        gpu -> {
          var row = Rows.where(report, "ranking", "gpu", gpu);
          return row.get("cost_high_usd").asDouble() / row.get("cost_usd").asDouble();
        };

    assertThat(high.applyAsDouble("H100 SXM")).isCloseTo(fit.high(), within(1e-9));
    assertThat(high.applyAsDouble("A40")).isCloseTo(fit.high() * 1.5, within(1e-9));
    assertThat(Rows.tags(Rows.where(report, "ranking", "gpu", "A40"))).contains("few-runs");
  }

  /**
   * The logits of 65,536 tokens are 12 bytes for each of 128,256 words: 101 GB, however sharded.
   */
  @Test
  void whereTheLogitsAloneDoNotFitTheWayOutIsAFusedLoss() {
    String job =
        "kind: training\nmodel: Llama-3.1-70B\ntokens: 1B\ngpus: [H100 SXM]\nmethod: lora\n";

    assertThat(Rows.answer(Jobs.catalog().estimate(job.replace("70B", "8B") + "seq_len: 65536")))
        .contains("with a fused loss");
    assertThat(Rows.answer(Jobs.catalog().estimate(job + "seq_len: 131072")))
        .contains("Try a shorter seq_len.");
    assertThat(Rows.answer(Jobs.catalog().estimate(job + "seq_len: 131072\nmicro_batch: 2")))
        .contains("or leave out micro_batch.");
  }

  /** Qwen3-30B-A3B has 8 experts of 768 for each token, and Mixtral-8x7B has 2 of 14,336. */
  @ParameterizedTest
  @CsvSource({"30.5B, 3.35B, 8, 8192", "46.7B, 12.9B, 2, 13824", "10B, 8B, 1, 14336"})
  void aSparserModelIsTakenToUseMoreAndNarrowerExperts(
      String total, String active, int experts, int denseWidth) {
    Report report =
        h100("Verda,8,16")
            .estimate(
                "{kind: training, method: lora, tokens: 1B, parameters: %s, active_parameters: %s}"
                    .formatted(total, active));

    assertThat(Rows.step(report, "experts_per_token")).isEqualTo(experts);
    assertThat(Rows.step(report, "intermediate")).isEqualTo(denseWidth / (double) experts);
    assertThat(Rows.answer(report)).contains("typical shape", "taken as " + experts);
  }
}
