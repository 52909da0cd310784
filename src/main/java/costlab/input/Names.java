package costlab.input;

import costlab.platform.Platform;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Names as people type them. */
public final class Names {
  private static final Pattern TOTAL = Pattern.compile("(grand|sub)?totals?");

  private Names() {}

  /**
   * What is left of a name without its case, spaces and punctuation, so that {@code h100-sxm} finds
   * {@code H100 SXM}. A point between digits stays: a 1.5B model is not a 15B one.
   */
  public static String key(String typed) {
    String name = Platform.normalize(typed, "NFKC");
    StringBuilder key = new StringBuilder(name.length());
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (Character.isLetterOrDigit(c)
          || c == '+'
          || (c == '.' && isDigit(name, i - 1) && isDigit(name, i + 1))) {
        key.append(Character.toLowerCase(c));
      }
    }
    return key.toString();
  }

  /** In lower case, with an underscore for each run of what is not a letter or a numeral. */
  public static String identifier(String name) {
    StringBuilder id = new StringBuilder();
    name.toLowerCase(Locale.ROOT)
        .codePoints()
        .forEach(c -> id.appendCodePoint(isLetterOrNumeral(c) ? c : '_'));
    return id.toString().replaceAll("_+", "_");
  }

  /** The choice whose id was typed, in any case and with any punctuation. */
  public static <T> T choose(String typed, List<T> choices, Function<T, String> id) {
    String key = key(typed);
    return choices.stream()
        .filter(choice -> key(id.apply(choice)).equals(key))
        .findFirst()
        .orElseThrow(
            () ->
                new UnreadableValueException(
                    typed,
                    "is not known; " + Suggestions.hint(typed, choices.stream().map(id).toList())));
  }

  /** Whether it heads a spreadsheet's row of sums. */
  public static boolean isTotal(String typed) {
    return TOTAL.matcher(key(typed)).matches();
  }

  private static boolean isDigit(String text, int index) {
    return index >= 0 && index < text.length() && Character.isDigit(text.charAt(index));
  }

  private static boolean isLetterOrNumeral(int c) {
    return Character.isLetterOrDigit(c)
        || Character.getType(c) == Character.OTHER_NUMBER
        || Character.getType(c) == Character.LETTER_NUMBER;
  }
}
