package costlab.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import costlab.Labs;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.site.output.RenderedFile;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class SiteSizeTest {
  private static final String FOLDER = "scenarios/job/";

  private static RenderedSite site(String settings, String keys) {
    return RenderedSite.of(
        Labs.catalog()
            .with("data/lab.yaml", "ranking_rows: 2\n" + settings)
            .prices(
                """
                RunPod,L40S,1,on-demand,1,2026-11-12,
                Example Cloud,L40S,1,on-demand,2,2026-11-12,
                Vultr,L40S,1,on-demand,3,2026-11-12,
                """)
            .scenario("job", RenderedSite.JOB + keys));
  }

  @Test
  void shownDownloadsHoldTheAnswerAndTheRowsOnThePageAndSaySo() throws IOException {
    RenderedSite all = site("", "");
    RenderedSite shown = site("downloads: shown", "");
    JsonNode whole = new ObjectMapper().readTree(all.text(FOLDER + "report.json"));
    JsonNode abridged = new ObjectMapper().readTree(shown.text(FOLDER + "report.json"));

    for (String field : List.of("answer", "results", "disclosure")) {
      assertThat(abridged.required(field)).isEqualTo(whole.required(field));
    }
    assertThat(abridged.path("tables")).isEmpty();
    assertThat(abridged.has("steps")).isFalse();
    assertThat(all.text(FOLDER + "ranking.csv").lines()).hasSize(4);
    assertThat(shown.text(FOLDER + "ranking.csv").lines())
        .containsExactlyElementsOf(all.text(FOLDER + "ranking.csv").lines().limit(3).toList());
    assertThat(shown.page(FOLDER + "index.html").text())
        .contains("the rows shown (CSV)", "Download CSV has them all")
        .doesNotContain("All 3 rows as CSV", "The whole report (JSON)");
  }

  @Test
  void aPageWithNoCalculatorKeepsItsWholeFiles() {
    assertThat(site("downloads: shown", "calculator: false").text(FOLDER + "report.json"))
        .isEqualTo(site("", "calculator: false").text(FOLDER + "report.json"));
  }

  @Test
  void aSiteNearAGigabyteIsToldOfTheSetting() {
    Lab lab = Lab.open(Labs.catalog().folder(), null, new Problems());
    RenderedFile file = new RenderedFile("a.csv", "", 300_000_000, 0, List.of(), List.of(), null);
    IntFunction<Build> build =
        files ->
            new Build(lab, Map.of(), List.of(), Collections.nCopies(files, file), Set.of(), null);

    assertThat(build.apply(2).sizeNotice()).isEmpty();
    assertThat(build.apply(3).sizeNotice().orElseThrow()).contains("900 MB", "downloads: shown");
  }
}
