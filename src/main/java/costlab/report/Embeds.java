package costlab.report;

import java.util.Locale;

/**
 * How many embeddable files a scenario gets. Every format of every part would bloat a large lab.
 */
public enum Embeds {
  NONE,
  /** The iframe page and the answer. */
  BASIC,
  ALL;

  /** From the word in a file. */
  public static Embeds of(String id) {
    return valueOf(id.toUpperCase(Locale.ROOT));
  }
}
