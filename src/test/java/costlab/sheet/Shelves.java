package costlab.sheet;

import java.util.HashMap;
import java.util.Map;

/** Sheets that a test writes. */
public final class Shelves {
  private Shelves() {}

  /** The sheet "main", with others given as a name and then a text. */
  public static FormulaSheet sheet(String main, String... others) {
    Map<String, String> texts = new HashMap<>(Map.of("main", main));
    for (int i = 0; i < others.length; i += 2) {
      texts.put(others[i], others[i + 1]);
    }
    return new Shelf(texts::get).sheet("main");
  }
}
