package costlab.site.jbake;

import costlab.files.LabPaths;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.configuration2.Configuration;
import org.jbake.app.Crawler;
import org.jbake.app.configuration.JBakeConfiguration;
import org.jbake.model.DocumentModel;
import org.jbake.parser.Engines;
import org.jbake.parser.ParserEngine;
import org.jspecify.annotations.Nullable;

/** Finds Markdown pages with JBake's crawler, and reads each with our parser. */
public final class ContentCrawler {
  private static final String PARSER = "costlab.parser";
  private static final String PARSED = "parsed";

  static {
    // The stock engine drops pages with YAML front matter, and passes scripts through.
    Engines.register("md", new Engine());
  }

  /** Reads one page, given its name under {@code content/}; empty after errors. */
  @FunctionalInterface
  public interface Parser<T> {
    Optional<T> parse(String name, String markdown);
  }

  private ContentCrawler() {}

  /** The pages among Markdown texts by name, in the order of their addresses. */
  public static <T> List<T> crawl(Map<String, String> texts, Parser<T> parser, Class<T> type) {
    try (Workspace workspace = new Workspace()) {
      texts.forEach(
          (name, text) ->
              workspace.write("content/" + name, text.getBytes(StandardCharsets.UTF_8)));
      // JBake's registry of engines is static, so this crawl's parser travels in its configuration.
      workspace.configuration().setProperty(PARSER, parser);
      MapStore store = new MapStore();
      new Crawler(store, workspace.configuration()).crawl();
      return store.documents().stream().map(document -> type.cast(document.get(PARSED))).toList();
    }
  }

  private static final class Engine implements ParserEngine {
    @Override
    public @Nullable DocumentModel parse(JBakeConfiguration configuration, File file) {
      Path name = configuration.getContentFolder().toPath().relativize(file.toPath());
      try {
        return ((Parser<?>) configuration.get(PARSER))
            .parse(LabPaths.slashed(name), Files.readString(file.toPath()))
            .map(Engine::document)
            .orElse(null);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    /** JBake's older form, which it no longer calls. */
    @Override
    @SuppressWarnings("deprecation")
    public Map<String, Object> parse(Configuration configuration, File file, String contentPath) {
      throw new UnsupportedOperationException();
    }

    private static DocumentModel document(Object parsed) {
      DocumentModel document = PageRenderer.publishedPage();
      document.put(PARSED, parsed);
      return document;
    }
  }
}
