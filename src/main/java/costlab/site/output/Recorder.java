package costlab.site.output;

import costlab.page.PagePaths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;

/** Passes files on to a destination, and keeps only what the checks and the manifest need. */
public final class Recorder {

  private final Destination destination;
  private final String basePath;
  private final Map<String, RenderedFile> earlier = new HashMap<>();
  private final Map<String, List<?>> shownByPath = new ConcurrentHashMap<>();

  // Thousands of pages have the same links and anchors, so one copy of each serves them all.
  private final Map<String, Map<String, Optional<InternalLink>>> linksByRoot =
      new ConcurrentHashMap<>();
  private final Map<String, String> anchors = new ConcurrentHashMap<>();

  /** The earlier files are those of the build that a partial rebuild starts from, or none. */
  public Recorder(Destination destination, String baseUrl, List<RenderedFile> earlier) {
    earlier.stream()
        .filter(file -> file.shown() != null)
        .forEach(file -> this.earlier.put(file.path(), file));
    this.destination = destination;
    this.basePath = basePath(baseUrl);
  }

  /** The site's path on its host, such as {@code /lab/}; empty where its address is not known. */
  public static String basePath(String baseUrl) {
    return baseUrl.replaceFirst("^[^/]*//[^/]*", "");
  }

  /** A place for one part of the site, such as a scenario's files. */
  public Recording newPart() {
    return new Recording("", Collections.synchronizedList(new ArrayList<>()));
  }

  /** The files that this job writes. */
  public List<RenderedFile> record(Consumer<SiteFiles> job) {
    Recording part = newPart();
    job.accept(part);
    return part.files();
  }

  private RenderedFile describe(String path, String source, byte[] bytes) {
    Set<String> ids = new LinkedHashSet<>();
    Set<String> hrefs = new LinkedHashSet<>();
    if (RenderedFile.isPage(path)) {
      HtmlScanner.scan(
          bytes, id -> ids.add(anchors.computeIfAbsent(id, first -> first)), hrefs::add);
    }

    List<InternalLink> toCheck = new ArrayList<>();
    String root = PagePaths.rootOf(path);
    Map<String, Optional<InternalLink>> viaRoot =
        linksByRoot.computeIfAbsent(root, unused -> new ConcurrentHashMap<>());
    Function<String, Optional<InternalLink>> follow =
        href -> InternalLink.from(path, withinSite(path, href));
    for (String href : hrefs) {
      Optional<InternalLink> link =
          !root.isEmpty() && href.startsWith(root)
              ? viaRoot.computeIfAbsent(href, follow)
              : follow.apply(href);
      if (link.isPresent() && !(link.get().target().equals(path) && link.get().landsAmong(ids))) {
        toCheck.add(link.get());
      }
    }
    return new RenderedFile(
        path,
        source,
        bytes.length,
        Manifest.checksum(bytes),
        List.copyOf(ids),
        List.copyOf(toCheck),
        shownByPath.get(path));
  }

  /** A host shows the 404 page at any depth, so it alone links from the top of the host. */
  private String withinSite(String page, String href) {
    return page.equals(PagePaths.NOT_FOUND) && href.startsWith(basePath) && !href.startsWith("//")
        ? href.substring(basePath.length())
        : href;
  }

  /** The files of one part of the site. */
  public final class Recording implements SiteFiles {
    private final String source;
    private final List<RenderedFile> files;

    private Recording(String source, List<RenderedFile> files) {
      this.source = source;
      this.files = files;
    }

    @Override
    public void write(String path, byte[] bytes) {
      files.add(describe(path, source, bytes));
      // PathCheck reports the others.
      if (SitePaths.isAllowed(path)) {
        destination.put(path, bytes);
      }
    }

    @Override
    public SiteFiles from(String source) {
      return new Recording(source, files);
    }

    @Override
    public boolean keeps(String path, List<?> shown) {
      RenderedFile before = earlier.get(path);
      if (before != null && shown.equals(before.shown())) {
        return files.add(before);
      }
      shownByPath.put(path, shown);
      return false;
    }

    public List<RenderedFile> files() {
      return List.copyOf(files);
    }
  }
}
