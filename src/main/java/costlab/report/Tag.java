package costlab.report;

/**
 * Something that readers must know about a row.
 *
 * @param meaning the longer explanation, the same for every tag of this id
 * @param penalty how much it counts against the row for the headline
 * @param minor whether it is too common to set a row apart
 */
public record Tag(String id, String words, String meaning, int penalty, boolean minor) {
  public Tag(String id, String words, String meaning, boolean warning) {
    this(id, words, meaning, warning ? 1 : 0, false);
  }

  public boolean warning() {
    return penalty > 0;
  }
}
