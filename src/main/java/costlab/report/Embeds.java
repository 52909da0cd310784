package costlab.report;

/**
 * How many embeddable files a scenario gets. Every format of every part would bloat a large lab.
 */
public enum Embeds {
  NONE,
  /** The iframe page and the answer. */
  BASIC,
  ALL
}
