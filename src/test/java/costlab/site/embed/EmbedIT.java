package costlab.site.embed;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.sun.net.httpserver.HttpServer;
import costlab.Labs;
import costlab.browser.Browser;
import costlab.browser.Host;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Copies snippets from the Embed control, and pastes them into a page of another origin. */
class EmbedIT {
  @RegisterExtension static final Browser BROWSER = new Browser();

  @TempDir static Path folder;
  private static Path site;
  private static Host host;
  private static HttpServer blog;
  private static volatile String post = "";

  @BeforeAll
  static void start() throws IOException {
    site = EmbedFilesTest.build(Labs.catalog().with("data/lab.yaml", "title: Lab\n"), folder);
    host = new Host(site);
    blog = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    blog.createContext(
        "/",
        exchange -> {
          try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(post.getBytes(StandardCharsets.UTF_8));
          }
        });
    blog.start();
  }

  @AfterAll
  static void stop() {
    host.close();
    blog.stop(0);
  }

  @Test
  void severalFramesEachFitTheirContentAsThePageChangesWidth() {
    Page control = control("all");
    Page page = paste(snippet(control, "answer", "Iframe") + snippet(control, "ranking", "Iframe"));
    int wide = fittedHeight(page, 0);
    assertThat(fittedHeight(page, 1)).isGreaterThan(wide);
    page.setViewportSize(360, 900);
    page.waitForCondition(() -> frame(page, 0).evaluate("innerWidth <= 360").equals(true));
    assertThat(fittedHeight(page, 0)).isGreaterThan(wide);
    assertThat(frame(page, 1).evaluate("document.documentElement.scrollWidth <= innerWidth"))
        .isEqualTo(true);
    page.setViewportSize(1280, 900);
    page.waitForCondition(() -> frame(page, 0).evaluate("innerWidth > 360").equals(true));
    assertThat(fittedHeight(page, 0)).isEqualTo(wide);
  }

  @Test
  void theScriptMayArriveAfterTheFrames() {
    Page page = paste(snippet(control("all"), "ranking", "Iframe").replaceAll("<script.*", ""));
    assertThat(frame(page, 0).evaluate("innerHeight")).isEqualTo(640);
    page.addScriptTag(new Page.AddScriptTagOptions().setUrl(host.url("assets/embed.js")));
    assertThat(fittedHeight(page, 0)).isNotEqualTo(640);
  }

  @Test
  void aFrameKeepsItsThemeAndOpensTheWorkingInANewTab() {
    Page control = control("basic");
    control.locator("#embed").getByLabel("Theme").selectOption("Dark");
    Page page = paste(snippet(control, "answer", "Iframe"));
    assertThat(frame(page, 0).evaluate("getComputedStyle(document.documentElement).colorScheme"))
        .isEqualTo("dark");
    Page working = page.waitForPopup(() -> frame(page, 0).locator("a[href$='index.html']").click());
    working.waitForURL(host.url("scenarios/basic/index.html"));
    assertThat(working.locator("#answer").innerText()).contains("$112");
  }

  @Test
  void theCalculatorWorksInAFrameAndKeepsTheTies() {
    Page page = paste(snippet(control("all"), "calculator", "Iframe"));
    Frame frame = frame(page, 0);
    frame.getByLabel("Training tokens").first().fill("2B");
    // Twice the tokens at the same rate: 2 × $111.82.
    page.waitForCondition(() -> frame.locator(".answer-figure").innerText().contains("$224"));
    assertThat(frame.locator("main").innerText())
        .contains("not a quote", "Example Cloud (run by the publisher)");
    fittedHeight(page, 0);
  }

  @Test
  void aFramedCalculatorCopiesAndLinksToThePageWithItsInputs() {
    String snippet = snippet(control("all"), "calculator", "Iframe");
    Page page = paste(snippet);
    page.context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
    Frame frame = frame(page, 0);
    frame.getByLabel("Training tokens").first().fill("2B");
    page.waitForCondition(() -> frame.locator(".answer-figure").innerText().contains("$224"));
    String withInputs = host.url("scenarios/all/index.html?tokens=2B");

    frame.getByText("Copy link").click();
    page.waitForCondition(
        () -> frame.locator(".calculator-status").innerText().startsWith("Copied."));

    assertThat(page.evaluate("navigator.clipboard.readText()")).isEqualTo(withInputs);
    page.waitForPopup(() -> frame.locator("#disclosure a[href*='index.html']").click())
        .waitForURL(withInputs);
  }

  @Test
  void aRankingInAColumnHasItsNotesWholeUnderEachRow() {
    Page page =
        BROWSER.open(
            host.url("scenarios/all/embed/ranking.html"),
            options -> options.setViewportSize(760, 900));

    assertThat(page.locator(".tag").all())
        .isNotEmpty()
        .allSatisfy(
            tag -> assertThat(tag.boundingBox().x + tag.boundingBox().width).isLessThan(760));
    assertThat(page.locator("tbody tr").all())
        .allSatisfy(row -> assertThat(row.boundingBox().height).isLessThan(110));
  }

  /** An error in the control's script fails the test too. */
  @ParameterizedTest
  @ValueSource(strings = {"basic", "all"})
  void everyPartThatIsOfferedHasASnippetInEveryFormThatIs(String id) {
    Page page = control(id);
    List<String> parts =
        page.locator("#embed select").first().locator("option").all().stream()
            .map(option -> option.getAttribute("value"))
            .toList();
    assertThat(parts).contains("answer", "ranking");
    assertThat(parts.contains("calculator")).isEqualTo(id.equals("all"));
    Set<String> snippets = new HashSet<>();

    for (String part : parts) {
      page.locator("#embed").getByLabel("Part").selectOption(part);
      List<String> forms =
          page.locator("#embed select").nth(1).locator("option:not([disabled])").allTextContents();
      assertThat(forms).as(part).isNotEmpty();
      for (String form : forms) {
        snippets.add(snippet(page, part, form));
        Locator link = page.locator("#embed .actions a:visible");
        link.all()
            .forEach(
                file ->
                    assertThat(site.resolve("scenarios/" + id).resolve(file.getAttribute("href")))
                        .exists());
      }
    }
    page.locator("#embed").getByText("Copy", new Locator.GetByTextOptions().setExact(true)).click();

    assertThat(snippets).hasSizeGreaterThan(parts.size());
    page.waitForCondition(
        () -> page.innerText("#embed [role=status]").matches("Copied.|Selected.*"));
  }

  @Test
  void aFragmentIsCopiedWithAbsoluteLinks() {
    assertThat(snippet(control("all"), "ranking", "Markdown"))
        .contains("| Vultr | MI355X | $112 |", "](" + host.url("scenarios/all/index.html") + ")");
  }

  @Test
  void theControlOffersOnlyWhatTheSiteHas() {
    Page control = control("basic");
    control.locator("#embed").getByLabel("Part").selectOption("ranking");
    assertThat(control.locator("#embed textarea").inputValue())
        .startsWith("<!-- costlab:begin basic ranking -->");
    assertThat(control.locator("#embed option[disabled]").allTextContents())
        .contains("Iframe", "Markdown", "Badge");
  }

  @Test
  void theControlTheFramesAndTheStandaloneFileAreAccessible() {
    assertThat(Browser.violations(control("all"))).isEmpty();
    assertThat(
            Browser.violations(
                BROWSER.open(
                    host.url("scenarios/all/embed/report.html"),
                    options -> options.setColorScheme(ColorScheme.DARK))))
        .isEmpty();
    assertThat(
            Browser.violations(
                BROWSER.open(
                    site.resolve("scenarios/all/embed/standalone.html").toUri().toString())))
        .isEmpty();
  }

  private static Page control(String id) {
    Page page = BROWSER.open(host.url("scenarios/" + id + "/index.html"));
    page.locator("#embed summary").click();
    return page;
  }

  private static String snippet(Page page, String part, String form) {
    Locator control = page.locator("#embed");
    control.locator("textarea").evaluate("box => box.value = ''");
    control.getByLabel("Part").selectOption(part);
    control.locator("select").nth(1).selectOption(form);
    page.waitForCondition(
        () ->
            control.locator("textarea").inputValue().startsWith("<iframe") == form.equals("Iframe")
                && !control.locator("textarea").inputValue().isEmpty());
    return control.locator("textarea").inputValue();
  }

  private static Page paste(String html) {
    post = "<!doctype html><title>A post</title>" + html;
    return BROWSER.open("http://127.0.0.1:" + blog.getAddress().getPort() + "/");
  }

  private static Frame frame(Page page, int index) {
    return page.querySelectorAll("iframe").get(index).contentFrame();
  }

  /** Waits until the frame is exactly as tall as its content. */
  private static int fittedHeight(Page page, int index) {
    Frame frame = frame(page, index);
    page.waitForCondition(
        () ->
            frame
                .evaluate("innerHeight === Math.ceil(document.body.getBoundingClientRect().height)")
                .equals(true));
    return (Integer) frame.evaluate("innerHeight");
  }
}
