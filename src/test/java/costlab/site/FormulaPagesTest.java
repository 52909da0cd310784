package costlab.site;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.engine.Kinds;
import costlab.files.Folder;
import costlab.input.Problems;
import costlab.scenario.Calibration;
import costlab.scenario.Fit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class FormulaPagesTest {
  private static final RenderedSite SITE =
      RenderedSite.of(
          Labs.reference()
              .scenario(
                  "corpus",
                  "{kind: batch, model: Llama-3.1-70B, requests: 1M, input_tokens: 900, output_tokens: 100}"));

  @Test
  void everyPrintedStepLinksToAFormulaOnItsKindsPage() {
    List<String> links =
        SITE.files().keySet().stream()
            .filter(path -> path.matches("scenarios/[^/]+/index.html"))
            .flatMap(path -> SITE.page(path).select(".steps > li").stream())
            .map(step -> step.select("b > a").attr("href"))
            .distinct()
            .toList();
    Map<String, Document> pages = new HashMap<>();

    assertThat(links)
        .allSatisfy(
            link -> {
              String[] pageAndAnchor = link.replace("../", "").split("#", -1);
              assertThat(
                      pages
                          .computeIfAbsent(pageAndAnchor[0], SITE::page)
                          .getElementById(pageAndAnchor[1]))
                  .as(link)
                  .isNotNull();
            });
    assertThat(pages).hasSize(Kinds.ALL.size());
  }

  @Test
  void aFormulaShowsTheBranchesThatAReportDidNotTake() {
    assertThat(
            SITE.page("formulas/training/index.html")
                .select("#interruptions-spot_factor .branch")
                .eachText())
        .hasSize(2)
        .first()
        .asString()
        .startsWith("If it is spot = (1 + share added by checkpoints");
  }

  @Test
  void aFittedConstantHasTheLabsOwnValue() {
    Fit speed =
        Calibration.read(Folder.builtIn(), new Problems()).fits().values().iterator().next();
    String name = speed.constants().values().keySet().iterator().next();
    String fit =
        Calibration.read(Folder.builtIn(), new Problems()).fits().keySet().iterator().next();
    RenderedSite site =
        RenderedSite.of(
            RenderedSite.oneJob()
                .with(Calibration.FILE, fit + ": {constants: {" + name + ": 0.4321}}"));

    assertThat(
            site.page("formulas/training/index.html")
                .select(".quantity:has(code:matches(^" + name + "$))")
                .text())
        .contains("Fitted to measured runs: 0.4321");
  }

  @Test
  void aLabsOwnPageKeepsItsAddressAndTheStepsFollowTheFormulas() {
    RenderedSite site =
        RenderedSite.of(
            RenderedSite.oneJob()
                .with(
                    "content/formulas/training/index.md",
                    "---\ntitle: Ours\n---\nOur own sums.\n"));

    assertThat(site.page("formulas/training/index.html").text()).contains("Our own sums.");
    assertThat(site.page("cost-formulas/training/index.html").title()).contains("formulas");
    assertThat(site.page("scenarios/job/index.html").select(".steps > li > b > a").eachAttr("href"))
        .isNotEmpty()
        .allMatch(link -> link.startsWith("../../cost-formulas/training/index.html#"));
  }
}
