package costlab.keys;

import costlab.input.Node;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Suggestions;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A set of declared keys. Any other key is an error. */
public record GroupType(List<Key<?>> keys) implements Type<Values> {
  public static GroupType of(Key<?>... keys) {
    return new GroupType(List.of(keys));
  }

  @Override
  public Optional<Values> read(Node node, Reading reading) {
    Problems found = new Problems();
    Values values = readWhatIsRight(node, new Reading(reading.path(), reading.vocabulary(), found));
    reading.problems().addAll(found);
    return found.hasErrors() ? Optional.empty() : Optional.of(values);
  }

  /** Records what is wrong, and gives the rest with the defaults. */
  public Values readWhatIsRight(Node node, Reading reading) {
    Node.Mapping mapping =
        node instanceof Node.Mapping given ? given : new Node.Mapping(Map.of(), node.location());
    if (!(node instanceof Node.Mapping || node instanceof Node.Empty)) {
      reading.wrongShape(node, this);
    }
    Set<String> meant = refuseUnknownKeys(mapping, reading);
    Map<String, Object> values = new HashMap<>();
    for (Key<?> key : keys) {
      Optional<Node> given = mapping.get(key.name());
      boolean hasRival = mapping.get(key.rival()).isPresent();
      if (given.isPresent() && hasRival) {
        reading.refuse(given.get(), "give " + key.name() + " or " + key.rival() + ", not both");
      } else if (given.isEmpty() && key.isRequired() && !hasRival && !meant.contains(key.name())) {
        String names =
            reading.pathOf(key.name()) + (key.rival().isEmpty() ? "" : " (or " + key.rival() + ")");
        Node.Entry blank = mapping.entries().get(key.name());
        reading.refuse(
            blank == null ? mapping : blank.value(), names + " is missing; add it. " + key.help());
      }
      Reading at = reading.into(key.name());
      given
          .<Object>flatMap(value -> key.type().read(value, at))
          .or(() -> fallback(key, mapping).flatMap(value -> key.type().read(value, at)))
          .ifPresent(value -> values.put(key.name(), value));
    }
    return new Values(reading.path(), keys, mapping, values);
  }

  @Override
  public String describe() {
    return "a set of keys (" + keys.stream().map(Key::name).collect(Collectors.joining(", ")) + ")";
  }

  /** A group whose every key has a default is there even when it is not written. */
  private static Optional<Node> fallback(Key<?> key, Node.Mapping mapping) {
    if (key.type() instanceof GroupType group
        && group.keys().stream().noneMatch(each -> each.defaultText().isEmpty())) {
      return Optional.of(new Node.Empty(mapping.location()));
    }
    return key.defaultText().isEmpty()
        ? Optional.empty()
        : Optional.of(new Node.Scalar(key.defaultText(), mapping.location()));
  }

  /** Gives the keys that were probably meant, so that one slip is not also reported as a gap. */
  private Set<String> refuseUnknownKeys(Node.Mapping mapping, Reading reading) {
    List<String> names = keys.stream().map(Key::name).toList();
    Set<String> meant = new HashSet<>();
    mapping
        .entries()
        .forEach(
            (typed, entry) -> {
              if (!names.contains(typed)) {
                reading
                    .problems()
                    .error(
                        entry.keyLocation(),
                        "unknown key "
                            + Problem.quote(reading.pathOf(typed))
                            + "; "
                            + Suggestions.hint(typed, names));
                Suggestions.nearest(typed, names).ifPresent(meant::add);
              }
            });
    return meant;
  }
}
