package costlab.input;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The files that a build {@linkplain RecordingFiles recorded}, and no others. */
public record RecordedFiles(Map<String, Node> byName) implements LabFiles {
  /** Starts the name of a built-in file. No path in a lab starts so. */
  static final String DEFAULTS = "/";

  @Override
  public boolean exists(String path) {
    return byName.containsKey(path);
  }

  @Override
  public List<String> list(String directory, Problems problems) {
    return byName.keySet().stream()
        .filter(path -> path.startsWith(directory + "/"))
        .sorted()
        .toList();
  }

  @Override
  public Optional<Node> document(String path, Problems problems) {
    return Optional.of(recorded(path));
  }

  @Override
  public Optional<CsvTable> table(
      String path, List<String> required, DateOrder order, Problems problems) {
    return Optional.of(PackedTable.unpack(recorded(path), path, problems));
  }

  @Override
  public Optional<Extract> extract(
      String path,
      ToolFormat format,
      Function<String, Optional<String>> models,
      Problems problems) {
    return Optional.of(Extract.unpack(recorded(path), path));
  }

  @Override
  public LabFiles defaults() {
    Map<String, Node> builtIn = new HashMap<>();
    byName.forEach(
        (name, content) -> {
          if (name.startsWith(DEFAULTS)) {
            builtIn.put(name.substring(DEFAULTS.length()), content);
          }
        });
    return new RecordedFiles(builtIn);
  }

  @Override
  public <T> Optional<T> digest(
      String name, Packing<T> packing, Function<LabFiles, Optional<T>> reader) {
    return Optional.of(packing.unpack(recorded(name)));
  }

  private Node recorded(String name) {
    Node content = byName.get(name);
    if (content == null) {
      throw new InvalidInputException(
          Location.of(name),
          "this page does not have "
              + Problem.quote(name)
              + "; use \"costlab estimate\" in its lab");
    }
    return content;
  }
}
