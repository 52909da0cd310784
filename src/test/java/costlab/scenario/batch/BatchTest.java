package costlab.scenario.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import costlab.Labs;
import costlab.Rows;
import costlab.catalog.Catalog;
import costlab.report.Report;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BatchTest {
  /** 360 million output tokens at 1,000 a second are 100 hours on one replica of two GPUs. */
  private static final String JOB =
      """
      kind: batch
      model: Llama-3.1-70B
      requests: 3.6M
      input_tokens: 900
      output_tokens: 100
      gpus: [H100 SXM]
      measured: [{gpu: H100 SXM, gpus_per_replica: 2, output_tokens_per_second: 1000}]
      """;

  /** At $2 a GPU-hour. Verda's increment is unknown, and Vultr bills by the hour. */
  private static Labs lab(String provider, int gpus, String pricing) {
    return Labs.catalog()
        .prices("%s,H100 SXM,%d,%s,%d,2026-11-12,\n".formatted(provider, gpus, pricing, 2 * gpus));
  }

  @ParameterizedTest
  @CsvSource({
    // 100 ÷ 23 needs 5 replicas, which fill two instances of 4: 12.5 hours and one to start.
    "Verda, 8, 24, as-billed, 16, 13.5, 432",
    "Verda, 8, 24, pro-rata, 10, 21, 420",
    // Exactly in time.
    "Verda, 8, 26, as-billed, 8, 26, 416",
    // A machine of 5 GPUs holds two replicas, and all of it is paid for.
    "Verda, 5, 51, as-billed, 5, 51, 510",
    // Nine replicas would take 12.1 hours and pay for 13, which is $468.
    "Vultr, 2, 13, as-billed, 20, 11, 440"
  })
  void theBillIsForTheCheapestInstancesThatMeetTheDeadline(
      String provider, int size, int deadline, String billing, int gpus, double hours, double usd) {
    Report report =
        lab(provider, size, "on-demand")
            .estimate(
                JOB + "setup_hours: 1\ndeadline_hours: " + deadline + "\nbilling: " + billing);

    assertThat(report.number("gpu_count")).isEqualTo(gpus);
    assertThat(report.number("wall_hours")).isCloseTo(hours, within(1e-9));
    assertThat(report.number("gpu_hours")).isCloseTo(200, within(1e-9));
    assertThat(report.number("cost_usd")).isCloseTo(usd, within(1e-9));
    assertThat(report.number("usd_per_thousand_requests")).isCloseTo(usd / 3600, within(1e-9));
  }

  @Test
  void aTighterDeadlineNeverCostsLess() {
    Labs lab = lab("Vultr", 2, "on-demand");
    assertThat(
            IntStream.rangeClosed(3, 40)
                .mapToObj(half -> lab.estimate(JOB + "deadline_hours: " + half / 2.0))
                .map(report -> report.number("cost_usd")))
        .doesNotContain(Double.NaN)
        .isSortedAccordingTo(Comparator.<Double>reverseOrder());
  }

  @Test
  void spotPaysForItsRestarts() {
    // Four restarts of 72 minutes lose a fifth of each day.
    Report report =
        lab("Verda", 2, "spot")
            .estimate(
                JOB
                    + "setup_hours: 0\n"
                    + "pricing: spot\n"
                    + "spot: {interruptions_per_day: 4, restart_minutes: 72}");

    assertThat(report.number("cost_usd")).isCloseTo(400 / 0.8, within(1e-9));
  }

  @Test
  void aReservedListPriceCountsOnlyTheJobsHoursAndSaysSo() {
    Report report =
        lab("Verda", 2, "reserved-1y").estimate(JOB + "setup_hours: 0\npricing: reserved-1y");

    assertThat(report.number("cost_usd")).isCloseTo(200 * 2, within(1e-9));
    assertThat(Rows.answer(report)).contains("only this job's hours are counted");
  }

  @ParameterizedTest
  @CsvSource({"0.5", "1"})
  void aDeadlineThatStartUpFillsHasNoAnswer(double deadline) {
    Report report =
        lab("Verda", 8, "on-demand").estimate(JOB + "setup_hours: 1\ndeadline_hours: " + deadline);

    assertThat(report.number("cost_usd")).isNaN();
    assertThat(Rows.answer(report)).contains("Start-up takes 1 hour");
  }

  @Test
  void rentingWinsOnceTheJobPaysForItsStartUp() {
    // A request is $0.001 by the token and $400 ÷ 3.6M on GPUs, which cost $4 to start.
    Report report =
        lab("Verda", 2, "on-demand")
            .with(
                Catalog.API_PRICES,
                "provider,model,usd_per_million_input,usd_per_million_output,observed_on\n"
                    + "Civo,Llama-3.1-70B,1,1,2026-08-01")
            .estimate(JOB + "setup_hours: 1");

    assertThat(report.number("api_cost_usd")).isCloseTo(3600, within(1e-6));
    assertThat(report.number("break_even_requests")).isCloseTo(4500, within(1e-3));
    assertThat(Rows.answer(report)).contains("Renting is cheaper");
  }

  @Test
  void withNothingToPayUpFrontRentingWinsAtAnySize() {
    Report report =
        lab("Verda", 2, "on-demand")
            .estimate(
                JOB
                    + "setup_hours: 0\n"
                    + "api_price: {input_usd_per_million: 1, output_usd_per_million: 1}");

    assertThat(report.number("break_even_requests")).isZero();
  }

  @Test
  void anEstimateIsThatOfAServiceWithNoFloor() {
    Labs lab = lab("Verda", 8, "on-demand");
    String shared =
        "model: Llama-3.1-70B\ninput_tokens: 900\noutput_tokens: 100\ngpus_per_replica: 4\n";
    Report batch = lab.estimate(shared + "kind: batch\nrequests: 1M");
    Report service =
        lab.estimate(
            shared + "kind: serving\nrequests_per_second: 1\nmin_tokens_per_second_per_user: 0");

    assertThat(batch.number("gpu_hours"))
        .isCloseTo(4 * 1e8 / service.number("output_tokens_per_second") / 3600, within(1e-9));
    assertThat(batch.number("cost_usd"))
        .isStrictlyBetween(batch.number("cost_low_usd"), batch.number("cost_high_usd"));
  }

  /** 200 GPU-hours take three machines of 4 one day, and two machines two. */
  @Test
  void aBlockIsTriedForADayLess() {
    Report report =
        lab("Verda", 4, "capacity-block")
            .estimate(JOB + "setup_hours: 0\ndeadline_hours: 36\npricing: capacity-block");

    assertThat(report.number("cost_usd")).isEqualTo(3 * 8 * 24);
  }

  @Test
  void aLimitOnTheBatchThatTheJobCannotReachLeavesItsRepliesAsFast() {
    String job =
        "kind: batch\nparameters: 8B\nrequests: 1\ninput_tokens: 300\noutput_tokens: 30000\ngpus: [H100 SXM]\n";
    Labs lab = lab("Verda", 1, "on-demand");

    assertThat(lab.estimate(job).number("wall_hours"))
        .isCloseTo(lab.estimate(job + "max_batch: 1").number("wall_hours"), withinPercentage(0.1));
  }

  /** A reply of 18,000 tokens in 0.05 hours needs 100 tokens a second. */
  @Test
  void theBatchIsCutToEndALongReplyInTime() {
    Labs lab = lab("Verda", 1, "on-demand");
    String shared = "parameters: 8B\ninput_tokens: 500\noutput_tokens: 18000\n";
    String job = shared + "kind: batch\nrequests: 900\nsetup_hours: 0.1\ndeadline_hours: ";
    Report hurried = lab.estimate(job + 0.15);
    Report service =
        lab.estimate(
            shared + "kind: serving\nrequests_per_second: 1\nmin_tokens_per_second_per_user: 100");

    assertThat(hurried.number("wall_hours")).isLessThanOrEqualTo(0.15);
    assertThat(hurried.number("batch"))
        .isEqualTo(service.number("batch"))
        .isLessThan(lab.estimate(job + 24).number("batch"));
  }

  @ParameterizedTest
  @CsvSource({"3, true", "4, false"})
  void aReplicaThatAUsualModelCannotBeSplitOverIsPointedOut(int gpus, boolean isSaid) {
    Report report =
        lab("Verda", 8, "on-demand")
            .estimate(
                "kind: batch\nparameters: 70B\nrequests: 1k\ninput_tokens: 9\noutput_tokens: 9\ngpus_per_replica: "
                    + gpus);

    assertThat(Rows.answer(report).contains("No engine can share out")).isEqualTo(isSaid);
  }

  @Test
  void noNumberOfReplicasReadsOnePromptSooner() {
    Report report =
        lab("Verda", 8, "on-demand")
            .estimate(
                "{kind: batch, parameters: 8B, requests: 1, input_tokens: 100k, output_tokens: 1, gpus_per_replica: 1, setup_hours: 0}");

    assertThat(report.number("wall_hours") * 3600)
        .isGreaterThan(Rows.step(report, "prefill_seconds"));
  }

  @Test
  void aJobShorterThanOneMeasuredReplyIsWarnedOf() {
    String job = JOB.replace("1000}", "1000, concurrency: 360}") + "setup_hours: 0";
    Labs lab = lab("Verda", 2, "on-demand");

    // 100 tokens at 1,000 ÷ 360 a second are 36 seconds.
    assertThat(Rows.answer(lab.estimate(job.replace("3.6M", "20"))))
        .contains("a reply took 36 seconds");
    assertThat(Rows.answer(lab.estimate(job))).doesNotContain("a reply took");
  }

  /** 36,000 tokens take 36 seconds, which is 0.01 hours, even at the whole replica's rate. */
  @ParameterizedTest
  @CsvSource({"0.011, true", "0.009, false"})
  void oneReplyIsNotSharedAmongMeasuredReplicas(double deadline, boolean isInTime) {
    String job = JOB.replace("3.6M", "1").replace("output_tokens: 100\n", "output_tokens: 36000\n");

    Report report =
        lab("Verda", 8, "on-demand").estimate(job + "setup_hours: 0\ndeadline_hours: " + deadline);

    assertThat(report.number("cost_usd") > 0).isEqualTo(isInTime);
    assertThat(Rows.answer(report).contains("too few to reach the measured rate"))
        .isEqualTo(isInTime);
  }
}
