package costlab.review;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** The parts of GitHub's API that the action calls, and files to download, on loopback. */
final class StandInApi implements AutoCloseable {
  static final String TOKEN = "may-write";
  static final String SPENT_TOKEN = "rate-limited";
  static final String PAGES = "https://example.org/pages/";
  static final String BOT = "github-actions[bot]";

  private static final ObjectMapper JSON = new ObjectMapper();

  final List<ObjectNode> comments = new CopyOnWriteArrayList<>();
  final List<ObjectNode> pulls = new CopyOnWriteArrayList<>();
  final Map<String, String> downloads = new ConcurrentHashMap<>();
  private final HttpServer server;

  StandInApi() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::answer);
    server.start();
  }

  String address() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  void comment(String author, String body) {
    ObjectNode comment = JSON.createObjectNode().put("id", comments.size()).put("body", body);
    comment.putObject("user").put("login", author);
    comments.add(comment);
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private void answer(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath().replace("/repos/owner/lab/", "");
    String method = exchange.getRequestMethod();
    boolean allowed =
        method.equals("GET")
            || ("Bearer " + TOKEN).equals(exchange.getRequestHeaders().getFirst("Authorization"));
    String reply =
        !allowed
            ? null
            : method.equals("GET")
                ? read(path, exchange.getRequestURI().getQuery())
                : write(method + " " + path, (ObjectNode) JSON.readTree(exchange.getRequestBody()));
    byte[] bytes = Objects.toString(reply, "{}").getBytes(StandardCharsets.UTF_8);
    exchange
        .getResponseHeaders()
        .set(
            "X-RateLimit-Remaining",
            ("Bearer " + SPENT_TOKEN).equals(exchange.getRequestHeaders().getFirst("Authorization"))
                ? "0"
                : "900");
    exchange.sendResponseHeaders(!allowed ? 403 : reply == null ? 404 : 200, bytes.length);
    exchange.getResponseBody().write(bytes);
    exchange.close();
  }

  private String read(String path, String query) throws IOException {
    return switch (path) {
      case "pages" -> JSON.writeValueAsString(Map.of("html_url", PAGES));
      case "pulls" -> JSON.writeValueAsString(pulls);
      case "issues/7/comments" ->
          JSON.writeValueAsString(
              comments.stream().skip(100L * (lastNumber(query) - 1)).limit(100).toList());
      default -> downloads.get(path);
    };
  }

  private String write(String request, ObjectNode body) {
    switch (request.replaceFirst("/\\d+$", "/N")) {
      case "POST issues/7/comments" -> comment(BOT, body.get("body").asText());
      case "PATCH issues/comments/N" -> comments.get(lastNumber(request)).setAll(body);
      case "POST pulls" -> pulls.add(body.put("number", pulls.size() + 1));
      case "PATCH pulls/N" -> pulls.get(lastNumber(request) - 1).setAll(body);
      default -> {
        return null;
      }
    }
    return "{}";
  }

  private static int lastNumber(String text) {
    return Integer.parseInt(text.replaceFirst(".*\\D", ""));
  }
}
