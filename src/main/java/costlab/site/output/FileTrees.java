package costlab.site.output;

import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;

/** Moves and deletes trees of files, following no symbolic link. */
final class FileTrees {
  private FileTrees() {}

  /**
   * Moves each file into place in one step, so that a reader sees the old one or the new. A folder
   * that is new moves whole.
   */
  static void merge(Path from, Path to) throws IOException {
    if (isFolder(from) && isFolder(to)) {
      for (Path child : children(from)) {
        merge(child, to.resolve(child.getFileName()));
      }
    } else {
      Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  static void delete(Path path) throws IOException {
    if (isFolder(path)) {
      for (Path child : children(path)) {
        delete(child);
      }
    }
    Files.deleteIfExists(path);
  }

  /** Removes this folder and those above it while they are empty, but not {@code keep}. */
  static void prune(Path folder, Path keep) throws IOException {
    try {
      for (Path empty = folder; empty != null && !empty.equals(keep); empty = empty.getParent()) {
        Files.deleteIfExists(empty);
      }
    } catch (DirectoryNotEmptyException e) {
      // This one is in use, and so are those above it.
    }
  }

  private static boolean isFolder(Path path) {
    return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children.toList();
    }
  }
}
