package costlab.site.jbake;

import costlab.site.template.Templates;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jbake.app.Renderer;
import org.jbake.model.DocumentModel;
import org.jbake.template.DelegatingTemplateEngine;
import org.jbake.template.model.TemplateModel;

/**
 * Renders pages through JBake's renderer with our templates, from any number of threads. Pages are
 * not stored. The renderer opens a file for each; that is a scratch file of the thread, and the
 * page stays in memory for the link check and the output folder.
 */
public final class PageRenderer {
  private static final String JOB = "job";
  private static final Renderer RENDERER = renderer();

  private PageRenderer() {}

  /** The page, or empty after an error in a template. */
  public static Optional<String> render(Templates templates, String name, Map<String, ?> values) {
    AtomicReference<String> page = new AtomicReference<>();
    Runnable job = () -> templates.render(name, values).ifPresent(page::set);
    DocumentModel document = publishedPage();
    // A folder for each thread, so that they do not queue for one folder's lock.
    document.setUri(Thread.currentThread().getId() + "/page.html");
    document.put(JOB, job);
    try {
      RENDERER.render(document);
    } catch (Exception e) {
      if (e.getCause() instanceof RuntimeException cause) {
        throw cause;
      }
      throw new UncheckedIOException(new IOException(e.getMessage(), e));
    }
    return Optional.ofNullable(page.get());
  }

  static DocumentModel publishedPage() {
    DocumentModel document = new DocumentModel();
    document.setType("page");
    document.setStatus("published");
    return document;
  }

  private static Renderer renderer() {
    Workspace workspace = new Workspace();
    Runtime.getRuntime().addShutdownHook(new Thread(workspace::close));
    MapStore store = new MapStore();
    DelegatingTemplateEngine engine =
        new DelegatingTemplateEngine(store, workspace.configuration()) {
          @Override
          public void renderDocument(TemplateModel model, String template, Writer scratch) {
            ((Runnable) Objects.requireNonNull(model.getContent().get(JOB))).run();
          }
        };
    return new Renderer(store, workspace.configuration(), engine);
  }
}
