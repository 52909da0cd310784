package costlab.review;

import costlab.engine.Definition;
import costlab.files.Folder;
import costlab.input.Problems;
import costlab.lab.Lab;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** One of the two labs, with its scenarios by id. */
record Side(Lab lab, Map<String, Definition> definitions) {
  static Side open(Folder folder, Problems problems) {
    Lab lab = Lab.open(folder, null, problems);
    return new Side(
        lab.with(lab.context().brief()),
        lab.definitions(problems).stream()
            .collect(Collectors.toMap(Definition::id, Function.identity())));
  }

  Optional<Definition> definition(String id) {
    return Optional.ofNullable(definitions.get(id));
  }
}
