package costlab.site.output;

import costlab.input.InvalidInputException;
import costlab.input.Location;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32C;

/**
 * The files that a build wrote, each with a checksum. While a site is being replaced it lists both
 * the old and the new version of a file, so that the next build knows either for its own.
 */
record Manifest(Set<WrittenFile> entries) {
  static final String FILE = SitePaths.OWN_PREFIX + "manifest";

  private static final String HEADER = "costlab manifest 1";
  private static final int DIGITS = 16;
  private static final Pattern LINE =
      Pattern.compile("[0-9a-f]{" + DIGITS + "} .+", Pattern.DOTALL);

  record WrittenFile(String path, long checksum) {}

  static Manifest of(List<RenderedFile> site) {
    return new Manifest(
        site.stream()
            .map(file -> new WrittenFile(file.path(), file.checksum()))
            .collect(Collectors.toSet()));
  }

  /**
   * Length and CRC-32C. It tells our file from another of its name; equality is judged by bytes.
   */
  static long checksum(byte[] bytes) {
    CRC32C crc = new CRC32C();
    crc.update(bytes);
    return ((long) bytes.length << 32) | crc.getValue();
  }

  /**
   * The folder's manifest, empty if it has none. Anyone may have edited it, so none of it is
   * trusted.
   */
  static Manifest read(OutputFolder folder) throws IOException {
    Path file = folder.root().resolve(FILE);
    if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      return new Manifest(Set.of());
    }
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
        || Files.size(file) > SiteOnDisk.LARGEST_FILE) {
      throw damaged(folder, 0);
    }
    List<String> lines =
        new String(Files.readAllBytes(file), StandardCharsets.UTF_8).lines().toList();
    if (lines.isEmpty() || !lines.get(0).equals(HEADER)) {
      throw damaged(folder, 1);
    }
    Set<WrittenFile> entries = new HashSet<>();
    for (int i = 1; i < lines.size(); i++) {
      String line = lines.get(i);
      if (!LINE.matcher(line).matches() || !SitePaths.isAllowed(line.substring(DIGITS + 1))) {
        throw damaged(folder, i + 1);
      }
      entries.add(
          new WrittenFile(
              line.substring(DIGITS + 1), HexFormat.fromHexDigitsToLong(line, 0, DIGITS)));
    }
    return new Manifest(entries);
  }

  Set<String> paths() {
    return entries.stream().map(WrittenFile::path).collect(Collectors.toSet());
  }

  /** The paths that this lists and the other does not, sorted. */
  List<String> pathsNotIn(Manifest other) {
    Set<String> kept = other.paths();
    return paths().stream().filter(path -> !kept.contains(path)).sorted().toList();
  }

  boolean lists(String path, byte[] bytes) {
    return entries.contains(new WrittenFile(path, checksum(bytes)));
  }

  Manifest and(Manifest other) {
    Set<WrittenFile> both = new HashSet<>(entries);
    both.addAll(other.entries);
    return new Manifest(both);
  }

  Path writeTo(Path file) throws IOException {
    StringBuilder text = new StringBuilder(HEADER).append('\n');
    entries.stream()
        .sorted(Comparator.comparing(WrittenFile::path).thenComparingLong(WrittenFile::checksum))
        .forEachOrdered(
            entry ->
                text.append(HexFormat.of().toHexDigits(entry.checksum()))
                    .append(' ')
                    .append(entry.path())
                    .append('\n'));
    return Files.writeString(file, text);
  }

  private static InvalidInputException damaged(OutputFolder folder, int line) {
    return new InvalidInputException(
        new Location(folder.locate(FILE).file(), line),
        "this is not what a build wrote, so it cannot tell which files are its own; "
            + (line > 1 ? "remove this line, or " : "")
            + "empty the output folder and build again");
  }
}
