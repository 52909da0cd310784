package costlab.review;

import costlab.engine.Definition;
import costlab.engine.Estimator;
import costlab.files.Folder;
import costlab.files.LabPaths;
import costlab.input.Node;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.scenario.Supplied;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One of the two labs, with its scenarios by id.
 *
 * @param definitions with the settings of a trainer's config as their own keys, so that each can be
 *     a cause
 * @param supplied by id, where those came from
 */
record Side(Lab lab, Map<String, Definition> definitions, Map<String, Supplied> supplied) {
  static Side open(Folder folder, Problems problems) {
    Lab lab = Lab.openInPublic(folder, problems);
    Estimator estimator = lab.estimator(lab, lab.folder());
    Map<String, Definition> definitions = new HashMap<>();
    Map<String, Supplied> supplied = new HashMap<>();
    for (Definition written : lab.definitions(problems)) {
      // What is wrong with a file is reported as its scenario is worked out.
      Problems wrong = new Problems();
      Supplied filled = estimator.supplied(written, wrong);
      Node.Mapping keys = wrong.hasErrors() ? written.keys() : filled.standingAlone();
      definitions.put(
          written.id(), new Definition(written.id(), written.file(), keys, written.cell()));
      supplied.put(written.id(), filled);
    }
    return new Side(lab.with(lab.context().brief()), definitions, supplied);
  }

  Optional<Definition> definition(String id) {
    return Optional.ofNullable(definitions.get(id));
  }

  Supplied supplied(String id) {
    return Objects.requireNonNull(supplied.get(id));
  }

  /** The paths that its scenarios name outside {@code data/}. */
  Stream<String> filesElsewhere() {
    return supplied.values().stream()
        .flatMap(scenario -> KeyChange.scalars(scenario.keys()))
        .filter(text -> text.startsWith("../"))
        .flatMap(Side::asPath);
  }

  /** The paths that these keys may name, and those of the scenarios that they use, at any depth. */
  Set<String> filesNamedBy(Node.Mapping keys) {
    Set<String> texts = new HashSet<>();
    gather(keys, texts);
    return texts.stream().flatMap(Side::asPath).collect(Collectors.toSet());
  }

  private void gather(Node.Mapping keys, Set<String> texts) {
    for (var entry : keys.entries().entrySet()) {
      if (KeyChange.movesCost(entry.getKey())) {
        for (String text : KeyChange.scalars(entry.getValue().value()).toList()) {
          if (texts.add(text) && supplied.containsKey(text)) {
            gather(supplied(text).keys(), texts);
          }
        }
      }
    }
  }

  private static Stream<String> asPath(String text) {
    return LabPaths.confine(FileChange.DATA + "/" + text.strip()).stream();
  }
}
