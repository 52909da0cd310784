package costlab.site.calculator;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.Run;
import costlab.engine.Definition;
import costlab.files.Folder;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.site.RenderedSite;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CalculatorTest {
  @Test
  void scenariosThatDifferOnlyInValuesLoadTheSameFiles() {
    RenderedSite site =
        RenderedSite.of(
            RenderedSite.oneJob()
                .scenario(
                    "other",
                    "{kind: training, model: Llama-3.1-70B, tokens: 5M, epochs: 2, gpus: [B200]}"));

    assertThat(dataOf(site, "job"))
        .as("the form and the lab")
        .hasSize(2)
        .isEqualTo(dataOf(site, "other"));
    assertThat(site.page("scenarios/job/index.html").select("#calculator-data").html())
        .hasSizeLessThan(1200);
  }

  @Test
  void aChangedPriceRenamesTheOffersAndNothingElse() {
    List<String> before =
        dataOf(
            RenderedSite.of(
                RenderedSite.oneJob().prices("RunPod,L40S,1,on-demand,0.79,2026-11-12,\n")),
            "job");
    List<String> after =
        dataOf(
            RenderedSite.of(
                RenderedSite.oneJob().prices("RunPod,L40S,1,on-demand,0.80,2026-11-12,\n")),
            "job");

    assertThat(after.stream().filter(path -> !before.contains(path))).hasSize(1);
  }

  @Test
  void aTitleCannotEndTheDataBlock() {
    Document page =
        RenderedSite.of(
                Labs.catalog().scenario("job", RenderedSite.JOB + "title: '</script><b id=out>'\n"))
            .page("scenarios/job/index.html");

    assertThat(page.select("#out")).isEmpty();
    assertThat(page.select("#calculator-data").html()).contains("\\u003c/script>");
  }

  @Test
  void everyShippedPageWithAllThatItLoadsIsUnder100KilobytesGzipped(@TempDir Path site)
      throws IOException {
    assertThat(Run.of("build", "--source", Labs.SHIPPED, "--output", site).exit()).isZero();
    Map<Path, Integer> sizes = new HashMap<>();

    for (Definition scenario :
        Lab.open(Folder.of(Labs.SHIPPED), null, new Problems()).definitions(new Problems())) {
      Path page = site.resolve("scenarios").resolve(scenario.id()).resolve("index.html");
      Document html = Jsoup.parse(page);
      int total =
          Stream.concat(
                  Stream.concat(
                      Stream.of("index.html"), html.select("[src]").eachAttr("src").stream()),
                  html.select("link[rel=stylesheet], link[rel=icon]").eachAttr("href").stream())
              .distinct()
              .mapToInt(
                  path ->
                      sizes.computeIfAbsent(
                          page.resolveSibling(path).normalize(), CalculatorTest::gzipped))
              .sum();
      assertThat(total).as(scenario.id()).isLessThan(100_000);
    }
  }

  private static List<String> dataOf(RenderedSite site, String id) {
    List<String> paths =
        Pattern.compile("assets/data/\\w+\\.js")
            .matcher(site.page("scenarios/" + id + "/index.html").select("#calculator-data").html())
            .results()
            .map(MatchResult::group)
            .toList();
    paths.forEach(path -> assertThat(site.files()).containsKey(path));
    return paths;
  }

  static int gzipped(Path file) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      Files.copy(file, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.size();
  }
}
