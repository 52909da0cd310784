package costlab.report;

/**
 * Something that readers must know about a row.
 *
 * @param meaning the longer explanation, the same for every tag of this id
 * @param penalty how much it counts against the row for the headline
 * @param minor whether it is too common to set a row apart
 * @param caution what goes with the row's figure wherever that is quoted alone; may be empty
 */
public record Tag(
    String id, String words, String meaning, int penalty, boolean minor, String caution) {
  /** The id of the one doubt on a price that does not count against its row. */
  public static final String UNCONFIRMED = "unconfirmed";

  public static final String NOT_CUDA = "not-cuda";

  public Tag(String id, String words, String meaning, boolean warning) {
    this(id, words, meaning, warning ? 1 : 0, false, "");
  }

  public boolean warning() {
    return penalty > 0;
  }

  /** Whether a figure that rests on its row may not be had. */
  public boolean isDoubt() {
    return warning() || id.equals(UNCONFIRMED);
  }

  /** As it is said away from its row. */
  public String inBrief() {
    return caution.isEmpty() ? words : caution;
  }

  /** Whether its row is not on the same footing as others. */
  public boolean setsApart() {
    return isDoubt() || !caution.isEmpty();
  }
}
