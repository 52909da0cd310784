package costlab.keys;

import costlab.input.Node;
import costlab.input.Problems;
import java.util.List;
import java.util.Optional;

/** One of two types, such as a number or the word "always". Tell them apart by instanceof. */
public record EitherType(Type<?> first, Type<?> second) implements Type<Object> {
  @Override
  public Optional<Object> read(Node node, Reading reading) {
    for (Type<?> type : List.of(first, second)) {
      Problems trial = new Problems();
      if (type.read(node, new Reading(reading.path(), reading.vocabulary(), trial)).isPresent()) {
        return type.read(node, reading).map(Object.class::cast);
      }
    }
    // A list or a set of keys can only have been meant as the second, whose errors say more.
    return node instanceof Node.Scalar
        ? reading.wrongShape(node, this)
        : second.read(node, reading).map(Object.class::cast);
  }

  @Override
  public String describe() {
    return first.describe() + ", or " + second.describe();
  }
}
