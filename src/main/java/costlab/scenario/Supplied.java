package costlab.scenario;

import costlab.input.Extract;
import costlab.input.Names;
import costlab.input.Node;
import costlab.keys.Overrides;
import costlab.report.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A scenario's keys, with those that it leaves out filled in from other tools' files.
 *
 * @param settings by path, as {@code --set} takes it, each key that a file gave
 * @param pointers the paths of the keys that name those files
 * @param caveats lines for the answer
 */
public record Supplied(
    Node.Mapping keys,
    Map<String, Extract.Setting> settings,
    List<String> pointers,
    List<Text> caveats) {

  /** The keys as they are written. */
  public static Supplied none(Node.Mapping keys) {
    return new Supplied(keys, Map.of(), List.of(), List.of());
  }

  /** The value at a path such as "measured.1.file". */
  public Optional<Node> at(String path) {
    Optional<Node> node = Optional.of(keys);
    for (String step : path.split("\\.", -1)) {
      node =
          node.flatMap(
              outer ->
                  outer instanceof Node.Sequence list && step.matches("[0-9]+")
                      ? list.items().stream().skip(Integer.parseInt(step) - 1L).findFirst()
                      : outer instanceof Node.Mapping group ? group.get(step) : Optional.empty());
    }
    return node;
  }

  /**
   * Whether a value was changed, given or taken away since the keys were as in the other. To spell
   * a name in another way is no change.
   */
  public boolean differsAt(String path, Supplied other) {
    return !at(path).map(Supplied::meaning).equals(other.at(path).map(Supplied::meaning));
  }

  private static String meaning(Node value) {
    String text = value.written();
    return text.matches("[A-Za-z].*") ? Names.key(text) : text;
  }

  public Supplied without(String path) {
    Node.Mapping rest = Overrides.set(keys, List.of(), path, new Node.Empty(keys.location()));
    return new Supplied(rest, settings, pointers, caveats);
  }

  /** With a file's value for a key, unless the scenario states its own. */
  public Supplied with(String path, Extract.Setting setting) {
    if (at(path).isPresent()) {
      return this;
    }
    Map<String, Extract.Setting> more = new LinkedHashMap<>(settings);
    more.put(path, setting);
    Node value = new Node.Scalar(setting.text(), setting.location());
    return new Supplied(Overrides.set(keys, List.of(), path, value), more, pointers, caveats);
  }

  /** Notes that the file at a key was read, and passes its remarks on. */
  public Supplied having(String pointer, Extract file) {
    Supplied read =
        new Supplied(
            keys, settings, Stream.concat(pointers.stream(), Stream.of(pointer)).toList(), caveats);
    for (String remark : file.remarks()) {
      read = read.saying(Text.of("{}", remark).decisive());
    }
    return read;
  }

  public Supplied saying(Text caveat) {
    return new Supplied(
        keys, settings, pointers, Stream.concat(caveats.stream(), Stream.of(caveat)).toList());
  }

  /** Keys that come to the same figures with no file beside them. */
  public Node.Mapping standingAlone() {
    Supplied alone = this;
    for (String pointer : pointers) {
      alone = alone.without(pointer);
    }
    return alone.keys;
  }

  /** "lora_r in lora.yml", for a key that a file gave. */
  public Optional<String> origin(String path) {
    return Optional.ofNullable(settings.get(path))
        .map(
            setting -> {
              String file = setting.location().file();
              return setting.location().line() == 0
                  ? setting.origin()
                  : setting.origin() + " in " + file.substring(file.lastIndexOf('/') + 1);
            });
  }
}
