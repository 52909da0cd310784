package costlab.serve;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jsoup.nodes.Entities;

/**
 * What the server adds to each page as it sends it: the reload script and any errors. Neither is
 * inline, so the preview runs under the same strict policy as the published site.
 */
final class Overlay {
  /** No file of a site has a name that starts with a dot, so these addresses clash with none. */
  static final String PREFIX = "/.costlab/";

  private static final List<String> ASSETS = List.of("reload.js", "errors.css");
  private static final int MOST_ERRORS = 50;

  private Overlay() {}

  /** Markup to follow a page. Browsers put what comes after the end tags into the body. */
  static String markup(Status status) {
    return errors(status.errors())
        + "<script src=\"%sreload.js\" data-build=\"%s\"></script>\n"
            .formatted(PREFIX, status.build());
  }

  static Optional<byte[]> asset(String path) throws IOException {
    for (String name : ASSETS) {
      if (path.equals(PREFIX + name)) {
        try (InputStream in = Objects.requireNonNull(Overlay.class.getResourceAsStream(name))) {
          return Optional.of(in.readAllBytes());
        }
      }
    }
    return Optional.empty();
  }

  private static String errors(List<String> errors) {
    if (errors.isEmpty()) {
      return "";
    }
    List<String> shown = new ArrayList<>(errors.subList(0, Math.min(errors.size(), MOST_ERRORS)));
    if (errors.size() > MOST_ERRORS) {
      shown.add("The terminal lists the rest.");
    }
    return """
    <link rel="stylesheet" href="%serrors.css">
    <div id="costlab-errors" role="alert" tabindex="0">
    <p>The build failed, so the site was not updated. Fix this and save:</p>
    <ul>%s</ul></div>
    """
        .formatted(
            PREFIX,
            shown.stream()
                .map(error -> "<li>" + Entities.escape(error) + "</li>")
                .collect(Collectors.joining()));
  }
}
