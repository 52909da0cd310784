package costlab.site.output;

import costlab.input.Location;
import costlab.input.Problems;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentSkipListMap;

/** Reports where an output folder differs from what a build would write, and writes nothing. */
final class FreshnessCheck implements Destination {
  /** One changed price alters every page, and nobody reads that list. */
  private static final int MOST_NAMED = 20;

  private final OutputFolder folder;
  private final SiteOnDisk disk;
  private final SortedMap<String, String> differences = new ConcurrentSkipListMap<>();

  FreshnessCheck(OutputFolder folder) {
    this.folder = folder;
    this.disk = new SiteOnDisk(folder.root());
  }

  @Override
  public void put(String path, byte[] bytes) {
    try {
      if (!disk.holds(path, bytes)) {
        differences.put(path, disk.isFile(path) ? "is out of date" : "is missing");
      }
    } catch (IOException e) {
      differences.put(path, "cannot be read");
    }
  }

  @Override
  public Changes finish(List<RenderedFile> site, Problems problems) {
    try {
      for (String path : Manifest.read(folder).pathsNotIn(Manifest.of(site))) {
        if (disk.isFile(path)) {
          differences.put(path, "is no longer part of the site");
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    differences.entrySet().stream()
        .limit(MOST_NAMED)
        .forEach(
            file -> problems.error(folder.locate(file.getKey()), "this file " + file.getValue()));
    if (!differences.isEmpty()) {
      problems.error(
          Location.of(folder.name()),
          String.format(
              Locale.ROOT,
              "the site differs from the lab in %,d of its files; run costlab build",
              differences.size()));
    }
    return Changes.NONE;
  }
}
