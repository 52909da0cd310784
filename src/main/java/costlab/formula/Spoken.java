package costlab.formula;

import java.util.List;
import java.util.Locale;

/** Words for an id that was given none. */
public final class Spoken {
  private static final List<String> ACRONYMS = List.of("GPU", "API", "MFU", "CUDA", "BF16", "USD");

  private Spoken() {}

  /** "featured GPU" from featured_gpu. */
  public static String words(String id) {
    String words = " " + id.replace('_', ' ');
    for (String acronym : ACRONYMS) {
      words = words.replace(" " + acronym.toLowerCase(Locale.ROOT), " " + acronym);
    }
    return words.substring(1);
  }

  /** With a capital, and without the currency, which its amounts show: "Cost" from cost_usd. */
  public static String heading(String id) {
    String words = words(id.replace("_usd", ""));
    return words.isEmpty() ? words : Character.toUpperCase(words.charAt(0)) + words.substring(1);
  }

  /** For over numbers as they were typed, which show no currency: "Budget (USD)". */
  public static String headingWithCurrency(String key) {
    String id = key.replace('.', '_');
    return heading(id) + (id.contains("_usd") ? " (USD)" : "");
  }
}
