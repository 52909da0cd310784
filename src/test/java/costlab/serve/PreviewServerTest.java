package costlab.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import costlab.Trees;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class PreviewServerTest {
  @TempDir Path lab;
  private PreviewServer server;

  @BeforeEach
  void serve() throws IOException {
    Path site = lab.toRealPath().resolve("site");
    Trees.write(site.resolve("index.html"), "<p>home");
    Trees.write(site.resolve("404.html"), "<head></head><p>lost");
    Trees.write(site.resolve("a b/index.html"), "<p>inner");
    Trees.write(site.resolve("report.json"), "{}");
    Trees.write(site.resolve(".git/config"), "private");
    Files.createSymbolicLink(
        site.resolve("link.txt"), Trees.write(lab.resolve("notes.txt"), "private"));
    Files.createSymbolicLink(site.resolve("up"), lab);
    server = new PreviewServer(site, 0);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void listensOnLoopbackOnly() {
    assertThat(server.address().getAddress().isLoopbackAddress()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"standalone.html", "ranking.fragment.html"})
  void aFileToTakeAwayIsAsPublishedAndMayHaveItsOwnStyles(String name) throws IOException {
    Trees.write(lab.resolve("site/scenarios/job/embed/" + name), "<p>whole");

    assertThat(get("/scenarios/job/embed/" + name))
        .contains("style-src 'unsafe-inline'")
        .endsWith("\r\n\r\n<p>whole");
  }

  @Test
  void addsTheReloadScriptToPagesOnly() throws IOException {
    assertThat(get("/"))
        .startsWith("HTTP/1.1 200")
        .containsIgnoringCase("Content-Security-Policy: default-src 'self'")
        .contains("<p>home<script src=\"/.costlab/reload.js\"");
    assertThat(get("/report.json")).contains("application/json").endsWith("\r\n\r\n{}");
    assertThat(get("/.costlab/reload.js")).contains("text/javascript", "EventSource");
  }

  @Test
  void leadsFromAFolderToItsIndex() throws IOException {
    assertThat(get("/a%20b?x=1")).startsWith("HTTP/1.1 302").contains("Location: /a%20b/?x=1");
    assertThat(get("/a%20b/")).contains("<p>inner");
  }

  @Test
  void servesTheSiteAtItsPublishedPathToo() throws IOException {
    server.announce(Status.of("/lab/", List.of()));
    assertThat(get("/lab/index.html")).contains("<p>home");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/gone.html", "/../notes.txt", "/%2e%2e/notes.txt", "/a%20b/..%2f..%2fnotes.txt",
            "/..%5cnotes.txt",
        "/link.txt", "/up/notes.txt", "/.git/config", "/%00", "/.costlab/Overlay.class"
      })
  void servesNothingOutsideTheSite(String path) throws IOException {
    assertThat(get(path)).startsWith("HTTP/1.1 404").contains("<p>lost").doesNotContain("private");
  }

  @Test
  void basesTheNotFoundPageOnTheRoot() throws IOException {
    assertThat(get("/deep/down/gone.html")).contains("<head><base href=\"/\">");
  }

  @Test
  void takesNoPathAsAbsolute() throws IOException {
    assertThat(get("/%2f" + lab.toUri().getRawPath().substring(1) + "notes.txt"))
        .startsWith("HTTP/1.1 404");
  }

  @Test
  void answersOnlyToItsOwnNameAndOnlyToReads() throws IOException {
    assertThat(ask("GET", "/", "other.example")).startsWith("HTTP/1.1 403").doesNotContain("home");
    assertThat(ask("POST", "/", "localhost")).startsWith("HTTP/1.1 405");
    assertThat(ask("HEAD", "/", "127.0.0.1:1")).startsWith("HTTP/1.1 200").endsWith("\r\n\r\n");
  }

  @Test
  void showsErrorsAsTextOverTheLastGoodPage() throws IOException {
    server.announce(Status.of("/", List.of("a.yaml:1: unknown GPU <b>")));
    assertThat(get("/")).contains("<p>home", "<li>a.yaml:1: unknown GPU &lt;b&gt;</li>");
  }

  @Test
  void tellsAnOpenPageOfEachBuild() throws IOException {
    try (BufferedReader events =
        new BufferedReader(
            new InputStreamReader(
                server.uri().resolve("/.costlab/builds").toURL().openStream(),
                StandardCharsets.UTF_8))) {
      assertThat(get("/"))
          .contains("data-build=\"" + events.readLine().substring("data: ".length()));
      Status next = Status.of("/", List.of());
      server.announce(next);
      assertThat(events.lines().filter(line -> line.contains(next.build())).findFirst())
          .isPresent();
    }
  }

  @Test
  void saysWhatToDoWhenThePortIsTaken() {
    assertThatThrownBy(() -> new PreviewServer(lab, server.address().getPort()))
        .hasMessageContaining("choose another with --port");
  }

  private String get(String path) throws IOException {
    return ask("GET", path, "localhost");
  }

  /** Over a bare socket, since an HTTP client would tidy the path and choose the host. */
  private String ask(String method, String path, String host) throws IOException {
    try (Socket socket = new Socket(server.address().getAddress(), server.address().getPort())) {
      String request =
          method + " " + path + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n";
      socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
      return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
