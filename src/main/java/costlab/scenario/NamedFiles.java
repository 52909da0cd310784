package costlab.scenario;

import costlab.input.Extract;
import costlab.input.LabFiles;
import costlab.input.Node;
import costlab.input.Problems;
import costlab.input.ToolFormat;
import costlab.keys.Key;
import costlab.keys.NameType;
import costlab.keys.Reading;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Reads the files of other tools that a scenario names, before its keys are read.
 *
 * @param id the scenario's
 */
public record NamedFiles(String id, Context context, LabFiles lab, Problems problems) {
  /** Empty where the key is not given, or where its file has errors, which are recorded. */
  public Optional<Extract> read(Supplied scenario, String pointer, ToolFormat format) {
    return find(lab, scenario, pointer).flatMap(path -> extract(lab, path, format));
  }

  /** The same with only the settings that this scenario uses, so that no other is published. */
  public Optional<Extract> read(
      Supplied scenario, String pointer, ToolFormat format, Predicate<String> isUsed) {
    if (!(scenario.at(pointer).orElse(null) instanceof Node.Scalar named)) {
      return Optional.empty();
    }
    String path = DataTable.path(named.text().strip());
    return lab.digest(
        path + " for " + id,
        Extract.packing(path),
        files ->
            find(files, scenario, pointer)
                .flatMap(found -> extract(files, found, format))
                .map(file -> file.only(isUsed)));
  }

  private Optional<String> find(LabFiles files, Supplied scenario, String pointer) {
    return scenario.at(pointer).orElse(null) instanceof Node.Scalar named
        ? DataTable.find(files, pointer, named.text().strip(), named.location(), problems)
        : Optional.empty();
  }

  private Optional<Extract> extract(LabFiles files, String path, ToolFormat format) {
    return files.extract(path, format, name -> context.find(NameType.MODEL, name), problems);
  }

  /** "measured.1", "measured.2" and so on, for a key that holds a list. */
  public static List<String> items(Supplied scenario, Key<?> list) {
    int size =
        scenario.at(list.name()).orElse(null) instanceof Node.Sequence given
            ? given.items().size()
            : 0;
    return IntStream.rangeClosed(1, size).mapToObj(item -> list.name() + "." + item).toList();
  }

  /** Empty where the key is missing or wrong; the reading of all the keys reports the latter. */
  public <T> Optional<T> value(Supplied scenario, String path, Key<T> key) {
    return scenario
        .at(path)
        .flatMap(node -> key.type().read(node, Reading.of(context, new Problems())));
  }
}
