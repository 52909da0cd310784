package costlab.serve;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import costlab.page.PagePaths;
import java.io.IOException;
import java.io.OutputStream;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** Serves a site's folder on loopback, and tells open pages when a build ends. */
final class PreviewServer implements AutoCloseable {
  private static final String POLICY =
      "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'self'";

  /**
   * Files that a reader copies or saves. They carry their own styles, and must not gain a script.
   */
  private static final Pattern TAKEN_AWAY =
      Pattern.compile(".*/embed/([^/]+\\.fragment|standalone)\\.html");

  /** Another site can point its own name at loopback, and would then be let read the answers. */
  private static final Pattern LOCAL_HOST =
      Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");

  /** Only a write shows that a tab has closed, so the latest build is repeated this often. */
  private static final long REPEAT_MILLIS = 15_000;

  private static final String NO_PAGE =
      "<!doctype html><html lang=\"en\"><title>No such page</title><h1>No such page</h1>\n";

  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final ServedFolder site;
  private volatile Status status = Status.of("/", List.of());

  /** Takes the port at once, so that a clash is known before a long first build. */
  PreviewServer(Path folder, int port) throws IOException {
    site = new ServedFolder(folder);
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    } catch (BindException e) {
      throw new IOException(
          "cannot listen on port " + port + " (" + e.getMessage() + "); choose another with --port",
          e);
    }
    server.setExecutor(threads);
    server.createContext("/", this::handle);
    server.start();
  }

  InetSocketAddress address() {
    return server.getAddress();
  }

  URI uri() {
    return URI.create("http://localhost:" + address().getPort() + "/");
  }

  synchronized void announce(Status latest) {
    status = latest;
    notifyAll();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Headers headers = exchange.getResponseHeaders();
      headers.set("Content-Security-Policy", POLICY);
      headers.set("X-Content-Type-Options", "nosniff");
      headers.set("Cache-Control", "no-store");
      String host = Objects.requireNonNullElse(exchange.getRequestHeaders().getFirst("Host"), "");
      String path = exchange.getRequestURI().getPath();
      if (!LOCAL_HOST.matcher(host).matches()) {
        send(exchange, 403, "text/plain", bytes("Open " + uri() + " instead.\n"));
      } else if (!List.of("GET", "HEAD").contains(exchange.getRequestMethod())) {
        headers.set("Allow", "GET, HEAD");
        exchange.sendResponseHeaders(405, -1);
      } else if (path.equals(Overlay.PREFIX + "builds")) {
        sendBuilds(exchange);
      } else {
        sendFile(exchange, path);
      }
    }
  }

  private void sendFile(HttpExchange exchange, String path) throws IOException {
    // Read first: a page sent in the middle of a build then reloads when that build ends.
    Status shown = status;
    String file = path.endsWith("/") ? path + "index.html" : path;
    Optional<byte[]> found = Overlay.asset(file).or(() -> find(file, shown));
    String type = ContentTypes.of(file);
    if (found.isPresent()) {
      boolean isTakenAway = TAKEN_AWAY.matcher(file).matches();
      if (isTakenAway) {
        exchange
            .getResponseHeaders()
            .set("Content-Security-Policy", POLICY + "; style-src 'unsafe-inline'");
      }
      send(
          exchange,
          200,
          type,
          type.equals(ContentTypes.HTML) && !isTakenAway
              ? withOverlay(found.get(), shown)
              : found.get());
    } else if (find(path + "/index.html", shown).isPresent()) {
      URI asked = exchange.getRequestURI();
      String query = asked.getRawQuery() == null ? "" : "?" + asked.getRawQuery();
      exchange.getResponseHeaders().set("Location", asked.getRawPath() + "/" + query);
      exchange.sendResponseHeaders(302, -1);
    } else {
      send(exchange, 404, ContentTypes.HTML, withOverlay(notFoundPage(), shown));
    }
  }

  /** In a lab with no base_url its links are relative, and must still work at any depth. */
  private byte[] notFoundPage() {
    String page =
        site.read(PagePaths.NOT_FOUND)
            .map(html -> new String(html, StandardCharsets.UTF_8))
            .orElse(NO_PAGE);
    return bytes(page.replaceFirst("<head>", "<head><base href=\"/\">"));
  }

  /** The site is at the root, and also at its published path, which the 404 page links to. */
  private Optional<byte[]> find(String path, Status shown) {
    return Stream.of("/", shown.basePath())
        .filter(path::startsWith)
        .flatMap(base -> site.read(path.substring(base.length())).stream())
        .findFirst();
  }

  private void sendBuilds(HttpExchange exchange) throws IOException {
    exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
    exchange.sendResponseHeaders(200, 0);
    OutputStream events = exchange.getResponseBody();
    try {
      for (Status latest = status; ; latest = next(latest)) {
        events.write(bytes("data: " + latest.build() + "\n\n"));
        events.flush();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @SuppressWarnings("WaitNotInLoop") // The caller loops, and an early wake only repeats a message.
  private synchronized Status next(Status sent) throws InterruptedException {
    if (status.equals(sent)) {
      wait(REPEAT_MILLIS);
    }
    return status;
  }

  private static byte[] withOverlay(byte[] page, Status status) {
    return ArrayUtils.addAll(page, bytes(Overlay.markup(status)));
  }

  private static void send(HttpExchange exchange, int code, String type, byte[] body)
      throws IOException {
    boolean hasBody = body.length > 0 && exchange.getRequestMethod().equals("GET");
    exchange.getResponseHeaders().set("Content-Type", type);
    exchange.sendResponseHeaders(code, hasBody ? body.length : -1);
    if (hasBody) {
      exchange.getResponseBody().write(body);
    }
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
