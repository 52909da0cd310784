package costlab.browser;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A static host on loopback, which serves a folder at a sub-path under a strict security policy.
 */
public final class Host implements AutoCloseable {
  private static final String SUB_PATH = "/lab/";
  private static final String POLICY = "default-src 'self'; base-uri 'none'; object-src 'none'";

  private final Path folder;
  private final HttpServer server;

  public Host(Path folder) throws IOException {
    this.folder = folder;
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(SUB_PATH, this::answer);
    server.start();
  }

  /** The address of a file, given from the folder. */
  public String url(String path) {
    return "http://localhost:" + server.getAddress().getPort() + SUB_PATH + path;
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      Path file = folder.resolve(exchange.getRequestURI().getPath().substring(SUB_PATH.length()));
      if (!Files.isRegularFile(file)) {
        exchange.sendResponseHeaders(404, -1);
        return;
      }
      String type = URLConnection.guessContentTypeFromName(file.toString());
      exchange.getResponseHeaders().set("Content-Type", type == null ? "text/plain" : type);
      exchange.getResponseHeaders().set("Content-Security-Policy", POLICY);
      exchange.sendResponseHeaders(200, 0);
      Files.copy(file, exchange.getResponseBody());
    }
  }
}
