package costlab.site.output;

import costlab.page.PagePaths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Passes files on to a destination, and keeps only what the checks and the manifest need. */
public final class Recorder {

  private final Destination destination;
  private final String basePath;
  private final Map<String, RenderedFile> earlier = new HashMap<>();
  private final Map<String, List<?>> shownByPath = new ConcurrentHashMap<>();

  // Thousands of pages have the same links and anchors, so one copy of each serves them all.
  private final Map<Link, Link> links = new ConcurrentHashMap<>();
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
  public Part newPart() {
    return new Part("", Collections.synchronizedList(new ArrayList<>()));
  }

  /** The files that this job writes. */
  public List<RenderedFile> record(Consumer<SiteFiles> job) {
    Part part = newPart();
    job.accept(part);
    return part.files();
  }

  private RenderedFile describe(String path, String source, byte[] bytes) {
    Set<String> ids = new LinkedHashSet<>();
    Set<String> hrefs = new LinkedHashSet<>();
    if (RenderedFile.isPage(path)) {
      HtmlScanner.scan(bytes, id -> ids.add(shared(anchors, id)), hrefs::add);
    }
    List<String> places = List.copyOf(ids);
    List<Link> toCheck = new ArrayList<>();
    for (String href : hrefs) {
      // A host shows the 404 page at any depth, so it alone links from the top of the host.
      boolean fromRoot =
          path.equals(PagePaths.NOT_FOUND) && href.startsWith(basePath) && !href.startsWith("//");
      Link.from(path, fromRoot ? href.substring(basePath.length()) : href)
          .filter(link -> !(link.target().equals(path) && link.landsAmong(places)))
          .ifPresent(link -> toCheck.add(shared(links, link)));
    }
    return new RenderedFile(
        path,
        source,
        bytes.length,
        Manifest.checksum(bytes),
        places,
        List.copyOf(toCheck),
        shownByPath.get(path));
  }

  private static <T> T shared(Map<T, T> pool, T value) {
    return pool.computeIfAbsent(value, first -> first);
  }

  /** The files of one part of the site. */
  public final class Part implements SiteFiles {
    private final String source;
    private final List<RenderedFile> files;

    private Part(String source, List<RenderedFile> files) {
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
      return new Part(source, files);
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
