package costlab.export;

import java.util.ArrayList;
import java.util.List;

/** Breaks text between words to fit a terminal. */
final class Wrap {
  private Wrap() {}

  /** The first line follows the lead, and the others line up under it. */
  static String hanging(String lead, String text) {
    return lead
        + String.join(
            "\n" + " ".repeat(lead.length()), lines(text, Terminal.WIDTH - lead.length()));
  }

  /** At least one line. A word that is too long keeps a line to itself, so addresses stay whole. */
  static List<String> lines(String text, int limit) {
    List<String> lines = new ArrayList<>();
    String line = "";
    for (String word : Inline.oneLine(text).strip().split(" ", -1)) {
      if (word.isEmpty()) {
        continue;
      }
      if (line.isEmpty()) {
        line = word;
      } else if (width(line) + 1 + width(word) <= limit) {
        line += " " + word;
      } else {
        lines.add(line);
        line = word;
      }
    }
    lines.add(line);
    return lines;
  }

  /** The columns that a terminal gives this text. */
  static int width(String text) {
    int width = 0;
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      width += width(text.codePointAt(i));
    }
    return width;
  }

  private static int width(int codePoint) {
    if (codePoint < 0x300) {
      return 1;
    }
    if (Character.getType(codePoint) == Character.NON_SPACING_MARK) {
      return 0;
    }
    return switch (Character.UnicodeScript.of(codePoint)) {
      case HAN, HIRAGANA, KATAKANA, HANGUL -> 2;
      default -> 1;
    };
  }
}
