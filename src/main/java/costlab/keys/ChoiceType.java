package costlab.keys;

import costlab.input.Names;
import costlab.input.Node;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One of a few words, in any case. */
public record ChoiceType(List<String> choices) implements Type<String> {
  @Override
  public Optional<String> read(Node node, Reading reading) {
    return reading.scalar(node, this, text -> Names.choose(text, choices, Function.identity()));
  }

  @Override
  public String describe() {
    return "one of " + String.join(", ", choices);
  }
}
