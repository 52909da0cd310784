package costlab.input;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A read-only view of a lab, which nothing outside it can be read through. Paths are relative to
 * the lab and have forward slashes.
 */
public interface Folder {
  /**
   * Whether a file or directory is there. A link that leads outside is, and reading it is an error.
   */
  boolean exists(String path);

  /** The file's bytes. One that is missing, too large or outside the lab is an error. */
  Optional<byte[]> read(String path, Problems problems);

  /**
   * The files under a directory at any depth, sorted, without dot files and editors' backups. A
   * missing directory has none.
   */
  List<String> list(String directory, Problems problems);

  /** The file's text, from UTF-8, UTF-16 or Windows-1252, with every line ending in {@code \n}. */
  default Optional<String> text(String path, Problems problems) {
    Optional<String> text = read(path, problems).map(Text::decode).map(Text::withUnixLineEnds);
    if (text.isPresent() && text.get().indexOf(0) >= 0) {
      problems.error(
          Location.of(path),
          "this is not a text file; save it as UTF-8 text (from a spreadsheet, as CSV)");
      return Optional.empty();
    }
    return text;
  }

  static Folder of(Path root) {
    return new DiskFolder(root);
  }

  /** Files in memory, by path. */
  static Folder of(Map<String, byte[]> files) {
    return new MemoryFolder(files);
  }

  /** The {@code data/} and {@code templates/} that costlab ships with. */
  static Folder builtIn() {
    return BuiltInFolder.INSTANCE;
  }
}
