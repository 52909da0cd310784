package costlab.scenario.trial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrialKindTest {
  private static final String HEADER =
      "variant,seconds,expected_ids,observed_ids,ids_match,corpus_accepted,quality,startup_seconds,warmup_seconds,peak_memory_gb\n";

  /**
   * Lots of two B200s cost $1,000, $2,071 and $7,900 for 3, 7 and 30 days; a 4090 $55, $110 and
   * $400.
   */
  private static final String A =
      "{name: A, provider: Example Cloud, gpu: B200, accepted_results: 10}";

  private static final String B =
      "{name: B, provider: Example Cloud, gpu: RTX 4090, lots: 2, accepted_results: 2}";
  private static final String DAY = "window_hours: 24";

  private static Labs lab(String keys, String runs, String... variants) {
    return Labs.catalog()
        .with("data/runs.csv", HEADER + runs)
        .scenario(
            "job",
            "kind: trial\nruns: runs.csv\nvariants: ["
                + String.join(", ", variants)
                + "]\n"
                + keys);
  }

  private static String valid(String variant, String... seconds) {
    return Stream.of(seconds)
        .map(each -> variant + "," + each + ",9,9,true,true\n")
        .collect(Collectors.joining());
  }

  private static JsonNode row(Report report, String name) {
    return Rows.where(report, "ranking", "name", name);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "window_hours: 1 | 3 | 1000",
        "window_hours: 72 | 3 | 1000",
        "window_hours: 72.01 | 7 | 2071",
        "window_hours: 720 | 30 | 7900",
        "window_hours: 96;renewals: true | 3 | 2000",
        "window_hours: 1440;renewals: true | 30 | 15800",
        "start: 2026-03-01 09:00;end: 2026-03-04T10:00+01:00 | 3 | 1000",
        "start: 2026-03-01 09:00;end: 2026-03-04 09:01 | 7 | 2071",
      })
  void theCheapestPackageThatCoversTheWindowIsPaidInFull(String keys, double days, double usd) {
    Report report = lab(keys.replace(';', '\n'), valid("A", "5"), A).report("job");
    assertThat(report.number("package_days")).isEqualTo(days);
    assertThat(report.number("cost_usd")).isEqualTo(usd);
    assertThat(report.number("usd_per_accepted_result")).isEqualTo(usd / 10);
    assertThat(Rows.of(report, "packages"))
        .extracting(row -> row.get("days").asInt())
        .containsExactly(3, 7, 30);
  }

  @Test
  void aLongerPackageIsTakenWhereItIsCheaper() {
    Labs lab = lab(DAY, valid("A", "5"), A);
    lab.with("data/packages.csv", lab.text("data/packages.csv").replace("2071", "900"));
    assertThat(lab.report("job").number("package_days")).isEqualTo(7);
  }

  @Test
  void blankDurationsAndFastFailuresStayOutOfTheMedian() {
    Report report =
        lab(
                DAY,
                valid("A", "30", "", "10", "20")
                    + "A,1,9,3,false,false\nA,2,9,9,false,false\nA,3,9,9,true,false\n",
                A)
            .report("job");
    assertThat(
            Stream.of("median_seconds", "min_seconds", "max_seconds", "valid_runs", "failed_runs")
                .map(report::number))
        .containsExactly(20.0, 10.0, 30.0, 4.0, 3.0);
    assertThat(Rows.of(report, "timings").get(0).get("durations").asText())
        .isEqualTo("30; missing; 10; 20");
    assertThat(Rows.of(report, "runs").get(1).get("seconds").isNull()).isTrue();
  }

  @Test
  void theTableOfPackagesPricesThoseThatAreTooShortToo() {
    Report report = lab("window_hours: 96", valid("B", "5"), B).report("job");
    assertThat(Rows.of(report, "packages"))
        .extracting(row -> row.get("cost_usd").asInt() + " " + row.get("status").asText())
        .containsExactly("110 no, too short", "220 yes: taken", "800 yes");
  }

  @Test
  void theRatioOfMediansIsTheSlowerOverTheFaster() {
    Report report =
        lab(DAY, valid("A", "20", "30", "70") + valid("B", "10", "14"), A, B).report("job");
    assertThat(Rows.of(report, "separation").get(0).get("ratio").doubleValue()).isEqualTo(2.5);
  }

  @Test
  void startUpIsRentedButNotTimed() {
    Report report =
        lab("window_hours: 71.5", "A,10,9,9,true,true,,1200,300,61\nA,,9,0,false,false,,600\n", A)
            .report("job");
    assertThat(report.number("rental_hours")).isCloseTo(71.5 + 2100 / 3600.0, within(1e-9));
    assertThat(report.number("package_days")).isEqualTo(7);
    assertThat(report.number("median_seconds")).isEqualTo(10);
    assertThat(report.number("peak_memory_gb")).isEqualTo(61);
  }

  @Test
  void aRunBelowTheQualityThresholdOrWithoutOneFails() {
    Report report =
        lab(
                DAY + "\nmin_quality: 90%",
                "A,10,9,9,true,true,0.9\nA,1,9,9,true,true,89%\nA,2,9,9,true,true\n",
                A)
            .report("job");
    assertThat(report.number("failed_runs")).isEqualTo(2);
    assertThat(report.number("median_seconds")).isEqualTo(10);
  }

  @Test
  void aVariantWithNoAcceptedResultComesLastWithItsSpend() {
    Report report =
        lab(DAY, valid("A", "5") + valid("B", "5"), B.replace("results: 2", "results: 0"), A)
            .report("job");
    JsonNode last = Rows.of(report, "ranking").get(1);
    assertThat(last.get("name").asText()).isEqualTo("B");
    assertThat(last.get("usd_per_accepted_result").isNull()).isTrue();
    assertThat(last.get("cost_usd").asDouble()).isEqualTo(110);
  }

  @Test
  void aTrialInWhichAllFailsStillShowsItsSpend() {
    Report report = lab(DAY, "A,1,9,0,false,false\n", A, B).report("job");
    assertThat(report.answer().figure().isKnown()).isFalse();
    assertThat(report.number("total_spend_usd")).isEqualTo(1110);
    assertThat(Rows.of(report, "excluded"))
        .extracting(row -> row.get("reason").asText())
        .containsExactly("It has no valid run: 1 run failed.", "The table has no run of it.");
  }

  @Test
  void aVariantThatMissesTheDeadlineKeepsItsRankButNotTheHeadline() {
    Report report =
        lab(DAY + "\ndeadline_seconds: 60", valid("A", "50", "55", "65") + valid("B", "61"), A, B)
            .report("job");
    assertThat(row(report, "B").get("rank").asInt()).isEqualTo(1);
    assertThat(Rows.answer(report))
        .startsWith("“A” at Example Cloud (run by the publisher)")
        .contains("sometimes late", "misses the deadline");
  }

  @ParameterizedTest
  @CsvSource({"11 14 15, overlap", "13 14 15, faster in every run", "13 14, too few"})
  void saysWhetherTheSpreadsSeparateTwoVariants(String seconds, String verdict) {
    Report report =
        lab(DAY, valid("A", "10", "11", "12") + valid("B", seconds.split(" ")), A, B).report("job");
    assertThat(Rows.of(report, "separation").get(0).get("verdict").asText()).contains(verdict);
    assertThat(Rows.answer(report).contains("overlap too much"))
        .isEqualTo(verdict.equals("overlap"));
  }

  @Test
  void differencesBetweenManifestsArePointedOut() {
    Report report =
        lab(
                DAY + "\nmanifest: {corpus: 00123, precision: bf16}",
                valid("A", "5") + "B,5,8,8,true,true\n",
                A,
                B.replace("}", ", manifest: {precision: fp8}}"))
            .report("job");
    assertThat(Rows.answer(report)).contains("differ in precision,", "same number of ids");
    assertThat(Rows.where(report, "manifest", "entry", "corpus").get("value").asText())
        .isEqualTo("00123");
  }

  @Test
  void anHourlyVariantPaysForWholeInstancesAndIncrements() {
    String hourly =
        "{name: A, provider: Vultr, gpu: MI300X, pricing: on-demand, gpu_count: 2, accepted_results: 3}";
    Report report = lab("window_hours: 2.5", valid("A", "5"), hourly).report("job");
    assertThat(report.number("cost_usd")).isCloseTo(3 * 14.8, within(1e-9));
    assertThat(report.number("gpu_count")).isEqualTo(8);
    assertThat(report.number("package_days")).isNaN();
  }

  @Test
  void madeUpPackagesMarkTheReportAndAreNeverRankedWithRealPrices() {
    String packages =
        "provider,gpu,gpus_per_lot,days,usd,observed_on,illustrative\nExample Cloud,B200,2,3,1,2020-01-01,true";
    assertThat(
            lab(DAY, valid("A", "5"), A)
                .with("data/packages.csv", packages)
                .report("job")
                .heading()
                .illustrative())
        .isTrue();
    assertThat(
            lab(DAY, valid("A", "5"), A, "{name: B, provider: AWS, gpu: L4, pricing: on-demand}")
                .with("data/packages.csv", packages)
                .problems())
        .singleElement()
        .asString()
        .contains("\"B\" has a real price");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "A,5,9,8,true,true | ids_match is true, but observed_ids is 8",
        "A,5,9,,true,false | observed_ids is blank",
        "A,5,9,8,false,true | corpus_accepted is true, but ids_match is false",
        "A,0,9,9,true,true | leave it blank",
        "A,-5,9,9,true,true | 0 or more",
        "A,5,9,9,,true | ids_match is blank",
        "AA,5,9,9,true,true | did you mean \"A\"?",
      })
  void aRowThatContradictsItselfIsAnError(String run, String message) {
    assertThat(lab(DAY, run, A).problems())
        .singleElement()
        .asString()
        .contains("runs.csv:2", message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "window_hours: 721 | B200 | longest package is 30 days; shorten the window, or add renewals",
        "window_hours: 0.0001 | B200 | cannot hold",
        "start: 2026-03-01 | B200 | start needs an end",
        "start: 03/04/2026;end: 2026-05-01 | B200 | is ambiguous",
        "start: soon;end: 2026-05-01 | L40S, pricing: on-demand | is not a date",
        "start: 2026-03-02;end: 2026-03-01 | B200 | is not after start",
        "window_hours: 1 | L4 | no package of the L4 at Example Cloud",
        "window_hours: 1 | B200, gpu_count: 2 | give lots in place of gpu_count",
        "window_hours: 1 | B200, gpus_per_lot: 4 | in lots of 2",
        "window_hours: 1 | B200, pricing: spot | no spot price",
      })
  void aRentalThatCannotBePricedSaysWhy(String keys, String gpu, String message) {
    assertThat(lab(keys.replace(';', '\n'), valid("A", "5"), A.replace("B200", gpu)).problems())
        .singleElement()
        .asString()
        .contains("job.yaml:", message);
  }

  @Test
  void theWindowFollowsTheLabsOrderOfDayAndMonth() {
    Labs lab = lab("start: 03/04/2026\nend: 05/04/2026", valid("A", "5"), A);
    lab = lab.with("data/lab.yaml", lab.text("data/lab.yaml") + "\ndate_order: day-first\n");
    assertThat(lab.report("job").number("window_hours")).isEqualTo(48);
  }

  @ParameterizedTest
  @CsvSource({"2026-11-12, implausible", "2025-11-12, ''"})
  void aDoubtedHourlyPriceGivesWayToASoundOne(String date, String flags) {
    Labs lab =
        lab(DAY, valid("A", "5"), A.replace("B200", "B200, pricing: spot"))
            .with(
                "data/prices/spot.csv",
                """
            provider,gpu,gpu_count,instance,pricing,usd_per_hour,observed_on,flags
            Example Cloud,B200,1,doubted,spot,0.1,%s,%s
            Example Cloud,B200,1,sound,spot,5,2026-11-12,
            """
                    .formatted(date, flags));
    assertThat(lab.report("job").number("cost_usd")).isEqualTo(24 * 5);
  }

  @Test
  void aMonthWrittenAs1mIsNotAMillionDays() {
    Labs lab = lab(DAY, valid("A", "5"), A);
    lab =
        lab.with(
            "data/packages.csv", lab.text("data/packages.csv").replace("B200,2,30,", "B200,2,1m,"));
    assertThat(lab.problems())
        .singleElement()
        .asString()
        .contains("packages.csv:7", "a number of days");
  }

  @Test
  void qualitiesOutOfAHundredDoNotPassAPercentageInSilence() {
    assertThat(
            lab(DAY + "\nmin_quality: 90%", "A,10,9,9,true,true,85\nA,11,9,9,true,true,88\n", A)
                .problems())
        .singleElement()
        .asString()
        .contains("warning", "write both with %");
  }

  /** Two lots hold 2 GPU-hours, but neither holds a run of an hour and a half. */
  @Test
  void oneRunLongerThanTheRentalIsQuestionedHoweverManyGpusThereAre() {
    assertThat(lab("window_hours: 1", valid("B", "5400"), B).problems())
        .anyMatch(each -> each.contains("took longer than its rental of 1 hour"));
    assertThat(Rows.tags(row(lab("window_hours: 1", valid("B", "5400"), B).report("job"), "B")))
        .contains("runs-overflow")
        .doesNotContain("runs-side-by-side");
    assertThat(lab("window_hours: 1", valid("B", "5") + "B,5400,9,0,false,false\n", B).problems())
        .anyMatch(each -> each.contains("took longer than its rental"));
    assertThat(lab("window_hours: 1.5", valid("B", "5400"), B).problems()).isEmpty();
  }

  /** A commits $1,000, and B, which has no valid run and so no rank, $110. */
  @ParameterizedTest
  @CsvSource({"'', 1110", "'gpu: B200', 1000", "'gpu: RTX 4090', 110"})
  void aBillIsForEveryVariantUnlessItNamesOne(String variant, double estimate) {
    String keys = DAY + "\nactual: {usd: 1200, " + variant + "}";
    Report report = lab(keys, valid("A", "60") + "B,60,9,1,false,false\n", A, B).report("job");

    assertThat(report.number("actual_estimate_usd")).isEqualTo(estimate);
    assertThat(Rows.answer(report)).doesNotContain("has no row");
  }

  @Test
  void runsThatFitTheRentalOnlySideBySideAreSaidTo() {
    // Three runs of six hours, on a lot of two GPUs.
    String runs = valid("A", "21600", "21600", "21600");

    assertThat(Rows.answer(lab("window_hours: 10", runs, A).report("job")))
        .contains("add up to 18 hours, in a rental of 10 hours", "only if run side by side");
    assertThat(Rows.answer(lab("window_hours: 18", runs, A).report("job")))
        .doesNotContain("side by side");
  }

  @Test
  void anOldPriceForAPackageThatIsNotTakenRulesNothingOut() {
    Labs lab =
        lab(DAY, valid("A", "5"), A)
            .with(
                "data/packages.csv",
                """
                provider,gpu,gpus_per_lot,days,usd,observed_on
                Example Cloud,B200,2,3,900,2026-01-05
                Example Cloud,B200,2,7,800,2026-11-12
                """);

    JsonNode row = row(lab.report("job"), "A");
    assertThat(row.get("cost_usd").asDouble()).isEqualTo(800);
    assertThat(row.get("observed_on").asText()).isEqualTo("2026-11-12");
    assertThat(Rows.tags(row)).doesNotContain("stale");
  }

  @Test
  void aHeadlineThatMissesTheDeadlineNamesTheBestThatMeetsIt() {
    Report report =
        lab(
                DAY + "\ndeadline_seconds: 600",
                valid("Slow", "1500") + valid("Fast", "300"),
                "{name: Slow, provider: RunPod, gpu: L40S, pricing: on-demand, accepted_results: 1}",
                "{name: Fast, provider: RunPod, gpu: H100 SXM, pricing: on-demand, accepted_results: 1}")
            .prices(
                "RunPod,L40S,1,on-demand,1,2026-11-12,\nRunPod,H100 SXM,1,on-demand,3,2026-11-12,gpu-only\n")
            .report("job");

    assertThat(Rows.answer(report)).contains("meets the deadline is “Fast”, at $72");
  }

  @ParameterizedTest
  @CsvSource({"61, 1", "1.02, 0"})
  void aQualityFarOffTheScaleOfItsThresholdIsQuestioned(String quality, int warnings) {
    Labs lab = lab(DAY + "\nmin_quality: 0.9", "A,5,9,9,true,true," + quality + "\n", A);

    assertThat(lab.problems()).filteredOn(line -> line.contains("one scale")).hasSize(warnings);
  }

  @ParameterizedTest
  @CsvSource({"1, 1.1, 1.1", "8, 8.8, 1"})
  void aPricePerGpuYieldsOnlyToAMachineThatTheVariantFills(int size, double price, double paid) {
    Report report =
        lab(
                DAY,
                valid("A", "5"),
                "{name: A, provider: AWS, gpu: L4, pricing: on-demand, accepted_results: 1}")
            .with(
                "data/prices/list.csv",
                """
                provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,flags,instance
                AWS,L4,1,on-demand,1,2026-11-12,per-gpu-rate,
                AWS,L4,%d,on-demand,%s,2026-11-12,,g6
                """
                    .formatted(size, price))
            .report("job");

    assertThat(report.number("cost_usd")).isCloseTo(24 * paid, within(1e-9));
  }

  /** B has two GPUs for an hour, and three runs of an hour. */
  @Test
  void aVariantWhoseRunsCannotFitItsRentalIsPassedOver() {
    String runs = valid("A", "5") + valid("B", "3600", "3600", "3600");
    Report both = lab("window_hours: 1", runs, A, B).report("job");

    assertThat(both.results().get("name").plain()).isEqualTo("A");
    assertThat(Rows.tags(row(both, "B"))).contains("runs-overflow");
    assertThat(
            Rows.answer(
                lab("window_hours: 1", valid("B", "3600", "3600", "3600"), B).report("job")))
        .contains("add up to 3 hours, which a rental of 1 hour cannot hold");
  }
}
