package costlab.scenario.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Labs;
import costlab.Rows;
import costlab.export.Json;
import costlab.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DemandTest {
  private static Labs lab(String csv) {
    return Labs.catalog()
        .with("data/d.csv", csv)
        .scenario(
            "job", "kind: fleet\ngpu: H100 SXM\ndemand: d.csv\nusd_per_gpu_hour: {on-demand: 1}");
  }

  /** Each row is an hour of one day, and its GPUs. */
  private static Labs day(String rows) {
    return lab("time,gpus\n" + rows.replaceAll("(\\d+)=(\\S+) ?", "2026-01-01T$1:00Z,$2\n"));
  }

  @ParameterizedTest
  @CsvSource({
    "0=2 1=2 2=8 5=2, 5", // The 8 holds for three hours, and the last row for the usual one.
    "5=2 2=8 0=2 1=2, 5",
    "0=1 0=3 1=2, 3",
    "0=6, 6",
    "0=0 1=4, 2",
  })
  void aRowHoldsUntilTheNextTime(String rows, double mean) {
    assertThat(day(rows).problems()).isEmpty();
    assertThat(day(rows).report("job").number("gpu_hours")).isCloseTo(mean * 730, within(1e-9));
  }

  @Test
  void aGapIsReportedAndLeftOutOfTheMean() {
    Labs lab = day("0=2 1=2 2=8 6=4");
    Report report = lab.report("job");
    assertThat(report.number("mean_gpus")).isEqualTo(4);
    assertThat(Rows.where(report, "gaps", "from", "2026-01-01T03:00:00Z").get("hours").asDouble())
        .isEqualTo(3);
    assertThat(Rows.answer(report)).contains("no data for 3 hours");
    assertThat(lab.problems())
        .singleElement()
        .asString()
        .contains("data/d.csv", "a gap is left out");
  }

  @Test
  void oneInstantInTwoZonesIsOneTime() {
    assertThat(
            lab("time,gpus\n2026-01-01T12:00Z,1\n2026-01-01T13:00+01:00,2")
                .report("job")
                .number("peak_gpus"))
        .isEqualTo(3);
  }

  @Test
  void partsOfAGpuAreRentedWhole() {
    assertThat(day("0=0.1 0=0.2 0=0.7 1=1.5").report("job").number("cost_usd"))
        .isEqualTo(1.5 * 730);
  }

  @Test
  void everyBadRowIsReportedInOneRun() {
    assertThat(
            lab("time,gpus,utilization\nsoon,1,\n2026-01-01,-1,\n2026-01-02,,\n2026-01-03,1,140%")
                .problems())
        .satisfiesExactly(
            problem -> assertThat(problem).contains("d.csv:2", "\"soon\""),
            problem -> assertThat(problem).contains("d.csv:3", "0 or more"),
            problem -> assertThat(problem).contains("d.csv:4", "gpus is blank"),
            problem -> assertThat(problem).contains("d.csv:5", "above 100%"));
  }

  @Test
  void demandThatCannotBePlannedIsRefused() {
    assertThat(day("").problems()).singleElement().asString().contains("has no rows");
    assertThat(day("0=0").problems()).singleElement().asString().contains("0 GPUs throughout");
    assertThat(day("0=900000").problems()).singleElement().asString().contains("instance_gpus");
    assertThat(day("").without("data/d.csv").problems())
        .singleElement()
        .asString()
        .contains("job.yaml:3", "no file \"d.csv\"");
  }

  @Test
  void teamsSampledAtDifferentTimesAreQuestioned() {
    String staggered =
        "time,team,gpus\n"
            + "1 2 3".replaceAll("(\\d) ?", "2026-01-01T$1:00Z,A,4\n2026-01-01T$1:30Z,B,4\n");
    assertThat(lab(staggered).problems()).singleElement().asString().contains("never added up");
    assertThat(lab(staggered.replace(":30", ":00")).problems()).isEmpty();
    assertThat(lab(staggered.replace(",B,", ",A,")).problems()).isEmpty();
  }

  /** Three hourly sweeps over some GPUs; %d in a row is its place in the sweep, modulo 8. */
  private static Labs sweeps(String header, int gpus, String row) {
    StringBuilder csv = new StringBuilder(header + "\n");
    for (int hour = 0; hour < 3; hour++) {
      for (int gpu = 0; gpu < gpus; gpu++) {
        csv.append(
            Instant.ofEpochSecond(Exports.MIDNIGHT + 3600L * hour).plusMillis(2L * gpu)
                + ","
                + row.replace("%d", "" + gpu % 8)
                + "\n");
      }
    }
    return lab(csv.toString());
  }

  @Test
  void rowsStampedMillisecondsApartAreOneSweep() {
    Labs lab = sweeps("time,gpus", 8, "1");

    assertThat(lab.report("job").number("cost_usd")).isEqualTo(8 * 730);
    assertThat(lab.problems()).isEmpty();
  }

  @Test
  void anIndexIsOneGpuAndNeverACount() {
    assertThat(sweeps("time,gpu", 16, "%d").report("job").number("mean_gpus")).isEqualTo(16);
    assertThat(sweeps("time,gpu,gpus", 16, "%d,1").report("job").number("mean_gpus")).isEqualTo(16);
    assertThat(sweeps("time,gpu,utilization", 16, "%d,%d%").report("job").number("mean_gpus"))
        .as("those at 6% and 7%")
        .isEqualTo(4);
    assertThat(sweeps("time,gpus", 16, "%d").problems())
        .singleElement()
        .asString()
        .contains("like a GPU's index");
    assertThat(sweeps("time,gpu", 1, "4").problems())
        .singleElement()
        .asString()
        .contains("missing column \"gpus\"");
  }

  @Test
  void aJobHoldsUntilItsEnd() {
    Labs lab =
        lab(
            "time,end,gpus\n2026-01-01T00:00,2026-01-03T00:00,8\n2026-01-01T01:00,2026-01-01T13:00,4\n2026-01-04T00:00,2026-01-05T00:00,2");
    Report report = lab.report("job");

    assertThat(report.number("mean_gpus"))
        .isCloseTo((8 * 48 + 4 * 12 + 2 * 24) / 96.0, within(1e-9));
    assertThat(report.number("peak_gpus")).isEqualTo(12);
    assertThat(lab.problems()).isEmpty();
    assertThat(lab("time,end,gpus\n2026-01-02,2026-01-01,1").problems())
        .singleElement()
        .asString()
        .contains("d.csv:2", "before");
  }

  @ParameterizedTest
  @CsvSource({
    "T4, T4",
    "Tesla T4, T4",
    "Tesla P100-PCIE-16GB, P100",
    "NVIDIA A100-SXM4-80GB, A100 80GB SXM",
    "NVIDIA H100 PCIe, H100 PCIe",
    "NVIDIA GeForce RTX 4090, RTX 4090",
    "rtx_2080ti, RTX 2080",
    "2080ti, RTX 2080",
    "1080ti, GTX 1080",
    "nvidia_h200, H200"
  })
  void onlyTheScenariosGpuCountsAndTheRestIsReported(String typed, String name) throws IOException {
    Labs lab =
        lab(
            "time,gpu,gpus\n2026-01-01,H100,4\n2026-01-01,NVIDIA H100 80GB HBM3,4\n2026-01-01,"
                + typed
                + ",20");
    for (String file : List.of("data/gpus.csv", "data/aliases.csv")) {
      lab.with(file, Files.readString(Labs.SHIPPED.resolve(file)));
    }
    Report report = lab.report("job");

    assertThat(report.number("mean_gpus")).isEqualTo(8);
    assertThat(Rows.answer(report))
        .contains("a mean of 20 × " + name + ".")
        .doesNotContain("give no model");
  }

  @Test
  void aNameThatGivesNoModelIsCountedAndSaysSo() {
    Report report = lab("time,gpu,gpus\n2026-01-01,h100_big,4\n2026-01-01,rack-7,2").report("job");

    assertThat(report.number("mean_gpus")).isEqualTo(6);
    assertThat(Rows.answer(report)).contains("give no model").doesNotContain("rack-7");
  }

  @Test
  void anHourThatTheClocksRepeatIsQuestioned() {
    String night = "time,gpus\n" + "0 1 1 2 3".replaceAll("(\\d) ?", "2026-11-01 0$1:00,8\n");

    assertThat(lab(night).problems())
        .singleElement()
        .asString()
        .contains("warning: 2026-11-01T01:00", "clocks go back");
    assertThat(lab(night.replace(":00", ":00Z")).problems()).isEmpty();
    assertThat(lab(night.replace("11-01", "07-01")).problems()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"''", "000", "000000000", ".5"})
  void unixTimesAreRead(String ending) {
    Report report =
        lab("time,gpus\n1793577600#,2\n1793581200#,4".replace("#", ending)).report("job");

    assertThat(report.number("mean_gpus")).isEqualTo(3);
    assertThat(Json.write(report)).contains("2 Nov 2026", "cover 2 hours");
  }

  @Property(seed = "18", tries = 25)
  void theCheapestOfHundredsOfLevelsIsThatOfTryingEach(@ForAll Random random) {
    int[] gpus = random.ints(60, 1, 400).toArray();
    int cents = 50 + random.nextInt(300);
    String profile =
        Arrays.stream(gpus)
            .mapToObj(each -> "{hours: 1, gpus: " + each + "}")
            .collect(Collectors.joining(", "));
    // Up to half of the demand runs on spot at $1, and the rest of what is rented costs $3.
    IntToDoubleFunction hourly =
        held ->
            held * cents / 100.0
                + Arrays.stream(gpus)
                    .map(
                        each ->
                            3 * Math.max(0, each - held)
                                - 2 * Math.min(Math.max(0, each - held), each / 2))
                    .average()
                    .orElseThrow();

    Report report =
        Labs.catalog()
            .estimate(
                "kind: fleet\ngpu: H100 SXM\nspot: {share: 50%, overhead: 0%}\nprofile: ["
                    + profile
                    + "]\nusd_per_gpu_hour: {on-demand: 3, spot: 1, reserved-1y: "
                    + cents / 100.0
                    + "}");

    assertThat(report.number("cost_usd"))
        .isCloseTo(
            730 * IntStream.range(0, 400).mapToDouble(hourly).min().orElseThrow(), within(1e-4));
  }

  @ParameterizedTest
  @CsvSource({"end_time", "Finish time", "Ended at"})
  void aJobsEndMayGoByAnotherName(String column) {
    String jobs = "\n2026-11-01T00:00Z,2026-11-01T04:00Z,8\n2026-11-01T01:00Z,2026-11-01T04:00Z,8";

    // 32 and 24 GPU-hours in four hours.
    assertThat(lab("time," + column + ",gpus" + jobs).report("job").number("mean_gpus"))
        .isEqualTo(14);
  }

  @ParameterizedTest
  @CsvSource({"gpu_model", "GPU name", "accelerator"})
  void soMayItsKindOfGpu(String column) {
    String rows = "\n2026-11-01T00:00Z,T4,8\n2026-11-01T00:00Z,H100 SXM,3";

    assertThat(lab("time," + column + ",gpus" + rows).report("job").number("mean_gpus"))
        .isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({"comment", "end"})
  void aTableThatHasOnlyOtherGpusIsPricedOnTheFleets(String last) {
    String rows =
        """
        time,gpu_type,gpus,%s
        2026-11-01T00:00Z,T4,8,2026-11-01T02:00Z
        2026-11-01T00:00Z,V100,3,2026-11-01T02:00Z
        """;
    var lab = lab(rows.formatted(last));

    assertThat(lab.problems())
        .singleElement()
        .asString()
        .contains("d.csv:1: warning", "no row is of the scenario's gpu");
    assertThat(lab.report("job").number("mean_gpus")).isEqualTo(8 + 3);
    assertThat(lab.report("job").answer().toString()).contains("counted one for one as the H100");
  }

  @ParameterizedTest
  @CsvSource({"finished, 12", "Stop, no", "finish, 2026-11-01T04:00Z"})
  void aColumnThatNeedNotBeAnEndIsOnlyQuestioned(String column, String cell) {
    assertThat(lab("time,gpus," + column + "\n2026-11-01T00:00Z,3," + cell).problems())
        .singleElement()
        .asString()
        .contains("d.csv:1: warning", "did you mean \"end\"?");
  }

  @Test
  void butNotBesideAnEnd() {
    assertThat(
            lab("time,end_time,gpus,finished\n2026-11-01T00:00Z,2026-11-01T04:00Z,3,yes")
                .problems())
        .isEmpty();
  }

  @Test
  void aMisspeltColumnIsQuestioned() {
    assertThat(lab("time,gpus,utilisation\n2026-11-01T00:00Z,3,20%").problems())
        .singleElement()
        .asString()
        .contains("d.csv:1: warning", "did you mean \"utilization\"?");
  }

  /** Three hours of rows that take turns, on the hour and at half past. */
  private static Labs inTurns(String header, String first, String second) {
    String hour =
        first.replaceAll("(\\S+) ?", "H:00Z,$1\n") + second.replaceAll("(\\S+) ?", "H:30Z,$1\n");
    return lab(
        IntStream.rangeClosed(1, 3)
            .mapToObj(at -> hour.replace("H:", "2026-01-01T0" + at + ":"))
            .collect(Collectors.joining("", "time," + header + "\n", "")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "team,project,gpus | A,x,4 A,y,4 | B,x,4 B,y,4",
        "gpu_type,gpus | H100,8 | A100,8",
        "hostname,gpus | a,8 | b,8"
      })
  void anyRowsThatOnlyTakeTurnsAreQuestioned(String header, String first, String second) {
    assertThat(inTurns(header, first, second).problems())
        .singleElement()
        .asString()
        .contains("take turns");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"uuid | GPU-a GPU-b | GPU-c GPU-d", "Hostname,gpu | a,0 a,1 | b,0 b,1"})
  void machinesThatSampleAtTheirOwnMomentsAddUp(String header, String first, String second) {
    Report report = inTurns(header, first, second).report("job");

    // Four GPUs for three hours each, from 01:00 until 04:30.
    assertThat(report.number("peak_gpus")).isEqualTo(4);
    assertThat(report.number("mean_gpus")).isCloseTo(12 / 3.5, within(1e-6));
  }

  @Test
  void aGpuThatAMonitorStopsListingIsNotHeld() {
    Labs lab =
        lab(
            "time,uuid\n"
                + "1,a 1,b 2,a 3,a 3,b".replaceAll("(\\d),(.) ?", "2026-01-01T0$1:00Z,$2\n"));

    assertThat(lab.report("job").number("mean_gpus")).isCloseTo(5 / 3.0, within(1e-6));
  }

  @Test
  void migPartitionsAreSeventhsOfAGpu() {
    Labs lab = lab("time,gpu_type,gpus\n2026-01-01T00:00Z,nvidia_h100_80gb_hbm3_1g.10gb,7\n");

    assertThat(lab.report("job").number("cost_usd")).isCloseTo(730, within(1e-6));
  }

  @Test
  void partitionsOfOneGpuAddUpThoughMachinesSampleApart() {
    Report report =
        inTurns("uuid,gpu_type", "a,H100-3g.40gb a,H100-4g.40gb", "b,H100").report("job");

    assertThat(report.number("mean_gpus")).isCloseTo(6 / 3.5, within(1e-6));
  }

  @Test
  void aGpuThatIsSampledLessOftenIsHeldLonger() {
    String rows =
        IntStream.range(0, 60)
            .mapToObj(
                minute ->
                    (minute % 5 == 0 ? "T,a\nT,b\n" : "T,a\n")
                        .replace("T", "2026-01-01T01:%02dZ".formatted(minute)))
            .collect(Collectors.joining());

    assertThat(lab("time,uuid\n" + rows).report("job").number("mean_gpus"))
        .isCloseTo(2, within(1e-6));
  }

  @ParameterizedTest
  @CsvSource({"elapsed", "Duration (hours)", "job_duration_ms", "hours"})
  void aJobsLengthIsNotIgnoredInSilence(String column) {
    String rows = "\n2026-11-02T00:00Z,1,8\n2026-11-03T00:00Z,1,8\n";

    assertThat(lab("time," + column + ",gpus" + rows).problems())
        .singleElement()
        .asString()
        .contains("d.csv:1: warning", "add a column end");
  }

  @Test
  void exportsThatOverlapAreNamed() {
    assertThat(day("0=2 1=3 2=8 1=3 2=8 3=1").problems())
        .singleElement()
        .asString()
        .contains("d.csv:5: warning", "repeats line 3");
    assertThat(day("0=2 0=2 1=3 2=8 0=1 1=1").problems()).isEmpty();
  }

  @Test
  void aRowOfTotalsAndAPercentageOfGpusAreQuestioned() {
    assertThat(lab("time,gpus,team\n2026-01-01T00:00Z,4,A\n2026-01-01T00:00Z,4,Total").problems())
        .singleElement()
        .asString()
        .contains("d.csv:3: warning", "if they are a sum");
    assertThat(day("0=40%").problems()).singleElement().asString().contains("share of one GPU");
  }
}
