package costlab.serve;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** The files that a request may reach: those in the site, with no dot file or link on the way. */
final class ServedFolder {
  private final Path root;

  /** Takes the folder's real path. */
  ServedFolder(Path root) {
    this.root = root;
  }

  /** The file at a decoded path with no leading slash. */
  Optional<byte[]> read(String path) {
    if (Stream.of(path.split("[/\\\\]", -1))
        .anyMatch(name -> name.isEmpty() || name.startsWith("."))) {
      return Optional.empty();
    }
    try {
      Path file = root.resolve(path);
      return file.startsWith(root) && file.toRealPath().equals(file) && Files.isRegularFile(file)
          ? Optional.of(Files.readAllBytes(file))
          : Optional.empty();
    } catch (IOException | InvalidPathException e) {
      return Optional.empty();
    }
  }
}
