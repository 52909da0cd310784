package costlab.site.calculator;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import costlab.Run;
import costlab.browser.Browser;
import costlab.calculator.Change;
import costlab.calculator.Form;
import costlab.calculator.LiveScenario;
import costlab.engine.Definition;
import costlab.engine.Estimator;
import costlab.engine.Estimator.Estimate;
import costlab.files.Folder;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.page.PagePaths;
import costlab.site.catalog.CatalogPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jsoup.Jsoup;

/** Sets the compiled engine, on a site's data, against Java on the lab's own files. */
final class Agreement {
  private static final String OPEN =
      """
      async (data) => {
        const page = JSON.parse(data);
        const isNew = !globalThis.costlabEngine;
        for (const path of [...(isNew ? [page.engine, page.lab] : []), ...page.files]) {
          await new Promise((onload, onerror) =>
            document.head.append(Object.assign(document.createElement("script"), { src: path, onload, onerror })));
        }
        if (isNew) costlabEngine.openLab(costlabData[page.lab]);
        costlabEngine.openScenario(page.id, page.scenarios, page.files.map((path) => costlabData[path]));
      }""";

  private final Lab lab;
  private final Path site;
  private final Page page;

  Agreement(Path source, Path site, Browser browser) {
    this.lab = Lab.open(Folder.of(source), null, new Problems());
    this.site = site;
    if (!Files.exists(site)) {
      Run run = Run.of("build", "--source", source, "--output", site);
      assertThat(run.exit()).as(run.err()).isZero();
    }
    this.page = browser.open(site.toUri() + "index.html");
  }

  List<Definition> scenarios() {
    return lab.definitions(new Problems());
  }

  /** One scenario of each file, since a matrix's are much alike. */
  List<Definition> oneOfEachFile() {
    Set<String> files = new HashSet<>();
    return scenarios().stream().filter(each -> files.add(each.file())).toList();
  }

  /** Compares the published report and then so many random ones. Gives how many had an answer. */
  int check(Definition definition, int edits) throws IOException {
    Estimator estimator = lab.estimator(lab, lab.folder());
    Estimate published = estimator.estimate(definition, new Problems()).orElseThrow();
    LiveScenario java = new LiveScenario(estimator, definition, CatalogPaths.fromReports(lab));
    checkPublished(definition);
    assertThat(compare(java, definition.id(), List.of())).isTrue();
    RandomChanges changes =
        new RandomChanges(
            definition.id().hashCode() + Long.getLong("calculator.seed", 0),
            Form.of(published, lab.context()),
            published.report());
    int answered = 0;
    for (int i = 0; i < edits; i++) {
      answered += compare(java, definition.id(), changes.next()) ? 1 : 0;
    }
    return answered;
  }

  /** Opens a scenario, and gives the JSON that the browser and the site must both have for it. */
  String checkPublished(Definition definition) throws IOException {
    page.evaluate(
        OPEN,
        Jsoup.parse(site.resolve(PagePaths.scenario(definition.id())))
            .select("#calculator-data")
            .html());
    String published =
        Files.readString(site.resolve(PagePaths.scenarioFolder(definition.id()) + "report.json"));
    assertThat(inBrowser(List.of(), "report.json")).isEqualTo(published);
    return published;
  }

  private boolean compare(LiveScenario java, String id, List<Change> changes) {
    String drawn = java.redraw(changes, false, "../../");
    assertSame(
        (String)
            page.evaluate(
                "changes => costlabEngine.redraw(changes, false, '../../')", pairs(changes)),
        drawn,
        id + " " + changes);
    for (String file : List.of("report.json", "ranking.csv", LiveScenario.SCENARIO_FILE)) {
      assertSame(
          inBrowser(changes, file), java.file(changes, file), file + " of " + id + " " + changes);
    }
    return !drawn.endsWith("\"report\":null}");
  }

  private String inBrowser(List<Change> changes, String file) {
    return (String)
        page.evaluate(
            "([changes, file]) => costlabEngine.file(changes, file)",
            List.of(pairs(changes), file));
  }

  /** Shows only where two long texts part. */
  private static void assertSame(String browser, String java, String what) {
    int at = StringUtils.indexOfDifference(browser, java);
    if (at >= 0) {
      int from = Math.max(0, at - 150);
      assertThat(StringUtils.mid(browser, from, 300))
          .as(what)
          .isEqualTo(StringUtils.mid(java, from, 300));
    }
  }

  private static List<String> pairs(List<Change> changes) {
    return changes.stream().flatMap(change -> Stream.of(change.key(), change.text())).toList();
  }
}
