package costlab.site.calculator;

import costlab.site.view.SharedFile;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Turns the parts that scenarios share into scripts, each named by its content and made once. They
 * are scripts and not JSON because a page opened from disk cannot fetch.
 */
final class SharedScripts {
  /** Enough for what many scenarios share; what belongs to one alone soon drops out. */
  private static final int MOST_REMEMBERED = 256;

  private static final int NAME_BYTES = 8;

  /** {@code name} is what the script calls its data. */
  record Script(String name, SharedFile file) {}

  /** Comparing two models, or two lists of offers, would take longer than writing them. */
  private record Identity(Object part) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Identity identity && identity.part == part;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(part);
    }
  }

  private final Map<Object, Script> recent = new LinkedHashMap<>(16, 0.75f, true);
  private final Map<String, Script> byName = new ConcurrentHashMap<>();

  /** The script of a part that scenarios share as one object. */
  Script ofSame(Object part, Supplier<Object> tree) {
    return ofEqual(new Identity(part), tree);
  }

  /** The script of a part that each scenario makes for itself. */
  Script ofEqual(Object part, Supplier<Object> tree) {
    synchronized (recent) {
      Script known = recent.get(part);
      if (known != null) {
        return known;
      }
    }
    Script script = script(Trees.json(tree.get()));
    synchronized (recent) {
      recent.put(part, script);
      if (recent.size() > MOST_REMEMBERED) {
        recent.remove(recent.keySet().iterator().next());
      }
    }
    return script;
  }

  private Script script(String json) {
    return byName.computeIfAbsent(
        nameOf(json),
        name ->
            new Script(
                name,
                new SharedFile(
                    "assets/data/" + name + ".js",
                    "(globalThis.costlabData ??= {})[\"" + name + "\"] = " + json + ";\n")));
  }

  private static String nameOf(String json) {
    try {
      byte[] digest =
          MessageDigest.getInstance("SHA-256").digest(json.getBytes(StandardCharsets.UTF_8));
      return HexFormat.of().formatHex(digest, 0, NAME_BYTES);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}
