package costlab;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Folders on disk, as tests compare them. */
public final class Trees {
  private Trees() {}

  /** Every file under a folder, by relative path, with its text. Links are not followed. */
  public static SortedMap<String, String> read(Path root) throws IOException {
    SortedMap<String, String> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(root)) {
      for (Path file :
          all.filter(path -> Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)).toList()) {
        files.put(
            root.relativize(file).toString().replace('\\', '/'),
            new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
      }
    }
    return files;
  }

  /** The paths that only one of two trees has, or that differ between them. */
  public static List<String> differences(Map<String, String> one, Map<String, String> two) {
    return Stream.concat(one.keySet().stream(), two.keySet().stream())
        .distinct()
        .filter(path -> !Objects.equals(one.get(path), two.get(path)))
        .sorted()
        .toList();
  }

  /** Writes a file, and the folders above it. */
  public static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
