package costlab.embed;

import costlab.input.Location;
import costlab.input.Problems;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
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
    return file.toString()
        .replace(file.getFileSystem().getSeparator(), "/")
        .replaceFirst("^\\./", "");
  }

  /** Links are not followed: one from a stranger's pull request could lead anywhere. */
  private static void search(Path folder, List<Path> found) throws IOException {
    Path start = folder.toRealPath();
    Files.walkFileTree(
        start,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
            String name = String.valueOf(directory.getFileName());
            boolean foreign = name.startsWith(".") || name.equals("node_modules");
            return foreign && !directory.equals(start)
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && Dialect.ofFile(file.toString()).isPresent()) {
              found.add(folder.resolve(start.relativize(file)));
            }
            return FileVisitResult.CONTINUE;
          }
        });
  }
}
