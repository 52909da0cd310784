package costlab.ranking;

import costlab.formula.Quantity;
import costlab.formula.Sentence;
import costlab.formula.Substitution;
import org.jspecify.annotations.Nullable;

/**
 * Something that readers must know about a row.
 *
 * @param words a few plain words, with no label among their slots
 * @param meaning a sentence or two for the key under the table
 * @param penalty the headline goes to the best row among those with the least
 * @param minor whether it is too common to set a row apart, so that a page leaves it to the data
 * @param caution what goes with the row's figure wherever that is quoted alone
 */
public record TagRule(
    String id,
    Quantity condition,
    Sentence words,
    String meaning,
    int penalty,
    boolean minor,
    @Nullable Sentence caution) {
  /** The row is the headline only where every row that could really be rented is as awkward. */
  public static final int SECOND_CHOICE = 1;

  /** The row keeps its rank, and is the headline only where nothing else is left. */
  public static final int PASSED_OVER = 2;

  public TagRule(String id, Quantity condition, Sentence words, String meaning, int penalty) {
    this(id, condition, words, meaning, penalty, false, null);
  }

  public TagRule withPenalty(int weight) {
    return new TagRule(id, condition, words, meaning, weight, false, caution);
  }

  public TagRule asMinor() {
    return new TagRule(id, condition, words, meaning, 0, true, caution);
  }

  public TagRule withCaution(Sentence said) {
    return new TagRule(id, condition, words, meaning, penalty, minor, said);
  }

  public TagRule under(Substitution change) {
    return new TagRule(
        id,
        change.quantity(condition),
        change.apply(words),
        meaning,
        penalty,
        minor,
        caution == null ? null : change.apply(caution));
  }
}
