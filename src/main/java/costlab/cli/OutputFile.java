package costlab.cli;

import costlab.files.Folder;
import costlab.input.Problems;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Where a report is written, which must not be a file that it was made from. */
final class OutputFile {
  private final Path path;
  private final Set<Path> read = ConcurrentHashMap.newKeySet();

  OutputFile(Path path) {
    this.path = path;
  }

  /** A folder that notes each file read through it. */
  Folder watching(Path root) {
    Folder folder = Folder.of(root);
    return new Folder() {
      @Override
      public boolean exists(String name) {
        return folder.exists(name);
      }

      @Override
      public List<String> list(String directory, Problems problems) {
        return folder.list(directory, problems);
      }

      @Override
      public Optional<byte[]> read(String name, Problems problems) {
        return noted(name, folder.read(name, problems));
      }

      @Override
      public Optional<InputStream> open(String name, Problems problems) {
        return noted(name, folder.open(name, problems));
      }

      private <T> Optional<T> noted(String name, Optional<T> found) {
        found.ifPresent(unused -> read.add(root.resolve(name)));
        return found;
      }
    };
  }

  /** Whether it has been read, or lies among the lab's scenarios. */
  boolean isAnInput(@Nullable Path lab) throws IOException {
    if (!Files.isRegularFile(path)) {
      return false;
    }
    for (Path input : read) {
      if (Files.exists(input) && Files.isSameFile(path, input)) {
        return true;
      }
    }
    return lab != null && path.toRealPath().startsWith(lab.toRealPath().resolve("data/scenarios"));
  }

  void write(byte[] bytes) throws IOException {
    try {
      Files.write(path, bytes);
    } catch (NoSuchFileException e) {
      throw new IOException("could not write " + path + ": its folder does not exist", e);
    } catch (IOException e) {
      String why = e instanceof FileSystemException failure ? failure.getReason() : e.getMessage();
      throw new IOException(
          "could not write " + path + ": " + Objects.toString(why, "permission denied"), e);
    }
  }
}
