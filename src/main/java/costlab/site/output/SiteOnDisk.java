package costlab.site.output;

import costlab.files.LabPaths;
import costlab.input.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Looks at what an output folder holds, through no symbolic link. Safe on many threads. */
final class SiteOnDisk {
  /** Above anything that a build writes, so a larger file is someone else's and is not read. */
  static final long LARGEST_FILE = 4L * Limits.FILE_BYTES;

  private final Path root;
  private final Map<String, Boolean> folders = new ConcurrentHashMap<>();

  SiteOnDisk(Path root) {
    this.root = root;
  }

  /** Whether a regular file at this path has exactly these bytes. */
  boolean holds(String path, byte[] bytes) throws IOException {
    return attributes(path)
            .filter(file -> file.isRegularFile() && file.size() == bytes.length)
            .isPresent()
        && Arrays.equals(Files.readAllBytes(root.resolve(path)), bytes);
  }

  /** Whether a regular file at this path is still as the manifest says a build wrote it. */
  boolean holdsAsWritten(String path, Manifest manifest) throws IOException {
    return attributes(path)
            .filter(file -> file.isRegularFile() && file.size() <= LARGEST_FILE)
            .isPresent()
        && manifest.lists(path, Files.readAllBytes(root.resolve(path)));
  }

  boolean isFile(String path) throws IOException {
    return attributes(path).filter(BasicFileAttributes::isRegularFile).isPresent();
  }

  /** Whether this is a real folder, and so is each one above it. The answer is remembered. */
  boolean isFolder(String path) throws IOException {
    Boolean known = folders.get(path);
    if (known == null) {
      known =
          path.isEmpty() || attributes(path).filter(BasicFileAttributes::isDirectory).isPresent();
      folders.put(path, known);
    }
    return known;
  }

  /** What stands where a file would go: anything at its path, or what is not a folder above it. */
  Optional<String> occupant(String path) throws IOException {
    String parent = SitePaths.parent(path);
    return isFolder(parent) ? attributes(path).map(found -> path) : occupant(parent);
  }

  /** Everything but folders at or under this path. */
  List<String> filesUnder(String path) throws IOException {
    try (Stream<Path> all = Files.walk(root.resolve(path))) {
      return all.filter(file -> !Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS))
          .map(file -> LabPaths.slashed(root.relativize(file)))
          .toList();
    }
  }

  private Optional<BasicFileAttributes> attributes(String path) throws IOException {
    if (!isFolder(SitePaths.parent(path))) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          Files.readAttributes(
              SitePaths.resolve(root, path), BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }
}
