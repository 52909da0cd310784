package costlab.importer;

import costlab.files.Folder;
import costlab.files.Yaml;
import costlab.input.CsvTable;
import costlab.input.DateOrder;
import costlab.input.InvalidInputException;
import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Problems;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** A file that the user named for import. It may be anywhere, but is held to the same limits. */
final class ImportedFile {
  private final String name;
  private final byte[] bytes;

  private ImportedFile(String name, byte[] bytes) {
    this.name = name;
    this.bytes = bytes;
  }

  static ImportedFile of(Path file) throws IOException {
    if (!Files.isReadable(file) || Files.isDirectory(file)) {
      throw new InvalidInputException(
          Location.of(file.toString()),
          "no such file, or it cannot be read; download it first, and check its name");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return of(String.valueOf(file.getFileName()), in);
    }
  }

  private static ImportedFile of(String name, InputStream in) throws IOException {
    // One byte over the limit is enough for the reader to refuse it.
    return new ImportedFile(name.replaceAll("[:\\\\]", "_"), in.readNBytes(Limits.FILE_BYTES + 1));
  }

  /** The first CSV file in it if this is a zip archive; otherwise itself. */
  ImportedFile unzipped() {
    if (bytes.length < 4 || bytes[0] != 'P' || bytes[1] != 'K' || bytes[2] != 3) {
      return this;
    }
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
      long unpacked = 0;
      for (ZipEntry entry = zip.getNextEntry();
          entry != null && unpacked <= Limits.FILE_BYTES;
          entry = zip.getNextEntry()) {
        ImportedFile file =
            of(entry.getName().substring(entry.getName().lastIndexOf('/') + 1), zip);
        if (file.name.endsWith(".csv")) {
          return file;
        }
        unpacked += file.bytes.length;
      }
    } catch (IOException | IllegalArgumentException e) {
      throw new InvalidInputException(
          Location.of(name), "this archive is damaged; download it again");
    }
    throw new InvalidInputException(
        Location.of(name), "no .csv file was found in this archive; name the catalog's own file");
  }

  String name() {
    return name;
  }

  /** The name without its extension, or the "(1)" that a browser gives a second download. */
  String stem() {
    return name.replaceFirst("( ?\\(\\d+\\))?\\.[^.]*$", "");
  }

  /** The file as a table. Problems with its rows go to {@code rowProblems}. */
  CsvTable table(List<String> columns, Problems rowProblems) {
    return folder()
        .table(name, columns, DateOrder.UNSTATED, rowProblems)
        .orElseThrow(() -> new InvalidInputException(rowProblems.all()));
  }

  /** The day that the user states, or else that on which the file was last written, in UTC. */
  static LocalDate dateOf(Path file, Optional<LocalDate> stated) throws IOException {
    return stated.orElse(
        LocalDate.ofInstant(Files.getLastModifiedTime(file).toInstant(), ZoneOffset.UTC));
  }

  String text() {
    Problems problems = new Problems();
    Optional<String> text = folder().text(name, problems);
    problems.throwIfErrors();
    return text.orElseThrow();
  }

  JsonObject json() {
    Problems problems = new Problems();
    Optional<Node> root = Yaml.readJson(folder(), name, problems);
    problems.throwIfErrors();
    return JsonObject.of(root.orElseThrow());
  }

  private Folder folder() {
    return Folder.of(Map.of(name, bytes));
  }
}
