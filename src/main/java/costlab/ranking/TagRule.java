package costlab.ranking;

import costlab.formula.Quantity;
import costlab.formula.Sentence;

/**
 * Something that readers must know about a row.
 *
 * @param words a few plain words, with no label among their slots
 * @param meaning a sentence or two for the key under the table
 * @param penalty the headline goes to the best row among those with the least
 * @param minor whether it is too common to set a row apart, so that a page leaves it to the data
 */
public record TagRule(
    String id, Quantity condition, Sentence words, String meaning, int penalty, boolean minor) {
  static final int SECOND_CHOICE = 1;
  static final int PASSED_OVER = 2;

  public TagRule(String id, Quantity condition, Sentence words, String meaning, int penalty) {
    this(id, condition, words, meaning, penalty, false);
  }

  public TagRule asMinor() {
    return new TagRule(id, condition, words, meaning, 0, true);
  }

  /** The row is the headline only where every row that could really be rented is as awkward. */
  public TagRule secondChoice() {
    return new TagRule(id, condition, words, meaning, SECOND_CHOICE);
  }

  /** The row keeps its rank, and is the headline only where nothing else is left. */
  public TagRule passedOver() {
    return new TagRule(id, condition, words, meaning, PASSED_OVER);
  }

  /** The row yields even to one that is passed over. */
  public TagRule firmlyPassedOver() {
    return new TagRule(id, condition, words, meaning, 2 * PASSED_OVER);
  }

  /** The row yields even to one that is firmly passed over. */
  public TagRule lastResort() {
    return new TagRule(id, condition, words, meaning, 4 * PASSED_OVER);
  }
}
