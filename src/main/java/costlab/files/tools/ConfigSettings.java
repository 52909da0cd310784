package costlab.files.tools;

import costlab.input.Extract;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Packed;
import costlab.input.Problem;
import costlab.input.Severity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A trainer's config, and the scenario's keys as they are taken from it. */
final class ConfigSettings {
  /** A setting that has a value. The items of a list are joined by commas. */
  record Found(String name, String text, Location location) {
    boolean has(String regex) {
      return Pattern.compile(regex, Pattern.CASE_INSENSITIVE).matcher(text).find();
    }

    boolean isOn() {
      return !has("^(false|no|off|none|0|-1|)$");
    }
  }

  private final Node.Mapping file;
  private final String trainer;
  private final Map<String, Extract.Setting> taken = new LinkedHashMap<>();
  private final Map<String, Problem> unusable = new LinkedHashMap<>();
  private final Set<String> notModelled = new LinkedHashSet<>();
  private final List<String> remarks = new ArrayList<>();

  ConfigSettings(Node.Mapping file, String trainer) {
    this.file = file;
    this.trainer = trainer;
  }

  /** The first of these that has a value. A point leads into a group: "fsdp_config.version". */
  Optional<Found> find(String... names) {
    return Arrays.stream(names).flatMap(name -> find(file, name).stream()).findFirst();
  }

  static Optional<Found> find(Node root, String name) {
    Optional<Node> node = Optional.of(root);
    for (String step : name.split("\\.", -1)) {
      node =
          node.flatMap(at -> at instanceof Node.Mapping group ? group.get(step) : Optional.empty());
    }
    return node.map(value -> new Found(name, text(value), value.location()));
  }

  /** Whether a setting is written with no value, which overrides the trainer's default. */
  boolean isNull(String name) {
    return file.entries().containsKey(name) && find(name).isEmpty();
  }

  /** A setting whose value has this pattern in it. */
  Optional<Found> having(String name, String regex) {
    return find(name).filter(found -> found.has(regex));
  }

  /** The first of these that is switched on. */
  Optional<Found> on(String... names) {
    return Arrays.stream(names)
        .flatMap(name -> find(name).stream())
        .filter(Found::isOn)
        .findFirst();
  }

  /** The first value that a key is given stands, here and in the methods below. */
  void take(String key, String value, Found from) {
    put(new Extract.Setting(key, value, from.name(), from.location()));
  }

  void take(String key, String value, Optional<Found> from) {
    from.ifPresent(found -> take(key, value, found));
  }

  /** What the trainer does where its config is silent. */
  void byDefault(String key, String value) {
    put(
        new Extract.Setting(
            key, value, trainer + "'s default", Location.of(file.location().file())));
  }

  void number(String key, String... names) {
    Found found = find(names).orElse(null);
    if (found == null) {
      return;
    }
    double number = ToolFiles.number(found.text().replace("_", ""));
    if (number > 0) {
      take(key, Packed.text(Packed.of(number)), found);
    } else {
      refuse(
          key, found, "is not a number above 0; correct it, or state " + key + " in the scenario");
    }
  }

  void flag(String key, String ifOn, String ifOff, String... names) {
    find(names).ifPresent(found -> take(key, found.isOn() ? ifOn : ifOff, found));
  }

  void refuse(String key, Found found, String why) {
    if (!taken.containsKey(key)) {
      unusable.putIfAbsent(
          key,
          new Problem(
              Severity.ERROR,
              found.location(),
              found.name() + " " + Problem.quote(found.text()) + " " + why));
    }
  }

  boolean is(String key, String value) {
    Extract.Setting setting = taken.get(key);
    return setting != null && setting.text().equals(value);
  }

  /**
   * @param what in our words, since it is published
   */
  void notModelled(String what, Optional<Found> setting) {
    setting.ifPresent(found -> notModelled.add(what + " (" + found.name() + ")"));
  }

  void remark(String sentence) {
    remarks.add(sentence);
  }

  Extract extract() {
    List<String> all = new ArrayList<>(remarks);
    if (!notModelled.isEmpty()) {
      all.add(
          "The config has settings that change the cost and are not modelled: "
              + String.join("; ", notModelled)
              + ". A pilot run would measure their effect.");
    }
    return new Extract(List.copyOf(taken.values()), all, unusable);
  }

  private void put(Extract.Setting setting) {
    if (!unusable.containsKey(setting.key())) {
      taken.putIfAbsent(setting.key(), setting);
    }
  }

  private static String text(Node node) {
    if (node instanceof Node.Sequence list) {
      return list.items().stream().map(ConfigSettings::text).collect(Collectors.joining(","));
    }
    if (node instanceof Node.Mapping group) {
      return String.join(",", group.entries().keySet());
    }
    return node instanceof Node.Scalar scalar ? scalar.text().strip() : "";
  }
}
