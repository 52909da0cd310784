package costlab.keys;

import costlab.input.Node;
import costlab.input.Problem;
import costlab.input.Suggestions;
import java.util.Optional;

/** The name of something in the catalog, in any of its spellings. */
public enum NameType implements Type<String> {
  GPU("GPU"),
  MODEL("model"),
  PROVIDER("provider"),
  REGION("region");

  private final String noun;

  NameType(String noun) {
    this.noun = noun;
  }

  @Override
  public Optional<String> read(Node node, Reading reading) {
    if (!(node instanceof Node.Scalar name)) {
      return reading.wrongShape(node, this);
    }
    Vocabulary vocabulary = reading.vocabulary();
    return vocabulary
        .find(this, name.text())
        .or(
            () ->
                reading.refuse(
                    node,
                    "unknown "
                        + noun
                        + " "
                        + Problem.quote(name.text())
                        + "; "
                        + Suggestions.hint(name.text(), vocabulary.names(this))));
  }

  @Override
  public String describe() {
    return "a " + noun + " of the catalog";
  }
}
