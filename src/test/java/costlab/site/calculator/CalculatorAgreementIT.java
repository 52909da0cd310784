package costlab.site.calculator;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.microsoft.playwright.Page;
import costlab.Labs;
import costlab.Run;
import costlab.browser.Browser;
import costlab.export.Json;
import costlab.input.Folder;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Problems;
import costlab.input.Yaml;
import costlab.keys.GroupType;
import costlab.keys.Reading;
import costlab.keys.Values;
import costlab.lab.Definition;
import costlab.lab.Lab;
import costlab.report.Report;
import costlab.scenario.Comparison;
import costlab.scenario.Scenario;
import costlab.site.Pages;
import costlab.site.output.SiteFiles;
import costlab.site.view.PagePaths;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.select.Elements;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * For seeded random changes to every reference scenario, and to a shipped one of each kind, the
 * browser draws what a build would publish with those changes, and copies a file that gives the
 * same.
 */
class CalculatorAgreementIT {
  @RegisterExtension static final Browser BROWSER = new Browser();

  private static final int TRIES = Integer.getInteger("calculator.tries", 4);
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String TYPE_AND_COPY =
      """
      changes => {
        const [reset, , copy] = document.querySelectorAll(".calculator-actions button");
        reset.click();
        for (const [key, text] of changes) {
          const box = document.getElementsByName(key)[0];
          box.value = text;
          box.dispatchEvent(new Event("input"));
        }
        document.getElementById("ranking")?.dispatchEvent(new Event("input"));
        copy.click();
        return document.querySelector("#calculator textarea").value;
      }
      """;

  @TempDir Path site;

  static Stream<Arguments> scenarios() {
    Set<String> folders = new HashSet<>();
    return Stream.concat(
        definitions(Labs.REFERENCE).map(each -> Arguments.of(Labs.REFERENCE, each.id())),
        definitions(Labs.SHIPPED)
            .filter(each -> folders.add(each.file().replaceFirst("/[^/]*$", "")))
            .map(each -> Arguments.of(Labs.SHIPPED, each.id())));
  }

  private static Stream<Definition> definitions(Path lab) {
    return open(lab).definitions(new Problems()).stream();
  }

  @ParameterizedTest(name = "{1} of {0}")
  @MethodSource("scenarios")
  void theBrowserAgreesWithEstimateSet(Path source, String id) throws IOException {
    Lab lab = open(source);
    Definition published = lab.definition(id, new Problems()).orElseThrow();
    Report original = lab.report(published, new Problems()).orElseThrow();
    Pages pages = new Pages(lab, new Problems());
    Page page = BROWSER.open(publish(pages, published, original));
    assertThat(page.innerText("#calculator")).contains(original.calculation().heldFixed());
    // Only markup is compared, and laying it out would take most of the time.
    page.evaluate("document.body.hidden = true");
    RandomChanges random =
        new RandomChanges(
            id.hashCode(), original.calculation(), page.locator("[name=gpus]").count() > 0);

    int agreed = 0;
    for (int i = 0; i < TRIES; i++) {
      Map<String, String> changes = random.next();
      Definition changed = with(published, changes);
      Optional<Report> report = lab.report(changed, new Problems());
      if (report.isPresent()) {
        String file =
            (String)
                page.evaluate(
                    TYPE_AND_COPY,
                    changes.entrySet().stream()
                        .map(each -> List.of(each.getKey(), each.getValue()))
                        .toList());
        assertThat(page.locator(".not-updated .calculator-status").allTextContents())
            .as("%s %s", id, changes)
            .isEmpty();
        assertSamePage(
            Jsoup.parse(page.content()),
            render(pages, changed, report.get()),
            liveCaveats(lab, report.get()),
            id + " " + changes);
        assertSameFigures(lab, file, report.get());
        if (agreed++ == 0) {
          assertThat(estimate(source, id, changes).get("steps"))
              .isEqualTo(JSON.readTree(Json.bytes(report.get())).get("steps"));
        }
      }
    }
    assertThat(agreed).as("tries whose changes make a valid scenario").isPositive();
  }

  private static void assertSamePage(Document live, Document built, int caveats, String changes) {
    if (!live.select("#answer .yours:not([hidden])").isEmpty()) {
      built.select(".answer-caveats li").stream().skip(caveats).forEach(Element::remove);
    }
    String ranking =
        live.select("#ranking:not([data-published])").isEmpty()
            ? ""
            : ", #ranking tr, #ranking .key dl";
    String parts = "#answer .answer, #steps .working" + ranking;
    live.select("#ranking [hidden], #steps[hidden]").remove();
    dropColumnsNotIn(live, built);
    dropColumnsNotIn(built, live);
    List<String> drawn = markup(live.select(parts));
    List<String> expected = markup(built.select(parts));
    for (int i = 0; i < Math.min(drawn.size(), expected.size()); i++) {
      assertThat(drawn.get(i)).as(changes).isEqualTo(expected.get(i));
    }
    assertThat(drawn.size()).as(changes).isEqualTo(expected.size());
    if (!live.select("#ranking:not([hidden]) tbody tr").isEmpty()) {
      assertThat(built.select("#ranking .intro").text())
          .as(changes)
          .startsWith(live.select("#ranking .intro").text());
    }
  }

  /** A kind may show a column only when some key is given. The browser keeps the published ones. */
  private static void dropColumnsNotIn(Document other, Document page) {
    List<String> kept = other.select("#ranking thead th").eachText();
    for (Element heading : page.select("#ranking thead th")) {
      if (!kept.isEmpty() && !kept.contains(heading.text())) {
        int column = heading.elementSiblingIndex();
        page.select("#ranking tr").forEach(row -> row.child(column).remove());
      }
    }
  }

  /** Without what only says how a part is laid out: folding, sorting and wrapping. */
  private static List<String> markup(Elements parts) {
    parts.select("details").removeAttr("open");
    parts.select("th button").unwrap();
    parts.select("th, td").removeAttr("class");
    return parts.stream().flatMap(part -> part.outerHtml().lines()).toList();
  }

  /** The caveats that follow from the calculation; a kind adds others, which the browser hides. */
  private static int liveCaveats(Lab lab, Report report) {
    Problems problems = new Problems();
    Values none =
        GroupType.of()
            .readWhatIsRight(
                new Node.Empty(Location.of("none")), Reading.of(lab.context(), problems));
    Scenario scenario =
        new Scenario(report.heading(), none, lab.context(), problems, (id, at) -> Optional.empty());
    return new Comparison(scenario, report.calculation())
        .report("", List.of())
        .build()
        .answer()
        .caveats()
        .size();
  }

  private static void assertSameFigures(Lab lab, String file, Report expected) {
    Problems problems = new Problems();
    Node keys = Yaml.parse(file, Location.of("copy.yaml"), problems).orElseThrow();
    Optional<Report> copy =
        lab.report(new Definition("copy", "copy.yaml", (Node.Mapping) keys, null), problems);
    assertThat(copy).as("%s%s", file, problems.all()).isPresent();
    assertThat(copy.get().answer()).as(file).isEqualTo(expected.answer());
    assertThat(copy.get().working()).as(file).isEqualTo(expected.working());
  }

  private static JsonNode estimate(Path source, String id, Map<String, String> changes)
      throws IOException {
    List<Object> arguments =
        new ArrayList<>(List.of("estimate", id, "--source", source, "--format", "json"));
    changes.forEach((key, text) -> arguments.addAll(List.of("--set", key + "=" + text)));
    Run run = Run.of(arguments.toArray());
    assertThat(run.exit()).as(run.err()).isZero();
    return JSON.readTree(run.out());
  }

  private static Document render(Pages pages, Definition definition, Report report) {
    Map<String, byte[]> files = new HashMap<>();
    pages.renderScenario(definition, report, files::put);
    return Jsoup.parse(
        new String(files.get(PagePaths.scenario(definition.id())), StandardCharsets.UTF_8));
  }

  /** Changed as {@code --set} changes it, and with the whole ranking on its page. */
  private static Definition with(Definition definition, Map<String, String> changes) {
    Location at = Location.of("--set");
    Definition changed = definition.with("ranking_rows", new Node.Scalar("100000", at));
    for (Map.Entry<String, String> change : changes.entrySet()) {
      changed =
          changed.with(
              change.getKey(), Yaml.parse(change.getValue(), at, new Problems()).orElseThrow());
    }
    return changed;
  }

  private static Lab open(Path lab) {
    return Lab.open(Folder.of(lab), null, new Problems());
  }

  /** Writes one page with what it loads, and gives its address. */
  private String publish(Pages pages, Definition definition, Report report) {
    SiteFiles files =
        (path, bytes) -> {
          try {
            Files.createDirectories(site.resolve(path).getParent());
            Files.write(site.resolve(path), bytes);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        };
    pages.renderStatic(files);
    pages
        .renderScenario(definition, report, files)
        .sharedFiles()
        .forEach(file -> files.write(file.path(), file.text()));
    return site.resolve(PagePaths.scenario(definition.id())).toUri().toString();
  }
}
