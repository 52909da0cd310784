package costlab.site.calculator;

import costlab.export.JsonText;
import costlab.input.Node;
import costlab.site.view.SharedFile;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * Turns what pages share into scripts, each named by its content and made once. They are scripts
 * and not JSON because a page opened from disk cannot fetch.
 */
final class DataScripts {
  /** Enough for what many scenarios share; what belongs to one alone soon drops out. */
  private static final int MOST_REMEMBERED = 256;

  private static final int NAME_DIGITS = 16;

  private final Map<Object, SharedFile> recent = new LinkedHashMap<>(16, 0.75f, true);
  private final Map<String, SharedFile> byPath = new ConcurrentHashMap<>();

  /** The script for some content. {@code json} is asked only for content that is new. */
  SharedFile of(Object content, Supplier<@Nullable Object> json) {
    synchronized (recent) {
      SharedFile known = recent.get(content);
      if (known != null) {
        return known;
      }
    }
    SharedFile made = script(JsonText.of(json.get()));
    SharedFile script = byPath.computeIfAbsent(made.path(), unused -> made);
    synchronized (recent) {
      recent.put(content, script);
      if (recent.size() > MOST_REMEMBERED) {
        recent.remove(recent.keySet().iterator().next());
      }
    }
    return script;
  }

  /** The page finds the data under the script's path. */
  static SharedFile script(String json) {
    String path = "assets/data/" + fingerprint(json.getBytes(StandardCharsets.UTF_8)) + ".js";
    return new SharedFile(
        path, "(globalThis.costlabData ??= {})[\"" + path + "\"] = " + json + ";\n");
  }

  /**
   * A set of keys is a list of pairs, since an object would move names such as 2027 to the front.
   */
  static @Nullable Object json(Node node) {
    if (node instanceof Node.Sequence list) {
      return list.items().stream().map(DataScripts::json).toList();
    }
    if (node instanceof Node.Mapping mapping) {
      List<@Nullable Object> pairs = new ArrayList<>();
      mapping
          .entries()
          .forEach(
              (name, entry) -> {
                pairs.add(name);
                pairs.add(json(entry.value()));
              });
      return Map.of("pairs", pairs);
    }
    return node instanceof Node.Scalar scalar ? scalar.text() : null;
  }

  static String fingerprint(byte[] content) {
    return DigestUtils.sha256Hex(content).substring(0, NAME_DIGITS);
  }
}
