package costlab.export;

import costlab.export.svg.Svg;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** One HTML file with its styles and charts inside, to attach to a message. */
final class Standalone {
  /** The style sheet of the iframe pages, which works without the site's. */
  private static final String STYLES = "/costlab/built-in/templates/assets/embed.css";

  private static final String PAGE =
      """
      <!doctype html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>%s</title>
      <style>
      %s</style>
      </head>
      <body class="embed standalone">
      <main>
      %s</main>
      </body>
      </html>
      """;

  private Standalone() {}

  static String write(Excerpt excerpt) {
    try (InputStream styles =
        Objects.requireNonNull(Standalone.class.getResourceAsStream(STYLES))) {
      return PAGE.formatted(
          HtmlSyntax.escape(excerpt.report().heading().title()),
          new String(styles.readAllBytes(), StandardCharsets.UTF_8),
          HtmlSyntax.page(excerpt, Svg::standalone, null));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
