package costlab.site.calculator;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.Run;
import costlab.files.tools.ToolSamples;
import costlab.scenario.fleet.Exports;
import costlab.site.RenderedSite;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a page's calculator gives away of a lab's files. */
class PublishedDataTest {
  private static final String FLEET =
      "kind: fleet\ngpu: H100 SXM\ndemand: demand/log.csv\nusd_per_gpu_hour: {on-demand: 3}\n";
  private static final String LEVERS = "levers: {scale_down: {idle_below: 20%}}\n";

  @Test
  void aYearOfDemandIsAFewBandsWithNoTimeAndNoColumnThatIsNotShown() {
    String data =
        dataOf(
            RenderedSite.of(
                Labs.catalog().with("data/demand/log.csv", year()).scenario("job", FLEET)),
            "files");

    assertThat(data)
        .hasSizeLessThan(5_000)
        .contains("Research")
        .doesNotContain("alice", "2025-06", "Jun 2025");
  }

  @Test
  void forLeversItIsABoundedSampleThatSaysSo() {
    String data =
        dataOf(
            RenderedSite.of(
                Labs.catalog().with("data/demand/log.csv", year()).scenario("job", FLEET + LEVERS)),
            "files");

    assertThat(data)
        .hasSizeLessThan(300_000)
        .contains("savings are approximate")
        .doesNotContain("alice", "2025-06");
  }

  @Test
  void theCatalogGoesWithoutItsHistoryAndWithoutColumnsThatNoEstimateReads() {
    String header = "provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,contact\n";
    RenderedSite site =
        RenderedSite.of(
            RenderedSite.oneJob()
                .with(
                    "data/prices/list.csv",
                    header + "RunPod,L40S,1,on-demand,0.79,2026-11-12,bob\n")
                .with(
                    "data/price-history/old.csv",
                    header + "RunPod,L40S,1,on-demand,0.9876,2026-01-12,bob\n"));

    assertThat(dataOf(site, "lab")).contains("0.79").doesNotContain("bob", "0.9876");
  }

  @Test
  void ofOtherToolsFilesOnlyWhatIsUsedGoes(@TempDir Path root) throws IOException {
    Labs.catalog()
        .with("data/lora.yml", ToolSamples.AXOLOTL)
        .with("data/pilot.json", ToolSamples.TRAINER_STATE)
        .with("data/jobs.txt", Exports.SACCT)
        .scenario("fleet", "{kind: fleet, gpu: H100 SXM, demand: jobs.txt, demand_format: sacct}")
        .scenario(
            "job",
            "{kind: training, config: lora.yml, tokens: 1B, epochs: 1, measured: [{gpu: H100 SXM, gpu_count: 8, file: pilot.json}]}")
        .writeTo(root);

    assertThat(Run.of("build", "--source", root, "--output", root.resolve("site")).exit()).isZero();

    assertThat(everythingIn(root.resolve("site")))
        .contains("lora_r in lora.yml")
        .doesNotContain("SECRET", "some-mirror", "alice", "num_epochs");
  }

  private static String everythingIn(Path site) throws IOException {
    StringBuilder text = new StringBuilder();
    try (Stream<Path> files = Files.walk(site)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        text.append(Files.readString(file, StandardCharsets.ISO_8859_1));
      }
    }
    return text.toString();
  }

  @Test
  void aPlanDoesNotGiveAwayAScenarioWhoseCalculatorIsOff() {
    RenderedSite site =
        RenderedSite.of(
            Labs.catalog()
                .scenario("used", RenderedSite.JOB + "calculator: no\n")
                .scenario("job", "{kind: plan, items: [{scenario: used}]}"));

    assertThat(site.page("scenarios/job/index.html").select("#calculator-data")).isEmpty();
  }

  /** Two teams, hour by hour, each with a utilisation that seldom repeats. */
  private static String year() {
    Random random = new Random(1);
    StringBuilder table = new StringBuilder("time,team,user,gpus,utilization\n");
    for (int hour = 0; hour < 8_760; hour++) {
      for (String team : List.of("Research", "Product")) {
        table.append(
            Instant.parse("2025-01-01T00:00:00Z").plusSeconds(3600L * hour)
                + ","
                + team
                + ",alice,"
                + random.nextInt(9)
                + ","
                + random.nextInt(100)
                + "%\n");
      }
    }
    return table.toString();
  }

  private static String dataOf(RenderedSite site, String field) {
    Matcher path =
        Pattern.compile("\"" + field + "\":\\[?\"([^\"]+)")
            .matcher(site.page("scenarios/job/index.html").select("#calculator-data").html());
    assertThat(path.find()).isTrue();
    return site.text(path.group(1));
  }
}
