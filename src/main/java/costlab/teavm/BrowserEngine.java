package costlab.teavm;

import costlab.calculator.Change;
import costlab.calculator.LiveScenario;
import costlab.calculator.PublishedLab;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Packed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSObjects;

/** What the page's script calls. It holds one lab and one scenario. */
public final class BrowserEngine {
  private static @Nullable PublishedLab lab;
  private static @Nullable LiveScenario scenario;

  private BrowserEngine() {}

  @JSExport
  public static void openLab(JSObject packed) {
    lab = PublishedLab.unpack(node(packed));
  }

  @JSExport
  public static void openScenario(String id, JSObject scenarios, JSArray<JSObject> files) {
    Map<String, Node> byName = new HashMap<>();
    for (int i = 0; i < files.getLength(); i++) {
      byName.putAll(Packed.entries(node(files.get(i)), Function.identity()));
    }
    scenario =
        Objects.requireNonNull(lab)
            .open(id, Packed.entries(node(scenarios), Function.identity()), byName);
  }

  /** {@code changes} has a key, its text, the next key, and so on. */
  @JSExport
  public static String redraw(String[] changes, boolean showsAllRows, String root) {
    return Objects.requireNonNull(scenario).redraw(changes(changes), showsAllRows, root);
  }

  @JSExport
  public static String file(String[] changes, String name) {
    return Objects.requireNonNull(scenario).file(changes(changes), name);
  }

  @JSExport
  public static boolean isLeap(String from, String to) {
    return Change.isLeap(from, to);
  }

  private static List<Change> changes(String[] pairs) {
    List<Change> changes = new ArrayList<>();
    for (int i = 0; i < pairs.length; i += 2) {
      changes.add(new Change(pairs[i], pairs[i + 1]));
    }
    return changes;
  }

  /** The inverse of {@code costlab.site.calculator.DataScripts.json}. */
  private static Node node(@Nullable JSObject json) {
    if (json == null) {
      return new Node.Empty(Location.of(""));
    }
    if (JSObjects.typeOf(json).equals("string")) {
      return Packed.of(text(json));
    }
    boolean isList = JSArray.isArray(json);
    JSArray<JSObject> parts = partsOf(json);
    List<Node> items = new ArrayList<>();
    Map<String, Node> entries = new LinkedHashMap<>();
    for (int i = 0; i < parts.getLength(); i++) {
      if (isList) {
        items.add(node(parts.get(i)));
      } else if (i % 2 == 1) {
        entries.put(text(parts.get(i - 1)), node(parts.get(i)));
      }
    }
    return isList ? Packed.list(items, Function.identity()) : Packed.map(entries);
  }

  @JSBody(params = "json", script = "return json;")
  private static native String text(JSObject json);

  @JSBody(params = "json", script = "return json.pairs || json;")
  private static native JSArray<JSObject> partsOf(JSObject json);
}
