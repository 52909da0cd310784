package costlab.keys;

import costlab.input.Node;
import java.util.Optional;

/** A value left unread, because its type depends on another key. */
public record AnyType(String description) implements Type<Node> {
  @Override
  public Optional<Node> read(Node node, Reading reading) {
    return Optional.of(node);
  }

  @Override
  public String describe() {
    return description;
  }
}
