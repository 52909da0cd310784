package costlab.review;

import costlab.files.Folder;
import costlab.input.Problems;
import costlab.lab.Lab;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A file of the lab, other than a scenario, that is not what it was. */
record FileChange(String path, ChangeStatus status) {
  private static final long FNV_PRIME = 0x100000001b3L;

  static final String DATA = "data";
  static final String CONTENT = "content";
  static final List<String> FOLDERS = List.of(CONTENT, "templates", DATA);

  static List<FileChange> between(Folder before, Folder after, Stream<String> elsewhere) {
    Set<String> paths = new LinkedHashSet<>();
    for (String folder : FOLDERS) {
      Stream.of(before, after)
          .flatMap(lab -> lab.list(folder, new Problems()).stream())
          .filter(path -> !Lab.isScenarioFile(path))
          .sorted()
          .forEach(paths::add);
    }
    elsewhere.sorted().forEach(paths::add);
    return paths.stream()
        .filter(path -> !content(before, path).equals(content(after, path)))
        .map(
            path ->
                new FileChange(
                    path, ChangeStatus.of(before.exists(path), after.exists(path), true)))
        .toList();
  }

  /** Whether a scenario or the catalog may read it. */
  boolean isData() {
    return isIn(DATA) || FOLDERS.stream().noneMatch(this::isIn);
  }

  boolean isIn(String folder) {
    return path.startsWith(folder + "/");
  }

  /** Git may change line endings as it checks a file out, and they change nothing in a site. */
  private static Optional<Long> content(Folder folder, String path) {
    return folder.open(path, new Problems()).map(FileChange::checksum);
  }

  /** An export may be larger than the heap. */
  private static long checksum(InputStream file) {
    try (file) {
      long sum = 1;
      byte[] buffer = new byte[8192];
      for (int read = file.read(buffer); read >= 0; read = file.read(buffer)) {
        for (int i = 0; i < read; i++) {
          sum = buffer[i] == '\r' ? sum : (sum ^ buffer[i]) * FNV_PRIME;
        }
      }
      return sum;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
