package costlab.files;

import costlab.files.tools.ToolFiles;
import costlab.input.CsvTable;
import costlab.input.DateOrder;
import costlab.input.Extract;
import costlab.input.GpuUse;
import costlab.input.LabFiles;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Problems;
import costlab.input.ToolFormat;
import costlab.input.UsageExport;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A read-only view of a lab, which nothing outside it can be read through. Paths are relative to
 * the lab and have forward slashes.
 */
public interface Folder extends LabFiles {
  /** The file's bytes. One that is missing, too large or outside the lab is an error. */
  Optional<byte[]> read(String path, Problems problems);

  /** The bytes of a file of any size, for the caller to close. */
  default Optional<InputStream> open(String path, Problems problems) {
    return read(path, problems).map(ByteArrayInputStream::new);
  }

  /** The file's text, from UTF-8, UTF-16 or Windows-1252, with every line ending in {@code \n}. */
  default Optional<String> text(String path, Problems problems) {
    Optional<String> text =
        read(path, problems).map(Decoding::decode).map(Decoding::withUnixLineEnds);
    if (text.isPresent() && text.get().indexOf(0) >= 0) {
      problems.error(
          Location.of(path),
          "this is not a text file; save it as UTF-8 text (from a spreadsheet, as CSV). If it is UTF-16 with no byte order mark, \"costlab update\" adds one");
      return Optional.empty();
    }
    return text;
  }

  @Override
  default Optional<Node> document(String path, Problems problems) {
    return Yaml.read(this, path, problems);
  }

  @Override
  default Optional<CsvTable> table(
      String path, List<String> required, DateOrder order, Problems problems) {
    Problems unreadable = new Problems();
    Optional<CsvTable> table =
        text(path, unreadable)
            .flatMap(text -> CsvFile.parse(text, path, required, order, unreadable, problems));
    if (table.isEmpty()) {
      ToolFiles.notATable(this, path)
          .map(List::of)
          .orElseGet(unreadable::all)
          .forEach(problems::add);
    }
    return table;
  }

  @Override
  default Optional<Extract> extract(
      String path,
      ToolFormat format,
      Function<String, Optional<String>> models,
      Problems problems) {
    return ToolFiles.extract(this, path, format, models, problems);
  }

  @Override
  default void usage(UsageExport export, Consumer<GpuUse> sink, Problems problems) {
    ToolFiles.usage(this, export, sink, problems);
  }

  @Override
  default LabFiles defaults() {
    return builtIn();
  }

  static Folder of(Path root) {
    return LabEdit.view(root);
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
