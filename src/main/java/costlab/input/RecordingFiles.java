package costlab.input;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Notes what is read from a lab, so that {@link RecordedFiles} can give the same answers in the
 * browser. Of a table it keeps only the columns that were asked for. For one thread at a time.
 */
public final class RecordingFiles implements LabFiles {
  private final LabFiles lab;
  private final String prefix;

  /** Packed last, when a table's reader has asked for all its columns. */
  private final Map<String, Supplier<Node>> read;

  public RecordingFiles(LabFiles lab) {
    this(lab, "", new TreeMap<>());
  }

  private RecordingFiles(LabFiles lab, String prefix, Map<String, Supplier<Node>> read) {
    this.lab = lab;
    this.prefix = prefix;
    this.read = read;
  }

  /** Each file or digest by its name. */
  public Map<String, Node> recorded() {
    Map<String, Node> packed = new TreeMap<>();
    read.forEach((name, content) -> packed.put(name, content.get()));
    return packed;
  }

  @Override
  public boolean exists(String path) {
    return lab.exists(path);
  }

  @Override
  public List<String> list(String directory, Problems problems) {
    return lab.list(directory, problems);
  }

  @Override
  public Optional<Node> document(String path, Problems problems) {
    return noted(path, lab.document(path, problems), Function.identity());
  }

  @Override
  public Optional<CsvTable> table(
      String path, List<String> required, DateOrder order, Problems problems) {
    return noted(path, lab.table(path, required, order, problems), PackedTable::pack);
  }

  @Override
  public Optional<Extract> extract(
      String path,
      ToolFormat format,
      Function<String, Optional<String>> models,
      Problems problems) {
    return noted(path, lab.extract(path, format, models, problems), Extract::pack);
  }

  @Override
  public LabFiles defaults() {
    return new RecordingFiles(lab.defaults(), RecordedFiles.DEFAULTS, read);
  }

  @Override
  public <T> Optional<T> digest(
      String name, Packing<T> packing, Function<LabFiles, Optional<T>> reader) {
    return noted(name, reader.apply(lab), packing::pack);
  }

  private <T> Optional<T> noted(String name, Optional<T> content, Function<T, Node> pack) {
    content.ifPresent(value -> read.put(prefix + name, () -> pack.apply(value)));
    return content;
  }
}
