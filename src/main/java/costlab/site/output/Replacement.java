package costlab.site.output;

import costlab.files.FolderLock;
import costlab.input.Problems;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Replaces the site in an output folder. Files that changed wait in a staging folder inside it
 * until the whole build is known to be good, and only renames and deletions follow, so neither a
 * kill nor a full disk leaves half a file.
 */
final class Replacement implements Destination {
  static final String STAGING = SitePaths.OWN_PREFIX + "staging";

  /** It names the site's domain, so even a manifest that lists it cannot have it deleted. */
  private static final String DOMAIN_FILE = "CNAME";

  private final OutputFolder folder;
  private final boolean folderIsNew;
  private final FolderLock lock;
  private final Manifest last;
  private final Set<String> ours;
  private final SiteOnDisk disk;
  private final Path staging;
  private final Path stagedSite;

  private final Set<String> staged = ConcurrentHashMap.newKeySet();
  private volatile @Nullable IOException failure;

  private Replacement(OutputFolder folder, boolean folderIsNew, FolderLock lock)
      throws IOException {
    this.folder = folder;
    this.folderIsNew = folderIsNew;
    this.lock = lock;
    this.last = Manifest.read(folder);
    this.ours = last.paths();
    this.disk = new SiteOnDisk(folder.root());
    this.staging = folder.root().resolve(STAGING);
    this.stagedSite = staging.resolve("site");
    FileTrees.delete(staging);
    Files.createDirectories(stagedSite);
  }

  static Replacement start(OutputFolder folder) throws IOException {
    boolean isNew = !Files.exists(folder.root());
    FolderLock lock = FolderLock.acquire(Files.createDirectories(folder.root()), "build");
    try {
      return new Replacement(folder, isNew, lock);
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  /** A failure to write waits for {@link #finish}, so that the lab's own problems are all found. */
  @Override
  public void put(String path, byte[] bytes) {
    try {
      if (failure == null && !(ours.contains(path) && disk.holds(path, bytes))) {
        Path parent = SitePaths.resolve(stagedSite, SitePaths.parent(path));
        // Java finds that a folder exists by failing to make it, which is slow.
        if (!Files.isDirectory(parent)) {
          Files.createDirectories(parent);
        }
        Files.write(SitePaths.resolve(stagedSite, path), bytes);
        staged.add(path);
      }
    } catch (IOException e) {
      // A full disk names no file.
      failure =
          e instanceof FileSystemException
              ? e
              : new IOException("could not write " + path + ": " + e.getMessage(), e);
    }
  }

  @Override
  public boolean lastHeld(List<RenderedFile> site) {
    return last.equals(Manifest.of(site));
  }

  @Override
  public Changes finish(List<RenderedFile> site, Problems problems) {
    try {
      IOException failed = failure;
      if (failed != null) {
        throw failed;
      }
      Manifest next = Manifest.of(site);
      List<String> dropped = last.pathsNotIn(next);
      Set<String> stale = stale(dropped, problems);
      reportObstacles(stale, problems);
      if (problems.hasErrors() || (staged.isEmpty() && next.equals(last))) {
        return Changes.NONE;
      }
      swap(next, dropped, stale);
      return new Changes(staged.size(), stale.size());
    } catch (IOException e) {
      throw folder.failure(e);
    }
  }

  /** Of the files that the site no longer has, those that are still as a build wrote them. */
  private Set<String> stale(List<String> dropped, Problems problems) throws IOException {
    Set<String> stale = new HashSet<>();
    for (String path : dropped) {
      if (!path.equalsIgnoreCase(DOMAIN_FILE) && disk.holdsAsWritten(path, last)) {
        stale.add(path);
      } else if (disk.isFile(path)) {
        problems.warning(
            folder.locate(path),
            "this is not part of the site, but may be yours, so it was kept; delete it if it is"
                + " not");
      }
    }
    return stale;
  }

  private void reportObstacles(Set<String> stale, Problems problems) throws IOException {
    // Where the file system ignores case, a renamed page stands in its own way.
    Set<String> leaving = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    leaving.addAll(stale);
    for (String path : staged) {
      Optional<String> occupant = disk.occupant(path);
      if (occupant.isPresent() && !(ours.contains(path) && disk.isFile(path))) {
        List<String> files = disk.filesUnder(occupant.get());
        if (files.isEmpty() || !leaving.containsAll(files)) {
          problems.error(
              folder.locate(occupant.get()),
              (Files.isSymbolicLink(folder.root().resolve(occupant.get()))
                      ? "a build writes through no symbolic link"
                      : "no build wrote this")
                  + ", and the site needs its place; move it away");
        }
      }
    }
  }

  private void swap(Manifest next, List<String> dropped, Set<String> stale) throws IOException {
    Path root = folder.root();
    Path during = last.and(next).writeTo(staging.resolve("during"));
    Path after = next.writeTo(staging.resolve("after"));
    FileTrees.merge(during, root.resolve(Manifest.FILE));
    for (String path : dropped) {
      if (stale.contains(path)) {
        Files.delete(root.resolve(path));
      }
      if (disk.isFolder(SitePaths.parent(path))) {
        FileTrees.prune(root.resolve(SitePaths.parent(path)), root);
      }
    }
    FileTrees.merge(stagedSite, root);
    FileTrees.merge(after, root.resolve(Manifest.FILE));
  }

  @Override
  public void close() {
    try {
      try (lock) {
        FileTrees.delete(staging);
      }
      if (folderIsNew) {
        FileTrees.prune(folder.root(), folder.root().resolve("..").normalize());
      }
    } catch (IOException e) {
      throw folder.failure(e);
    }
  }
}
