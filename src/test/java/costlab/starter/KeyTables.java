package costlab.starter;

import costlab.engine.Kinds;
import costlab.keys.EitherType;
import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.ListType;
import costlab.keys.MapType;
import costlab.keys.Type;
import costlab.lab.SettingKeys;
import costlab.scenario.CommonKeys;
import costlab.scenario.Kind;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes docs/keys.md from the keys' declarations. */
final class KeyTables {
  private static final String INTRODUCTION =
      """
      # Keys

      <!-- Made from the declarations in the code: mvn test -Dtest=GeneratedFilesTest -Drefresh -->

      Every key of `data/lab.yaml` and of each kind of scenario. Any other key is an error. Required keys
      are in **bold**; one inside a set of keys is required only where that set is given.
      [Editors can complete them](install.md#completion-in-editors).

      - Keys are written here as `--set` takes them: `spot.restart_minutes` is `restart_minutes` under
        `spot`, and `items.N.name` is `name` in the Nth of the `items`, counting from 1.
      - Numbers read as people write them: `34B`, `1e9`, `1,000,000`, `35%`, `0.35`.
      - A single value stands for a list of one.
      """;

  private KeyTables() {}

  static String page() {
    StringBuilder page = new StringBuilder(INTRODUCTION);
    page.append(section("lab.yaml", "A lab's settings.", SettingKeys.ALL.keys()));
    page.append(section("Every scenario", "Each kind adds its own keys to these.", CommonKeys.ALL));
    for (Kind kind : Kinds.ALL) {
      String lead = "%s See [`kind: %2$s`](kinds/%2$s.md).".formatted(kind.question(), kind.id());
      page.append(section(kind.id(), lead, kind.keys()));
    }
    return page.toString();
  }

  private static String section(String title, String lead, List<Key<?>> keys) {
    return "\n## "
        + title
        + "\n\n"
        + lead
        + "\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n"
        + rows("", keys).collect(Collectors.joining());
  }

  private static Stream<String> rows(String prefix, List<Key<?>> keys) {
    return keys.stream()
        .flatMap(
            key ->
                Stream.concat(
                    Stream.of(row(prefix, key)), rowsWithin(prefix + key.name(), key.type())));
  }

  private static Stream<String> rowsWithin(String path, Type<?> type) {
    if (type instanceof ListType<?> list) {
      return rowsWithin(path + ".N", list.item());
    }
    if (type instanceof MapType<?> map) {
      return rowsWithin(path + ".NAME", map.value());
    }
    if (type instanceof EitherType either) {
      return rowsWithin(path, either.second());
    }
    return type instanceof GroupType group ? rows(path + ".", group.keys()) : Stream.empty();
  }

  private static String row(String prefix, Key<?> key) {
    String name = code(prefix + key.name());
    String rival = key.isRequired() ? " Give this or " : " Not with ";
    return Stream.of(
            key.isRequired() ? "**" + name + "**" : name,
            plain(key.type().describe().replaceAll("(a set of keys) \\([^)]*\\)", "$1")),
            key.defaultText().isEmpty() ? "" : code(key.defaultText()),
            plain(key.help()) + (key.rival().isEmpty() ? "" : rival + code(key.rival()) + "."))
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }

  private static String code(String text) {
    return "`" + text + "`";
  }

  private static String plain(String text) {
    return text.replaceAll("[|<*$]", "\\\\$0");
  }
}
