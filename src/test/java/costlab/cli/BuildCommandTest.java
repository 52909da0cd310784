package costlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.Run;
import costlab.Trees;
import costlab.site.SmallLab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildCommandTest {
  @TempDir Path lab;
  private Path site;

  @BeforeEach
  void writeLab() {
    site = SmallLab.create().writeTo(lab).resolve("site");
  }

  @Test
  void writesEveryScenarioAndThenNothingMore() throws IOException {
    assertThat(run("build").out()).startsWith("Built 3 scenarios into site");
    assertThat(Trees.read(site))
        .containsKeys(
            "index.html",
            "scenarios/a/index.html",
            "scenarios/b/report.json",
            "scenarios/c/ranking.csv");
    assertThat(run("build").out()).contains(": 0 of ", " 0 removed");
  }

  @Test
  void buildsTheReferenceLabAndTheShippedOne() {
    for (Path source : List.of(Labs.REFERENCE, Labs.SHIPPED)) {
      Run run = Run.of("check", "--source", source);
      assertThat(run.exit()).as(run.err()).isZero();
    }
  }

  @Test
  void removesTheFilesOfAScenarioThatWent() throws IOException {
    run("build");
    Files.delete(lab.resolve("data/scenarios/c.yaml"));
    assertThat(run("build").exit()).isZero();
    assertThat(site.resolve("scenarios/c")).doesNotExist();
  }

  @Test
  void reportsEveryProblemInOneRunAndLeavesTheLastSite() throws IOException {
    run("build");
    Map<String, String> before = Trees.read(site);
    SmallLab.create()
        .scenario("a", SmallLab.training("Edited, and good", "5B") + "related: [b]\n")
        .scenario("b", SmallLab.training("B", "2B") + "gpus: [H10 SXM]\n")
        .scenario("c", "kind: [")
        .with(
            "data/prices/more.csv",
            """
            provider,gpu,gpu_count,pricing,usd_per_hour,observed_on
            AWS,L4,1,on-demand,-1,2026-11-01
            """)
        .with(
            "content/guide.md",
            "---\ntitle: Guide\n---\n[fine](scenarios/c/index.html)\n[broken](metod.html)\n")
        .writeTo(lab);

    Run run = run("build");

    assertThat(run.exit()).isEqualTo(Exit.INVALID);
    assertThat(run.out()).isEmpty();
    assertThat(run.err().lines().filter(line -> !line.contains(": warning: ")))
        .map(line -> line.substring(0, line.indexOf(": ")))
        .containsExactly(
            "content/guide.md:5",
            "data/prices/more.csv:2",
            "data/scenarios/b.yaml:7",
            "data/scenarios/c.yaml:1");
    assertThat(Trees.differences(before, Trees.read(site))).isEmpty();
    assertThat(run("check").err()).isEqualTo(run.err());
  }

  @Test
  void aBrokenTemplateIsOneErrorAndNoFloodOfLinks() throws IOException {
    Trees.write(lab.resolve("templates/scenario.ftlh"), "\n${nothing}");
    assertThat(run("build").err().lines().filter(line -> !line.contains(": warning: ")))
        .singleElement()
        .asString()
        .startsWith("templates/scenario.ftlh:2: ");
    assertThat(site).doesNotExist();
  }

  @Test
  void strictFailsOnAWarningAndWritesNothing() throws IOException {
    Trees.write(lab.resolve("data/scenarios/d.yaml.txt"), "");
    Run strict = run("build", "--strict");
    assertThat(strict.exit()).isEqualTo(Exit.INVALID);
    assertThat(strict.err()).contains("d.yaml.txt: warning", "--strict");
    assertThat(site).doesNotExist();
    assertThat(run("build").exit()).isZero();
  }

  @Test
  void checkingWritesNothingAndFailsUntilTheSiteIsBuilt() throws IOException {
    assertThat(run("check").exit()).isZero();
    assertThat(run("build", "--check").exit()).isEqualTo(Exit.INVALID);
    assertThat(site).doesNotExist();
    run("build");
    assertThat(run("build", "--check").exit()).isZero();
    Files.writeString(site.resolve("index.html"), "edited");
    assertThat(run("build", "--check").err()).contains("site/index.html: this file is out of date");
    assertThat(site.resolve("index.html")).hasContent("edited");
  }

  @Test
  void takesAnotherDateAndFolder(@TempDir Path output) {
    assertThat(run("build", "--as-of", "2026-12-01", "--output", output).exit()).isZero();
    assertThat(output.resolve("scenarios/a/report.json"))
        .content()
        .containsPattern("\"as_of\": ?\"2026-12-01\"");
    assertThat(run("check", "--as-of", "today").exit()).isZero();
    assertThat(run("check", "--as-of", "soon").exit()).isEqualTo(Exit.USAGE);
  }

  @Test
  void publishesUnderAnotherAddress() {
    assertThat(run("build", "--base-url", "https://example.org/costs").exit()).isZero();
    assertThat(site.resolve("sitemap.xml"))
        .content()
        .contains("https://example.org/costs/scenarios/a/");
    assertThat(site.resolve("404.html")).content().contains("href=\"/costs/index.html\"");
    assertThat(run("build", "--base-url", "example.org").err())
        .contains("--base-url: ", "https://");
  }

  @Test
  void leavesAFolderThatIsNoLabAlone(@TempDir Path empty) {
    for (String command : List.of("build", "check", "serve")) {
      Run run = Run.of(command, "--source", empty);
      assertThat(run.exit()).isEqualTo(Exit.INVALID);
      assertThat(run.err()).contains("not a lab");
    }
    assertThat(empty).isEmptyDirectory();
  }

  private Run run(Object... args) {
    return Run.of(Stream.concat(Stream.of(args), Stream.of("--source", lab)).toArray());
  }

  @Test
  void oneNewPriceThatAgesTheRestIsNoticedAndFailsNothing() throws IOException {
    assertThat(run("check", "--strict").err()).doesNotContain("notice");
    Files.writeString(
        lab.resolve("data/prices/new.csv"),
        "provider,gpu,gpu_count,pricing,usd_per_hour,observed_on\nRunPod,L40S,1,spot,0.5,2027-03-01\n");

    Run run = run("check", "--strict");

    assertThat(run.err()).containsPattern("notice: .* are over 60 days old on 2027-03-01");
    assertThat(run.exit()).isZero();
    assertThat(run("check", "--strict", "--as-of", "2027-03-01").exit()).isEqualTo(Exit.INVALID);
  }

  @Test
  void quotesThatStillHoldAreNotCountedAsOld() throws IOException {
    StringBuilder rows =
        new StringBuilder(
            "provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,valid_until,instance\n");
    for (int i = 0; i < 200; i++) {
      rows.append("RunPod,L40S,1,spot,0.5,2026-07-01,2027-07-01,machine ").append(i).append('\n');
    }
    Files.writeString(lab.resolve("data/prices/held.csv"), rows);

    Run run = run("check");

    assertThat(run.exit()).isZero();
    assertThat(run.err()).doesNotContain("days old on");
  }
}
