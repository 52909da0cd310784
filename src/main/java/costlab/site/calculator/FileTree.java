package costlab.site.calculator;

import static costlab.site.calculator.Trees.each;
import static costlab.site.calculator.Trees.object;

import costlab.input.Node;
import costlab.keys.Key;
import costlab.keys.MapType;
import costlab.keys.NameType;
import costlab.keys.Vocabulary;
import costlab.scenario.CommonKeys;
import costlab.scenario.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The keys of a scenario that decide its result, as written, for "copy as a scenario file". */
final class FileTree {
  /** Other common keys describe the published inputs, and would be wrong for a reader's own. */
  private static final List<Key<?>> COMMON =
      List.of(CommonKeys.KIND, CommonKeys.TITLE, CommonKeys.ILLUSTRATIVE);

  private FileTree() {}

  static Object of(Node.Mapping file, Kind kind, Vocabulary vocabulary) {
    List<Object> entries = new ArrayList<>();
    for (List<Key<?>> keys : List.of(COMMON, kind.keys())) {
      for (Key<?> key : keys) {
        file.get(key.name())
            .ifPresent(
                node -> entries.add(List.of(key.name(), tree(node, spelling(key, vocabulary)))));
      }
    }
    return object("entries", entries);
  }

  /**
   * A field's key has the catalog's spelling of a name, as in discount.RunPod, so the file must.
   */
  private static UnaryOperator<String> spelling(Key<?> key, Vocabulary vocabulary) {
    return key.type() instanceof MapType<?> map && map.name() instanceof NameType names
        ? typed -> vocabulary.find(names, typed).orElse(typed)
        : UnaryOperator.identity();
  }

  private static Object tree(Node node, UnaryOperator<String> spelling) {
    if (node instanceof Node.Sequence list) {
      return each(list.items(), item -> tree(item, spelling));
    }
    if (node instanceof Node.Mapping mapping) {
      return object(
          "entries",
          each(
              mapping.entries().entrySet(),
              entry ->
                  List.of(
                      spelling.apply(entry.getKey()), tree(entry.getValue().value(), spelling))));
    }
    return node instanceof Node.Scalar scalar ? scalar.text() : "";
  }
}
