package costlab.site.embed;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.Run;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbedFilesTest {
  private static final String SITE = "https://example.org/lab/";

  @TempDir static Path folder;

  /** One job at each level of embeds, with the level as its id. Gives the site's folder. */
  static Path build(Labs lab, Path folder) {
    String job = Labs.reference().text("data/scenarios/lora-34b.yaml");
    lab.scenario("basic", job)
        .scenario("all", job + "embeds: all\n")
        .scenario("none", job + "embeds: none\n");
    Run run = Run.of("build", "--source", lab.writeTo(folder));
    assertThat(run.exit()).as(run.err()).isZero();
    return folder.resolve("site");
  }

  @BeforeAll
  static void buildOnce() {
    build(Labs.catalog(), folder);
  }

  @Test
  void byDefaultAScenarioGetsTwoSmallFiles() {
    assertThat(file("basic/embed").toFile().list())
        .containsExactlyInAnyOrder("answer.html", "answer.md");
  }

  @Test
  void noneWritesNoFileAndNoControl() throws IOException {
    assertThat(file("none/embed")).doesNotExist();
    assertThat(Jsoup.parse(file("none/index.html")).select("#embed")).isEmpty();
  }

  @Test
  void allWritesEveryPartThatTheControlOffersInEveryForm() throws IOException {
    List<String> parts =
        Jsoup.parse(file("all/index.html")).select("#embed option").eachAttr("value");
    assertThat(parts)
        .contains(
            "report", "calculator", "answer", "steps", "ranking", "by_gpu", "sensitivity_mfu");
    for (String part : parts) {
      assertThat(file("all/embed/" + part + ".html"))
          .content()
          .contains("an estimate", "12 Nov 2026", "scenarios/all/index.html");
      for (String ending :
          part.equals("calculator")
              ? List.<String>of()
              : List.of(".md", ".mdx", ".adoc", ".fragment.html")) {
        assertThat(file("all/embed/" + part + ending))
            .content(StandardCharsets.UTF_8)
            .contains("an estimate", "12 Nov 2026", SITE + "scenarios/all/index.html")
            .doesNotContain("../");
      }
    }
  }

  @Test
  void everyImageThatAFragmentShowsIsOnTheSite() throws IOException {
    List<String> images =
        Pattern.compile("!\\[[^]]*]\\(" + SITE + "scenarios/([^)]*)\\)")
            .matcher(Files.readString(file("all/embed/report.md")))
            .results()
            .map(image -> image.group(1))
            .toList();
    assertThat(images)
        .isNotEmpty()
        .allSatisfy(image -> assertThat(file(image)).content().contains("an estimate, priced"));
  }

  @Test
  void aFrameHasNoSiteChromeAndKeepsTiesOnTheirRows() throws IOException {
    Document frame = Jsoup.parse(file("all/embed/ranking.html"));
    assertThat(frame.select("header, footer, nav")).isEmpty();
    assertThat(frame.select("th:contains(Example Cloud)").eachText())
        .containsOnly("Example Cloud run by the publisher");
  }

  /** A chart names no provider, and a verdict to buy quotes no dated price. */
  @Test
  void everyEmbedSpeaksOfTiesAndDatesItsPricesThoughThereAreNoTies(@TempDir Path other)
      throws IOException {
    Labs lab =
        Labs.catalog()
            .prices("RunPod,L40S,8,on-demand,8,2026-11-12,\n")
            .scenario(
                "buy",
                "{kind: ownership, gpu: L40S, gpu_count: 8, years: 3, utilization: 90%, upfront_usd: {a: 900, b: 800}, embeds: all}");
    assertThat(Run.of("build", "--source", lab.writeTo(other)).exit()).isZero();
    Path embeds = other.resolve("site/scenarios/buy/embed");
    assertThat(embeds.resolve("answer.md")).content().contains("Buy");

    for (String name :
        List.of(
            "answer.md",
            "answer.html",
            "calculator.html",
            "tornado.md",
            "tornado.html",
            "tornado.svg",
            "steps.md")) {
      assertThat(embeds.resolve(name))
          .content(StandardCharsets.UTF_8)
          .contains("no commercial tie", "priced 12 Nov 2026");
    }
  }

  private static Path file(String path) {
    return folder.resolve("site/scenarios").resolve(path);
  }
}
