package costlab.serve;

import costlab.files.Folder;
import costlab.files.TracedFolder;
import costlab.input.Location;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.site.Build;
import costlab.site.Progress;
import costlab.site.SiteBuilder;
import costlab.site.output.OutputFolder;
import costlab.site.output.Recorder;
import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps a lab's site built and served while its author works. */
public final class Preview implements Closeable {
  private final SiteBuilder builder;
  private final OutputFolder output;
  private final PreviewServer server;
  private final LabWatcher watcher;
  private final PrintWriter log;

  /** The last good build, and the files that have changed since. */
  private @Nullable Build last;

  private final Set<String> changed = new HashSet<>();
  private String basePath = "/";
  private List<Problem> reported = List.of();

  public Preview(Path lab, int port, Progress progress, PrintWriter log) throws IOException {
    TracedFolder folder = new TracedFolder(Folder.of(lab));
    this.builder = new SiteBuilder(problems -> Lab.open(folder, null, problems), false, progress);
    this.output = OutputFolder.of(lab);
    this.log = log;
    this.server = new PreviewServer(output.root(), port);
    try {
      this.watcher = new LabWatcher(lab, () -> List.copyOf(folder.asked()));
    } catch (IOException | RuntimeException e) {
      server.close();
      throw e;
    }
  }

  /** Builds, says where the site is served, and rebuilds on each change until interrupted. */
  public void run(Consumer<URI> ready) throws InterruptedException {
    rebuild();
    ready.accept(server.uri());
    while (true) {
      changed.addAll(watcher.awaitChanges());
      rebuild();
    }
  }

  private void rebuild() {
    Problems problems = new Problems();
    Optional<Build> build = Optional.empty();
    try {
      build = builder.rebuild(last, changed, output::replace, problems);
    } catch (RuntimeException e) {
      // A full disk or a held lock must not end the session, and nor must a fault of ours.
      problems.error(
          Location.of("costlab"),
          e instanceof UncheckedIOException
              ? String.valueOf(e.getMessage())
              : "internal failure: " + e);
    }
    List<Problem> all = problems.all();
    all.stream()
        .filter(problem -> problem.isError() || !reported.contains(problem))
        .forEach(log::println);
    reported = all;
    build.ifPresent(
        good -> {
          last = good;
          changed.clear();
          basePath = Recorder.basePath(good.lab().settings().baseUrl());
        });

    server.announce(
        Status.of(basePath, all.stream().filter(Problem::isError).map(Problem::toString).toList()));
    log.println(
        build
            .map(good -> good.describe(output))
            .orElse("The build failed, so the site was not updated."));
  }

  @Override
  public void close() throws IOException {
    try (server) {
      watcher.close();
    }
  }
}
