package costlab.serve;

import java.net.URLConnection;
import java.util.Locale;
import java.util.Objects;

/** The media type of a file, from its name. */
final class ContentTypes {
  static final String HTML = "text/html; charset=utf-8";

  private ContentTypes() {}

  static String of(String path) {
    return switch (path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
      case "html" -> HTML;
      case "css" -> "text/css; charset=utf-8";
      case "js" -> "text/javascript; charset=utf-8";
      case "json" -> "application/json";
      case "csv" -> "text/csv; charset=utf-8";
      case "txt", "md", "mdx", "adoc" -> "text/plain; charset=utf-8";
      case "svg" -> "image/svg+xml";
      case "webp" -> "image/webp";
      case "woff2" -> "font/woff2";
      default ->
          Objects.requireNonNullElse(
              URLConnection.guessContentTypeFromName(path), "application/octet-stream");
    };
  }
}
