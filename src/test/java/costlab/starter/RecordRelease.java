package costlab.starter;

import costlab.files.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Adds a release to the fingerprints, given a lab that its {@code init} has just made. */
final class RecordRelease {
  private RecordRelease() {}

  public static void main(String[] args) throws IOException {
    Path file = Path.of("src/main/resources/costlab/built-in", Fingerprints.FILE);
    Files.write(
        file,
        Stream.concat(
                Files.readAllLines(file).stream(), Fingerprints.of(Folder.of(Path.of(args[0]))))
            .distinct()
            .sorted()
            .toList());
  }
}
