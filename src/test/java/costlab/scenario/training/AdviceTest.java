package costlab.scenario.training;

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

/** What an answer advises must hold for whoever follows it. */
class AdviceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "examples: 10000;tokens_per_example: 8000;packing: false | micro_batch: 1",
        "tokens: 100M;seq_len: 32768                             | fused_loss: true"
      })
  void aSettingThatIsOfferedCostsWhatIsSaid(String keys, String setting) {
    String job = "model: Qwen3-8B\nmethod: lora\ngpus: [H100 SXM]\n" + keys.replace(';', '\n');
    Report taken = shipped(job + "\n" + setting);

    assertThat(Rows.answer(shipped(job)))
        .contains(setting, "would cost " + taken.answer().figure().rounded().plain());
    assertThat(Rows.answer(taken)).doesNotContain(setting);
  }

  @Test
  void theStepIsNamedWhereItAloneKeepsAJobFromItsDeadline() {
    String job = "model: Llama-3.1-70B\ntokens: 2T\nseq_len: 8192\ndeadline_hours: 336\n";

    assertThat(Rows.answer(shipped(job))).contains("global_batch_tokens above 4.19 million");
    assertThat(shipped(job + "global_batch_tokens: 16M").answer().figure().isKnown()).isTrue();
    assertThat(Rows.answer(shipped(job + "gpu_count: 512"))).doesNotContain("global_batch_tokens");
  }

  @Test
  void aShorterSequenceIsNotAdvisedWhereNoneWouldFit() {
    assertThat(Rows.answer(shipped("model: DeepSeek-V3\ntokens: 100M\ngpus: [A100 40GB SXM]")))
        .contains("No length of sequence would fit")
        .doesNotContain("shorter seq_len");
  }

  @Test
  void aBillThatIsMostlyStartUpSaysThatItsRangeLeavesThatOut() {
    String job = "kind: training\nparameters: 7B\nmethod: lora\ntokens: 100k\ngpu_count: 4\n";

    // The four idle GPUs are paid for too.
    assertThat(Rows.answer(Jobs.h100("Verda,8,24").estimate(job)))
        .contains("the range leaves out", "adds about $24.00");
    assertThat(Rows.answer(Jobs.h100("Verda,8,24").estimate(job + "setup_hours: 1")))
        .doesNotContain("the range leaves out");
  }

  /** Two GPUs pay for all eight, and eight are done in a quarter of the time. */
  @Test
  void aStatedCountThatLeavesGpusIdleIsSetAgainstAnother() {
    Report report =
        Labs.catalog()
            .prices(
                """
                AWS,H100 SXM,8,on-demand,24,2026-11-12,
                Azure,H100 SXM,8,on-demand,25,2026-11-12,
                RunPod,H100 SXM,8,on-demand,26,2026-11-12,
                """)
            .estimate(
                "{kind: training, parameters: 7B, method: lora, tokens: 10B, mfu: 40%, gpu_count: 2}");

    assertThat(Rows.answer(report))
        .contains("3 providers' best offers, most of which leave GPUs idle");
    assertThat(
            Rows.where(report, "other_ways", "what_if", "On another number of GPUs")
                .get("cost_usd")
                .doubleValue())
        .isCloseTo(report.number("cost_usd") / 4, withinPercentage(0.1));
  }

  @Test
  void aRuledOutRowOfTheWinnersProviderDoesNotReadAsTheWinner() {
    Report report =
        Labs.catalog()
            .prices(
                """
                AWS,H100 SXM,1,on-demand,2,2026-11-12,out-of-stock
                AWS,H100 SXM,8,on-demand,24,2026-11-12,
                """)
            .estimate("{kind: training, parameters: 7B, method: lora, tokens: 1B}");

    assertThat(Rows.answer(report))
        .contains("Another offer or size there ranks higher", "is ruled out: out of stock");
  }

  /** Eight GPUs need over a week, and sixteen wait for the network between their machines. */
  @Test
  void moreTimeIsOfferedWhereItWouldSpareTheSecondMachine() {
    Labs lab =
        Labs.shipped()
            .without("data/prices/")
            .prices("Hyperstack,B200,8,on-demand,48,2026-11-24,\n");
    String job =
        "kind: training\nmodel: CodeLlama-34B\nmethod: lora\ntokens: 50B\nmicro_batch: 4\nproviders: [Hyperstack]\ngpus: [B200]\n";

    Report inAWeek = lab.estimate(job);
    Report inTwo = lab.estimate(job + "deadline_hours: 336");

    assertThat(inAWeek.number("instances")).isEqualTo(2);
    assertThat(inTwo.number("instances")).isEqualTo(1);
    assertThat(inAWeek.number("unhurried_usd")).isEqualTo(inTwo.number("cost_usd"));
  }

  private static final String LONG_ANSWERS =
      """
      model: Qwen3-32B
      objective: grpo
      method: lora
      examples: 20000
      tokens_per_example: 300
      response_tokens: 4000
      seq_len: 8192
      global_batch_tokens: 1M
      """;

  @Test
  void aLargerEngineIsOfferedWhereNothingElseMeetsTheDeadline() {
    String job = LONG_ANSWERS + "deadline_hours: 20\n";
    Report taken = shipped(job + "gpus_per_engine: 8");

    assertThat(Rows.answer(shipped(job)))
        .contains("No GPU", "would cost " + taken.answer().figure().rounded().plain());
  }

  @Test
  void aDeadlineCostsNoMoreThanATradeOffThatMeetsIt() {
    Report report = shipped(LONG_ANSWERS);
    double hurried =
        Rows.where(report, "other_ways", "what_if", "Done in 48 hours").get("cost_usd").asDouble();

    assertThat(Rows.of(report, "trade_off"))
        .filteredOn(way -> way.get("wall_hours").asDouble() <= 48)
        .isNotEmpty()
        .allMatch(way -> way.get("cost_usd").asDouble() >= hurried);
  }

  @Test
  void aMethodThatDoesNotSuitTheAnswersOfferIsPricedOnTheBest() {
    String full = shipped(LONG_ANSWERS.replace("lora", "full")).answer().figure().rounded().plain();

    assertThat(shipped(LONG_ANSWERS).questions())
        .anyMatch(each -> each.answer().plain().matches(".*Over all offers.*\\" + full + " .*"));
  }

  @Test
  void theRangeOnAnotherGpuReachesToAllOfASlowPilotsMiss() {
    String job =
        "model: Qwen3-8B\nmethod: lora\ntokens: 10B\ngpu_count: 8\nsetup_hours: 0\nbilling: pro-rata\n";
    String onH100 = job + "gpus: [H100 SXM]\n";
    double rate = 10e9 / 3600 / 8 / shipped(onH100).number("wall_hours") / 100;
    String pilot =
        "measured: [{gpu: H100 SXM, gpu_count: 8, tokens_per_second_per_gpu: " + rate + "}]\n";
    Report report = shipped(job + pilot + "gpus: [H100 SXM, H200 SXM]");

    assertThat(report.number("cost_high_usd"))
        .isCloseTo(100 * shipped(job + "gpus: [H200 SXM]").number("cost_usd"), withinPercentage(1));
    assertThat(Rows.answer(report)).contains("The best offer that was measured is the H100 SXM");
  }

  /** 43.2 GPU-hours: 21.6 hours on two GPUs at $3, or 5.4 on eight at $2, billed as 6. */
  @Test
  void aDeadlineIsTriedOnOffersThatTheStatedCountPassesOver() {
    Report report =
        Labs.catalog()
            .prices(
                """
                Example Cloud,MI355X,2,on-demand,6,2026-11-12,
                Vultr,MI355X,1,on-demand,2,2026-11-12,per-gpu-rate
                """)
            .estimate(
                "{kind: training, parameters: 34B, method: lora, tokens: 1B, mfu: 35%, gpu_count: 2}");
    double gpuHours = 4 * 34e9 * 1e9 / (0.35 * 2500e12) / 3600;

    assertThat(report.number("cost_usd")).isCloseTo(3 * gpuHours, within(0.01));
    assertThat(
            Rows.where(report, "other_ways", "what_if", "Done in 12 hours")
                .get("cost_usd")
                .asDouble())
        .isEqualTo(6 * 8 * 2);
  }

  @Test
  void aJobThatMissesOnlyTheAssumedWeekIsPricedInTwo() {
    String job = "model: Llama-3.1-70B\nmethod: full\ntokens: 1200B\ngpus: [H100]\n";
    Report slower = shipped(job + "deadline_hours: 336");

    assertThat(Rows.answer(shipped(job)))
        .contains(
            "No GPU",
            "Given 336 hours",
            "would cost " + slower.answer().figure().rounded().plain());
  }
}
