package costlab.sheet;

import costlab.platform.Platform;
import costlab.sheet.SheetMistake.SheetLine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Loads sheets by name, each once and only when it is asked for. */
final class Shelf {
  static final Shelf BUILT_IN = new Shelf(Platform::sheet);

  private final Function<String, @Nullable String> texts;
  private final Map<String, Scope> loaded = new HashMap<>();
  private final List<String> loading = new ArrayList<>();

  Shelf(Function<String, @Nullable String> texts) {
    this.texts = texts;
  }

  FormulaSheet sheet(String name) {
    return new FormulaSheet(scope(name, new SheetLine(name, 1)), List.of());
  }

  synchronized Scope scope(String name, SheetLine usedAt) {
    Scope scope = loaded.get(name);
    if (scope != null) {
      return scope;
    }
    if (loading.contains(name)) {
      throw usedAt.mistake("sheets use each other: " + String.join(" → ", loading) + " → " + name);
    }
    String text = texts.apply(name);
    if (text == null) {
      throw usedAt.mistake("there is no sheet " + name);
    }
    loading.add(name);
    try {
      scope = Scope.of(name, text, this);
    } finally {
      loading.remove(name);
    }
    loaded.put(name, scope);
    return scope;
  }
}
