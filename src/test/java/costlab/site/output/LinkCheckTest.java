package costlab.site.output;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.files.Folder;
import costlab.input.Problem;
import costlab.input.Problems;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinkCheckTest {
  private final Recorder.Recording site =
      new Recorder(Destination.NOWHERE, "https://example.com/lab/", List.of()).newPart();
  private final Map<String, byte[]> lab = new HashMap<>();

  LinkCheckTest() {
    site.write("index.html", "<h2 id=\"prices\">");
    site.write("data/all prices.csv", "");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../index.html",
        "../index.html#prices",
        "../index.html?q=1#prices",
        "./../data/all%20prices.csv",
        "#here",
        "#top",
        "#",
        "?tokens=1B",
        "page.html#here",
        "http://example.com/x",
        "mailto:a@example.com",
        "//example.com/x"
      })
  void acceptsALinkThatWorks(String href) {
    site.write("guides/page.html", "<a href=\"" + href + "\"></a><p id=\"here\">");
    assertThat(problems()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "../indx.html | the site has no indx.html; did you mean \"index.html\"?",
        "../Index.html | the site has no Index.html",
        "../index.html#price | index.html has no anchor \"price\"; did you mean \"prices\"?",
        "#gone | guides/page.html has no anchor \"gone\"",
        "../ | it names a folder",
        "/index.html | it leads out of the site's folder",
        "/lab/index.html | it leads out of the site's folder",
        "../../index.html | it leads out of the site's folder",
        "100%.html | the site has no guides/100%.html"
      })
  void saysWhyALinkIsBroken(String href, String cause) {
    site.write("guides/page.html", "<a href=\"" + href + "\">");
    assertThat(problems()).singleElement().asString().contains('"' + href + '"', cause);
  }

  @Test
  void namesTheLineOfTheSourceThatHasTheLink() {
    source("content/a.md", "[no](not-gone.md)\n\nSee [this](gone.md).");
    site.from("content/a.md").write("a.html", "<a href=\"gone.html\">");
    assertThat(problems()).singleElement().asString().startsWith("content/a.md:3: broken link");
  }

  @Test
  void reportsALinkFromATemplateOnceForAllItsPages() {
    source("templates/footer.ftlh", "<footer>\n<a href=\"${root}legal.html\">");
    site.write("a.html", "<a href=\"legal.html\">");
    site.from("data/scenarios/b.yaml").write("b/b.html", "<a href=\"../legal.html\">");
    site.write("c/d/e.html", "<a href=\"../../legal.html\">");
    assertThat(problems())
        .singleElement()
        .asString()
        .startsWith("templates/footer.ftlh:2: broken link \"legal.html\" on a.html and 2 more");
  }

  @Test
  void followsTheNotFoundPagesLinksFromTheBasePath() {
    site.write("404.html", "<a href=\"/lab/index.html\"><a href=\"/lab/gone.html\">");
    assertThat(problems()).singleElement().asString().contains("the site has no gone.html");
  }

  @Test
  void passesOverPagesThatAnEarlierErrorLeftOut() {
    site.write("a.html", "<a href=\"failed.html\"><a href=\"gone.html\">");
    assertThat(problems()).singleElement().asString().contains("gone.html");
  }

  @ParameterizedTest
  @ValueSource(strings = {"index.html", "INDEX.html", "index.html/a.html", "data"})
  void refusesTwoFilesInOnePlace(String path) {
    site.from("content/mine.md").write(path, "");
    assertThat(problems())
        .singleElement()
        .asString()
        .startsWith("content/mine.md: this makes " + path);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../a",
        "/a",
        "a//b",
        "a\\b",
        "C:a",
        ".git/config",
        ".gitignore",
        ".costlab-manifest",
        "a\nb"
      })
  void refusesAPathThatIsNotTheSitesToWrite(String path) {
    site.from("content/mine.md").write(path, "");
    assertThat(problems()).singleElement().asString().contains("cannot hold a file named");
  }

  private void source(String path, String text) {
    lab.put(path, text.getBytes(StandardCharsets.UTF_8));
  }

  private List<Problem> problems() {
    Problems problems = new Problems();
    PathCheck.run(site.files(), problems);
    new LinkCheck(site.files(), Folder.of(lab)).run("failed.html"::equals, problems);
    return problems.all();
  }
}
