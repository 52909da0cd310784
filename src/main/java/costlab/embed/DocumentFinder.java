package costlab.embed;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import costlab.files.LabPaths;
import costlab.input.Location;
import costlab.input.Problems;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds the documents among some files and folders. */
final class DocumentFinder {
  private DocumentFinder() {}

  /** In order of name, and each file once however it was reached. */
  static List<Path> find(List<Path> places, Problems problems) throws IOException {
    List<Path> found = new ArrayList<>();
    for (Path place : places) {
      Location location = Location.of(nameOf(place));
      if (Files.isDirectory(place)) {
        search(place, found);
      } else if (!Files.isRegularFile(place)) {
        problems.error(location, "there is no such file or folder; check the path");
      } else if (Dialect.ofFile(place.toString()).isEmpty()) {
        problems.error(
            location, "blocks cannot go in this kind of file; name a .md, .mdx or .adoc file");
      } else {
        found.add(place);
      }
    }
    Map<Path, Path> byRealPath = new TreeMap<>();
    for (Path file : found) {
      byRealPath.putIfAbsent(file.toRealPath(), file);
    }
    return List.copyOf(byRealPath.values());
  }

  /** As messages give it. */
  static String nameOf(Path file) {
    return LabPaths.slashed(file).replaceFirst("^\\./", "");
  }

  /** Links are not followed: one from a stranger's pull request could lead anywhere. */
  private static void search(Path folder, List<Path> found) throws IOException {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        String name = String.valueOf(entry.getFileName());
        boolean foreign = name.startsWith(".") || name.equals("node_modules");
        if (Files.isDirectory(entry, NOFOLLOW_LINKS) && !foreign) {
          search(entry, found);
        } else if (Files.isRegularFile(entry, NOFOLLOW_LINKS) && Dialect.ofFile(name).isPresent()) {
          found.add(entry);
        }
      }
    }
  }
}
