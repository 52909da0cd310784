package costlab.ranking;

import costlab.formula.SharedInputs.Follower;
import org.jspecify.annotations.Nullable;

/**
 * An evaluation for each try of a search, in a tree by the values tried. It differs less from the
 * same try on the last offer than from the one before it: often only in its price.
 */
final class Tries {
  private double value;
  private @Nullable Tries sibling;
  private @Nullable Tries firstChild;
  private @Nullable Follower evaluation;

  /** The one for these values, which starts as a copy of {@code like}. */
  Follower at(double[] values, Follower like) {
    Tries node = this;
    for (double next : values) {
      node = node.child(next);
    }
    if (node.evaluation == null) {
      node.evaluation = like.copy();
    }
    return node.evaluation;
  }

  private Tries child(double wanted) {
    Tries child = firstChild;
    while (child != null && Double.compare(child.value, wanted) != 0) {
      child = child.sibling;
    }
    if (child == null) {
      child = new Tries();
      child.value = wanted;
      child.sibling = firstChild;
      firstChild = child;
    }
    return child;
  }
}
