package costlab.formula;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Inputs that several evaluations follow, as the tries of a search follow the offer in hand. Each
 * is told only of those that changed, so it keeps the inputs that are its own, and most steps.
 */
public final class SharedInputs {
  /** An evaluation, and the inputs that have changed since it was last asked for. */
  public final class Follower {
    private final Evaluation evaluation;
    private final int[] changed = new int[words];
    private final @Nullable Follower older = newest;

    private Follower(Evaluation evaluation) {
      this.evaluation = evaluation;
      newest = this;
    }

    /** Up to date with the shared inputs. */
    public Evaluation evaluation() {
      for (int word = 0; word < changed.length; word++) {
        for (int bits = changed[word]; bits != 0; bits &= bits - 1) {
          int slot = word << 5 | Integer.numberOfTrailingZeros(bits);
          evaluation.put(slot, current[slot]);
        }
        changed[word] = 0;
      }
      return evaluation;
    }

    public Follower copy() {
      return new Follower(evaluation().copy());
    }
  }

  private final Worksheet worksheet;
  private final int words;
  private final double[] current;
  private final double[] next;
  private @Nullable Follower newest;
  private final Follower first;

  public SharedInputs(Worksheet worksheet) {
    this.worksheet = worksheet;
    words = worksheet.firstStep() / Integer.SIZE + 1;
    current = new double[worksheet.firstStep()];
    Arrays.fill(current, Double.NaN);
    next = new double[current.length];
    first = new Follower(worksheet.evaluate());
  }

  /** The follower that all others are copies of. */
  public Follower first() {
    return first;
  }

  /** Changes to the inputs of an evaluation, overridden by these facts in order. */
  public void changeTo(Evaluation base, List<Facts> overrides) {
    base.copyInputsTo(next);
    for (Facts facts : overrides) {
      facts.putInto(next, worksheet);
    }
    int[] changed = new int[words];
    for (int slot = Worksheet.FIRST_INPUT; slot < next.length; slot++) {
      if (Evaluation.differ(current[slot], next[slot])) {
        current[slot] = next[slot];
        changed[slot >> 5] |= 1 << slot;
      }
    }
    for (int word = 0; word < words; word++) {
      for (Follower each = newest; each != null && changed[word] != 0; each = each.older) {
        each.changed[word] |= changed[word];
      }
    }
  }
}
