package costlab.keys;

import costlab.input.Names;
import costlab.input.Node;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/**
 * One of a few words, in any case.
 *
 * @param pattern matches further words that are too many to list; empty where there are none
 */
public record ChoiceType(List<String> choices, String pattern) implements Type<String> {
  public ChoiceType(List<String> choices) {
    this(choices, "");
  }

  @Override
  public Optional<String> read(Node node, Reading reading) {
    return reading.scalar(node, this, this::choose);
  }

  private String choose(String text) {
    String word = text.toLowerCase(Locale.ROOT);
    return !pattern.isEmpty() && word.matches(pattern)
        ? word
        : Names.choose(text, choices, Function.identity());
  }

  @Override
  public String describe() {
    return "one of " + String.join(", ", choices);
  }
}
