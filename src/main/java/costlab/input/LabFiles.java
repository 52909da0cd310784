package costlab.input;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A lab's files, parsed. It is all that working a scenario out knows of them: a build answers from
 * a folder, and the browser from what the build {@linkplain RecordingFiles recorded}. Paths are
 * relative to the lab and have forward slashes.
 */
public interface LabFiles {
  /**
   * Whether a file or directory is there. A link that leads outside is, and reading it is an error.
   */
  boolean exists(String path);

  /**
   * The files under a directory at any depth, sorted, without dot files and editors' backups. A
   * missing directory has none.
   */
  List<String> list(String directory, Problems problems);

  /** A YAML or JSON file. Empty where it cannot be read, and an error says why. */
  Optional<Node> document(String path, Problems problems);

  /**
   * Empty where the table cannot be split or lacks a required column. Its rows record their
   * problems in {@code problems} too.
   *
   * @param order for dates such as 03/04/2026, where the file's other dates do not settle it
   */
  Optional<CsvTable> table(String path, List<String> required, DateOrder order, Problems problems);

  /**
   * What an estimate uses of another tool's file. Empty where it cannot be read, and an error says
   * why.
   *
   * @param models finds a name in the catalog
   */
  Optional<Extract> extract(
      String path, ToolFormat format, Function<String, Optional<String>> models, Problems problems);

  /**
   * Streams an export. What is wrong with it is recorded. An export is private, so only a {@link
   * #digest} may read one.
   */
  default void usage(UsageExport export, Consumer<GpuUse> sink, Problems problems) {
    throw new IllegalStateException("only a digest may read " + export.path());
  }

  /** What costlab ships with, for a file that a lab need not have. */
  LabFiles defaults();

  /**
   * What a reader makes of files that are too long or too private to publish. Only that reaches the
   * browser, where the reader is not run.
   *
   * @param name differs wherever the result could
   */
  default <T> Optional<T> digest(
      String name, Packing<T> packing, Function<LabFiles, Optional<T>> reader) {
    return reader.apply(this);
  }
}
