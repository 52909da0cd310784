package costlab.scenario.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
import costlab.report.Tag;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BenchmarkTest {
  private static Report benchmark(String yaml) {
    return Labs.catalog().estimate("kind: benchmark\n" + yaml);
  }

  private static double cell(Report report, String key, String text, String field) {
    return Rows.where(report, "ranking", key, text).required(field).doubleValue();
  }

  private static List<String> problems(String yaml) {
    return Labs.catalog().scenario("job", "kind: benchmark\n" + yaml).problems();
  }

  @Test
  void anHourHas3600SecondsAndNot1000() {
    // 3,500 × 3,600 is 12.6 million tokens an hour.
    assertThat(
            cell(
                Labs.reference().report("tokens-7b"),
                "name",
                "H100 batched",
                "usd_per_million_tokens"))
        .isCloseTo(2.5 / 12.6, within(1e-12));
  }

  @Test
  void fourMinutesCostAFifteenthOfTheQuotedHour() {
    assertThat(cell(Labs.reference().report("bert-runs"), "name", "H100", "cost_usd"))
        .isCloseTo(12.29 / 15, within(1e-12));
  }

  @Test
  void theRankIsComputedAndTheBestOnDemandRowStandsBesideASpotWinner() {
    Report report = Labs.reference().report("value-70b-lora");
    List<JsonNode> rows = Rows.of(report, "ranking");
    assertThat(rows.stream().map(row -> Math.round(row.get("score_per_usd").doubleValue())))
        .containsExactly(114L, 95L, 63L, 55L, 39L);
    assertThat(Rows.tags(rows.get(0))).contains("spot", "unverified");
    assertThat(Rows.answer(report)).contains("The best on-demand row is Vast.ai H100: 63.3");
    assertThat(report.number("cost_usd")).isNaN();
  }

  @Test
  void aScenarioOfOnlySpotOffersStillNamesTheBestOnDemand() {
    Report report = benchmark("measure: score\npricing: spot\nresults: [{gpu: L40S, score: 55}]");
    assertThat(Rows.of(report, "ranking")).hasSize(1);
    assertThat(Rows.answer(report))
        .contains("on demand is L40S at Example Cloud (run by the publisher): 100 points");
  }

  @Test
  void aCatalogGpuPaysForWholeInstancesAndWholeIncrements() {
    Report report = Labs.reference().report("bert-runs");
    assertThat(cell(report, "provider", "Civo", "cost_usd")).isCloseTo(1.29, within(1e-12));
    assertThat(cell(report, "provider", "CoreWeave", "cost_usd")).isCloseTo(3.6, within(1e-12));
    assertThat(Rows.tags(Rows.where(report, "ranking", "provider", "CoreWeave")))
        .contains("idle-gpus");
  }

  @Test
  void proRataPaysForTheGpuHoursAlone() {
    Report report =
        benchmark(
            "measure: minutes_per_run\nbilling: pro-rata\nresults: [{gpu: L40S, minutes_per_run: 12}]");
    assertThat(cell(report, "provider", "Civo", "cost_usd")).isCloseTo(0.258, within(1e-12));
    assertThat(cell(report, "provider", "CoreWeave", "cost_usd")).isCloseTo(0.45, within(1e-12));
  }

  @ParameterizedTest
  @CsvSource({
    "score, 50, baseline_hours: 5, score_per_usd, 25",
    "minutes_per_run, 15, runs: 40, usd_per_run, 0.5",
    "tokens_per_second, 1000, tokens: 36M, usd_per_million_tokens, 0.5555556",
    "images_per_second, 2, images: 72000, usd_per_thousand_images, 0.2777778",
    "iterations_per_second, 5, iterations: 180k, usd_per_thousand_iterations, 0.1111111"
  })
  void everyMeasureGivesAJobOfTenHoursItsTimeAndCost(
      String measure, String figure, String work, String field, double value) {
    Report report =
        benchmark(
            "measure: %s\n%s\nresults: [{name: A, usd_per_hour: 2, %s: %s}]"
                .formatted(measure, work, measure, figure));
    assertThat(report.number("wall_hours")).isCloseTo(10, within(1e-9));
    assertThat(report.number("cost_usd")).isCloseTo(20, within(1e-9));
    assertThat(report.number(field)).isCloseTo(value, within(1e-6));
  }

  @ParameterizedTest
  @CsvSource({
    "tokens_per_second, A, 100, 400",
    "tokens_per_second, 80, 12.5, 50",
    "minutes_per_run, A, 100, 25"
  })
  void aBaselineScores100AndFasterScoresMore(String measure, String baseline, double a, double b) {
    Report report =
        benchmark(
            """
            measure: M
            baseline: %s
            results: [{name: A, usd_per_hour: 1, M: 10}, {name: B, usd_per_hour: 2, M: 40}]
            """
                .replace("M", measure)
                .formatted(baseline));
    assertThat(cell(report, "name", "A", "score")).isEqualTo(a);
    assertThat(cell(report, "name", "B", "score")).isEqualTo(b);
    assertThat(cell(report, "name", "B", "score_per_usd")).isEqualTo(b / 2);
  }

  @Test
  void aRangeIsRankedAtItsSlowerEndAndShownWhole() {
    Report report =
        benchmark(
            """
            measure: score
            results:
              - {name: A, usd_per_hour: 1, score: 45, up_to: 48}
              - {name: B, usd_per_hour: 1, score: 46}
            """);
    assertThat(cell(report, "name", "A", "rank")).isEqualTo(2);
    assertThat(cell(report, "name", "A", "score_per_usd")).isEqualTo(45);
    assertThat(cell(report, "name", "A", "score_per_usd_best")).isEqualTo(48);
    assertThat(report.mainTable().orElseThrow().tags())
        .extracting(Tag::words)
        .contains("range: 45 to 48");
    assertThat(report.questions().get(0).answer().plain()).contains("do not settle it");
  }

  @Test
  void theSlowerEndOfARangeOfMinutesIsItsTop() {
    Report report =
        benchmark(
            "measure: minutes_per_run\n"
                + "results: [{name: A, usd_per_hour: 6, minutes_per_run: 10, up_to: 20}]");
    assertThat(report.number("cost_usd")).isCloseTo(2, within(1e-12));
    assertThat(report.number("cost_low_usd")).isCloseTo(1, within(1e-12));
    assertThat(report.number("cost_high_usd")).isCloseTo(2, within(1e-12));
  }

  @Test
  void anOwnPriceCarriesItsProvidersTieButNotItsDiscount() {
    Report report =
        benchmark(
            """
            measure: score
            discount: {Example Cloud: 50%}
            results:
              - {name: Quote, provider: Example Cloud, usd_per_hour: 2, score: 10}
              - {gpu: L40S, provider: Example Cloud, score: 11}
            """);
    assertThat(Rows.of(report, "ranking")).hasSize(2);
    assertThat(Rows.where(report, "ranking", "name", "Quote").get("tie").asText()).isEqualTo("own");
    assertThat(cell(report, "name", "Quote", "score_per_usd")).isEqualTo(5);
    assertThat(cell(report, "name", "L40S", "score_per_usd")).isCloseTo(40, within(1e-9));
  }

  @Test
  void aThirdPartysFigureIsNotCoveredByTheScenariosMeasurer() {
    Report report =
        benchmark(
            """
            measure: score
            measured_by: Our team
            results:
              - {name: A, usd_per_hour: 1, score: 2}
              - {name: B, usd_per_hour: 1, score: 1, source: A blog}
            """);
    assertThat(Rows.answer(report)).contains("Measured by Our team.");
    assertThat(Rows.tags(Rows.where(report, "ranking", "name", "A"))).isEmpty();
    assertThat(Rows.tags(Rows.where(report, "ranking", "name", "B")))
        .containsExactly("third-party", "unverified");
    assertThat(report.sources()).extracting(each -> each.citation().plain()).contains("A blog");
  }

  @Test
  void peakMemoryPointsOutTheCheapestGpuThatHoldsTheJob() {
    Report report =
        Labs.catalog()
            .prices(
                """
                RunPod,H100 SXM,1,on-demand,4,2026-11-12,
                RunPod,A40,1,on-demand,1,2026-11-12,
                RunPod,L40,1,on-demand,0.7,2026-11-12,out-of-stock
                RunPod,L4,1,on-demand,0.5,2026-11-12,
                """)
            .estimate(
                "kind: benchmark\nmeasure: score\n"
                    + "results: [{gpu: H100 SXM, score: 100, peak_memory_gb: 30}]");
    JsonNode row = Rows.of(report, "cheaper_gpus").get(0);
    assertThat(row.get("gpu").asText()).isEqualTo("A40");
    assertThat(row.get("break_even_speed").doubleValue()).isEqualTo(0.25);
    assertThat(Rows.answer(report)).contains("would also fit the A40 at RunPod");
  }

  @Test
  void aResultWithNoOfferOrTooLittleMemoryIsLeftOutWithItsReason() {
    Report report =
        benchmark(
            "measure: score\n"
                + "results: [{gpu: B200, score: 9}, {gpu: L4, score: 1, peak_memory_gb: 30}]");
    assertThat(report.number("score_per_usd")).isNaN();
    assertThat(Rows.where(report, "excluded", "name", "B200").get("reason").asText())
        .startsWith("No offer");
    assertThat(Rows.where(report, "excluded", "name", "L4").get("reason").asText())
        .isEqualTo("It has 24 GB of memory, and the job used 30 GB.");
  }

  @Test
  void anOldPriceIsSetBesideTheBestNewerOne() {
    Report report =
        benchmark(
            """
            measure: score
            results:
              - {name: Old, usd_per_hour: 1, observed_on: 2026-10-01, score: 10}
              - {name: Undated, usd_per_hour: 1, score: 9}
              - {name: New, usd_per_hour: 1, observed_on: 2026-11-10, score: 8}
            """);
    assertThat(Rows.answer(report)).contains("The best newer one is New: 8 points");
  }

  @Test
  void aWhatIfVariesOneResult() {
    Report report =
        benchmark(
            """
            measure: score
            sensitivity: {results.1.usd_per_hour: [1, 4]}
            results: [{name: A, usd_per_hour: 2, score: 100}]
            """);
    assertThat(Rows.of(report, "sensitivity_results_1_usd_per_hour"))
        .extracting(row -> row.get("score_per_usd").doubleValue())
        .containsExactly(100.0, 25.0);
  }

  @Test
  void everyMistakeIsReportedInOneRunWithItsLine() {
    assertThat(
            problems(
                """
                measure: score
                tokens: 1M
                baseline: Aplha
                results:
                  - {name: Alpha, score: 1}
                  - {name: B, usd_per_hour: 1, tokens_per_second: 3}
                  - {usd_per_hour: 1, score: 2}
                  - {name: B, usd_per_hour: 1}
                """))
        .satisfiesExactlyInAnyOrder(
            each -> assertThat(each).contains(":3", "size of the job as baseline_hours"),
            each -> assertThat(each).contains(":4", "Aplha", "Alpha"),
            each -> assertThat(each).contains(":6", "has no price"),
            each -> assertThat(each).contains(":7", "does not go with measure: score"),
            each -> assertThat(each).contains(":8", "has no name"),
            each -> assertThat(each).contains(":9", "results.4.score is missing"),
            each -> assertThat(each).contains(":9", "two results are called"));
  }

  @Test
  void aRankCannotBeTyped() {
    assertThat(problems("measure: score\nresults: [{name: A, usd_per_hour: 1, score: 1, rank: 1}]"))
        .singleElement()
        .asString()
        .contains("unknown key", "results.1.rank");
  }

  @Test
  void aResultThatOverflowsItsGpuIsNotBlamedOnALackOfOffers() {
    Report report =
        benchmark("measure: score\nresults: [{gpu: L40S, score: 55, peak_memory_gb: 900}]");
    assertThat(Rows.answer(report)).contains("Not ranked: L40S.").doesNotContain("offer");
    assertThat(Rows.of(report, "excluded").get(0).get("reason").asText()).contains("900 GB");
  }

  @Test
  void theBestCudaOptionHasADateOnlyWhereItsPriceDoes() {
    String results =
        "measure: score\nresults:\n- {gpu: MI355X, score: 90, usd_per_hour: 1}\n- {gpu: L40S, score: 50, usd_per_hour: 1";
    assertThat(Rows.answer(benchmark(results + "}")))
        .contains("The best CUDA option is L40S: 50 points per dollar-hour.");
    assertThat(Rows.answer(benchmark(results + ", observed_on: 2026-11-10}")))
        .contains("50 points per dollar-hour, priced on 10 Nov 2026.");
  }

  @Test
  void aReservedRateIsNotTheHeadlineForOneJob() {
    Report report =
        benchmark(
            """
            measure: minutes_per_run
            results:
            - {name: Year, minutes_per_run: 60, usd_per_hour: 1, pricing: reserved-1y}
            - {name: Hour, minutes_per_run: 60, usd_per_hour: 3}
            """);
    assertThat(report.number("cost_usd")).isEqualTo(3);
    assertThat(Rows.answer(report)).contains("Year ranks higher", "rest of the term not included");
  }

  @ParameterizedTest
  @CsvSource({"on-demand, 2, false", "spot, 1, true"})
  void aCheaperGpuOnSpotIsTaggedAndOfferedOnlyInPlaceOfSpot(
      String pricing, double price, boolean spot) {
    Report report =
        Labs.catalog()
            .prices(
                "RunPod,H100 SXM,1,"
                    + pricing
                    + ",3,2026-11-12,\nRunPod,L40S,1,on-demand,2,2026-11-12,\nRunPod,L40S,1,spot,1,2026-11-12,\n")
            .estimate(
                "kind: benchmark\nmeasure: score\npricing: [on-demand, spot]\nresults: [{gpu: H100 SXM, score: 9, peak_memory_gb: 10}]");
    JsonNode row = Rows.of(report, "cheaper_gpus").get(0);
    assertThat(row.get("usd_per_hour").asDouble()).isEqualTo(price);
    assertThat(Rows.tags(row).contains("spot")).isEqualTo(spot);
  }

  /** Two hours cost $60 on demand, and a day's block at $20 costs $480. */
  @Test
  void aTermThatTheJobMustPayCountsAgainstItsScore() {
    Report report =
        benchmark(
            """
            measure: score
            baseline_hours: 10
            results:
              - {name: Block, score: 500, usd_per_hour: 20, pricing: capacity-block}
              - {name: Hourly, score: 500, usd_per_hour: 30}
            """);

    assertThat(report.number("cost_usd")).isEqualTo(60);
    assertThat(cell(report, "name", "Block", "cost_usd")).isEqualTo(480);
    assertThat(cell(report, "name", "Block", "score_per_usd"))
        .isCloseTo(500.0 / 240, within(1e-12));
  }

  @Test
  void withNoJobNoTermIsSaidToBePaid() {
    Report report =
        benchmark(
            "measure: score\nresults: [{name: A, score: 9, usd_per_hour: 1, pricing: reserved-6m}]");

    assertThat(report.number("score_per_usd")).isEqualTo(9);
    assertThat(Rows.answer(report)).contains("reserved").doesNotContain("whole term");
  }

  /** Vultr bills a whole hour at $2, and six minutes at $3 an hour are $0.30. */
  @Test
  void aScoresWinnerWithTheLargerBillNamesTheSmaller() {
    String results =
        """
        measure: score
        results:
          - {name: A, provider: Vultr, usd_per_hour: 2, score: 100}
          - {name: B, usd_per_hour: 3, score: 100}
        """;

    assertThat(Rows.answer(benchmark(results + "baseline_hours: 0.1")))
        .contains("has a smaller bill, $0.30");
    assertThat(Rows.answer(benchmark(results + "baseline_hours: 1")))
        .doesNotContain("smaller bill");
  }

  @ParameterizedTest
  @CsvSource({"2026-11-12", "2027-06-01"})
  void aLeadingResultOnSeveralMachinesIsNamedAtAPriceThatCanBeHad(String newest) {
    Report report =
        Labs.catalog()
            .prices(
                """
                AWS,H100 SXM,8,on-demand,18,2026-11-12,from-price
                RunPod,H100 SXM,8,on-demand,24,2026-11-12,
                RunPod,L40S,8,on-demand,12,2026-11-12,
                AWS,T4,1,on-demand,0.5,%s,
                """
                    .formatted(newest))
            .estimate(
                """
                kind: benchmark
                measure: minutes_per_run
                runs: 6
                results:
                  - {name: Two nodes, gpu: H100 SXM, gpu_count: 16, minutes_per_run: 10}
                  - {name: One node, gpu: L40S, gpu_count: 8, minutes_per_run: 60}
                """);

    // Two machines at $24 for ten minutes.
    assertThat(Rows.answer(report))
        .containsPattern("Two nodes at RunPod[^.]* is better value, at \\$8\\.00");
  }

  @Test
  void aPriceForOneOfAResultsGpusIsQuestioned() {
    String result =
        "measure: score\nresults: [{gpu: H100 SXM, gpu_count: 8, score: 9, usd_per_hour: ";

    assertThat(problems(result + "3.2}]")).singleElement().asString().contains("all the GPUs");
    assertThat(problems(result + "25.6}]")).isEmpty();
  }

  @Test
  void aBaselineThatIsARangeStillScores100() {
    Report report =
        benchmark(
            """
            measure: minutes_per_run
            baseline: A
            results:
              - {name: A, usd_per_hour: 1, minutes_per_run: 40, up_to: 50}
              - {name: B, usd_per_hour: 2, minutes_per_run: 25}
            """);

    assertThat(cell(report, "name", "A", "score")).isEqualTo(100);
    assertThat(cell(report, "name", "B", "score")).isEqualTo(200);
  }

  /** 81,559 MiB are 85.5 GB. */
  @Test
  void aPeakAboveTheLabelFitsTheMemoryThatTheDriverReports() {
    Labs lab =
        Labs.catalog()
            .without("data/aliases.csv")
            .without("data/packages.csv")
            .with("data/gpus.csv", "name,vram_gb,memory_mib\nH100 SXM,80,81559\n")
            .prices("RunPod,H100 SXM,1,on-demand,2,2026-11-12,\n");
    String job =
        "{kind: benchmark, measure: minutes_per_run, results: [{gpu: H100 SXM, minutes_per_run: 30, peak_memory_gb: %d}]}";

    assertThat(Rows.of(lab.estimate(job.formatted(82)), "ranking")).hasSize(1);
    assertThat(Rows.of(lab.estimate(job.formatted(86)), "ranking")).isEmpty();
  }

  /** The H100 costs $4 an hour by the second, and the A40 $1.50 for each whole hour. */
  @ParameterizedTest
  @CsvSource({"10, ", "30, 0.5", "60, 0.5", "90, 0.375"})
  void aCheaperGpuMustMakeUpForItsBillingIncrement(int minutes, Double speed) {
    Report report =
        Labs.catalog()
            .without("data/packages.csv")
            .with(
                "data/providers.csv", "name,tie,billing_increment_seconds\nA,none,1\nB,none,3600\n")
            .prices("A,H100 SXM,1,on-demand,4,2026-11-12,\nB,A40,1,on-demand,1.5,2026-11-12,\n")
            .estimate(
                "{kind: benchmark, measure: minutes_per_run, peak_memory_gb: 30, results: [{gpu: H100 SXM, minutes_per_run: %d}]}"
                    .formatted(minutes));

    if (speed == null) {
      assertThat(report.table("cheaper_gpus")).isEmpty();
    } else {
      assertThat(Rows.of(report, "cheaper_gpus").get(0).get("break_even_speed").doubleValue())
          .isCloseTo(speed, within(1e-9));
    }
  }

  /** 3.6 million at 1,000 a second take an hour, and the $4 would rent the A40 for four. */
  @ParameterizedTest
  @CsvSource({
    "tokens_per_second, tokens",
    "images_per_second, images",
    "iterations_per_second, iterations"
  })
  void aCheaperGpuIsFoundForAJobOfAnyMeasure(String measure, String work) {
    Report report =
        Labs.catalog()
            .prices(
                "RunPod,H100 SXM,1,on-demand,4,2026-11-12,\nRunPod,A40,1,on-demand,1,2026-11-12,\n")
            .estimate(
                "{kind: benchmark, measure: %s, %s: 3.6M, peak_memory_gb: 30, results: [{gpu: H100 SXM, %s: 1000}]}"
                    .formatted(measure, work, measure));

    assertThat(Rows.of(report, "cheaper_gpus").get(0).get("break_even_speed").doubleValue())
        .isCloseTo(0.25, within(1e-9));
  }
}
