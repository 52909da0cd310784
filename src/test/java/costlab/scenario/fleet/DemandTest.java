package costlab.scenario.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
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
}
