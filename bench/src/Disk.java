package bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** Whole folders: listed, measured, copied and deleted. */
final class Disk {
  private Disk() {}

  /** The files under a folder, relative to it and sorted. */
  static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).map(folder::relativize).sorted().toList();
    }
  }

  static long bytes(Path folder) throws IOException {
    return PathUtils.sizeOfDirectory(folder);
  }

  /** Makes the folders above a file, and returns the file. */
  static Path roomFor(Path file) throws IOException {
    Files.createDirectories(file.getParent());
    return file;
  }

  static Path copy(Path from, Path to) throws IOException {
    PathUtils.copyDirectory(from, roomFor(to));
    return to;
  }

  static Path sibling(Path folder, String suffix) {
    return folder.resolveSibling(folder.getFileName() + "-" + suffix);
  }

  static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      PathUtils.deleteDirectory(folder);
    }
  }
}
