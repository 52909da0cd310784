package costlab.input;

import costlab.platform.Platform;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * All that is taken from another tool's file. Its settings and remarks are published, so they hold
 * numbers and our own words, and never the file's text.
 *
 * @param remarks sentences for the answer, on what the file holds and the estimate leaves out
 * @param unusable by key, why the file's value cannot be used. That is an error only where the
 *     scenario does not state the key. It may quote the file, and is not published
 */
public record Extract(List<Setting> settings, List<String> remarks, Map<String, Problem> unusable) {
  /**
   * One value of the file.
   *
   * @param key what we call it
   * @param origin what the file calls it
   */
  public record Setting(String key, String text, String origin, Location location) {}

  public Optional<Setting> find(String key) {
    return settings.stream().filter(setting -> setting.key().equals(key)).findFirst();
  }

  /** NaN where the file does not give it. */
  public double number(String key) {
    return find(key).map(setting -> Platform.parse(setting.text())).orElse(Double.NaN);
  }

  /** With only the settings of some keys. */
  public Extract only(Predicate<String> isUsed) {
    return new Extract(
        settings.stream().filter(each -> isUsed.test(each.key())).toList(), remarks, unusable);
  }

  public static Packing<Extract> packing(String path) {
    return new Packing<>() {
      @Override
      public Node pack(Extract extract) {
        return extract.pack();
      }

      @Override
      public Extract unpack(Node packed) {
        return Extract.unpack(packed, path);
      }
    };
  }

  Node pack() {
    return Packed.list(
        Packed.list(
            settings,
            each ->
                Packed.list(
                    Packed.of(each.key()),
                    Packed.of(each.text()),
                    Packed.of(each.origin()),
                    Packed.of(each.location().line()))),
        Packed.list(remarks, Packed::of));
  }

  static Extract unpack(Node packed, String path) {
    List<Node> parts = Packed.items(packed);
    return new Extract(
        Packed.items(
            parts.get(0),
            each -> {
              Iterator<Node> cells = Packed.items(each).iterator();
              return new Setting(
                  Packed.text(cells.next()),
                  Packed.text(cells.next()),
                  Packed.text(cells.next()),
                  new Location(path, (int) Packed.number(cells.next())));
            }),
        Packed.items(parts.get(1), Packed::text),
        Map.of());
  }
}
