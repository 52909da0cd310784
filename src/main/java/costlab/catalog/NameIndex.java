package costlab.catalog;

import costlab.input.Names;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** Finds the canonical name of a GPU, provider or model from any spelling. */
final class NameIndex {
  /** Aliases may lead to aliases. No honest chain is this long, so a longer one is a loop. */
  private static final int LONGEST_CHAIN = 8;

  private final Map<String, String> canonical = new HashMap<>();
  private final Map<String, SortedSet<String>> targets = new HashMap<>();

  /**
   * A name with its own row comes first, then an alias, then a name that is only used in prices. Of
   * the spellings of such a name the first in the alphabet stands, whatever the order of the rows.
   */
  NameIndex(Stream<String> listed, List<Alias> aliases, Stream<String> used) {
    listed.forEach(name -> canonical.put(Names.key(name), name));
    Map<String, String> spellings = new HashMap<>();
    for (Alias alias : aliases) {
      String key = Names.key(alias.alias());
      if (!canonical.containsKey(key) && !key.equals(Names.key(alias.name()))) {
        targets.computeIfAbsent(key, unused -> new TreeSet<>()).add(Names.key(alias.name()));
        spellings.merge(
            key, alias.alias(), BinaryOperator.minBy(Comparator.<String>naturalOrder()));
      }
    }
    spellings.forEach(
        (key, name) -> {
          if (targets(key).size() > 1) {
            canonical.put(key, name);
          }
        });
    Stream.concat(aliases.stream().map(Alias::name).sorted(), used.distinct().sorted())
        .filter(name -> !targets.containsKey(Names.key(name)))
        .forEach(name -> canonical.putIfAbsent(Names.key(name), name));
  }

  /** Absent for an unknown name, and for an alias that leads back to itself. */
  Optional<String> find(String typed) {
    String key = Names.key(typed);
    for (int i = 0; i < LONGEST_CHAIN && targets(key).size() == 1; i++) {
      key = targets(key).first();
    }
    return Optional.ofNullable(canonical.get(key));
  }

  /** The names that a family stands for; for any other name, itself. */
  List<String> members(String name) {
    SortedSet<String> members = targets(Names.key(name));
    return members.isEmpty()
        ? List.of(name)
        : members.stream().flatMap(key -> find(key).stream()).distinct().toList();
  }

  private SortedSet<String> targets(String key) {
    return targets.getOrDefault(key, new TreeSet<>());
  }
}
