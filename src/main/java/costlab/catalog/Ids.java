package costlab.catalog;

import costlab.input.Names;
import costlab.input.TypedText;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** How data files spell the catalog's enums. */
final class Ids {
  private Ids() {}

  static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The constants that a cell names, each once and in order. Spaces or punctuation part them. */
  static <E extends Enum<E>> List<E> list(String cell, List<E> known) {
    List<E> named =
        Arrays.stream(cell.split("[,;|]"))
            .flatMap(
                part ->
                    known.stream().anyMatch(each -> Names.key(of(each)).equals(Names.key(part)))
                        ? Stream.of(part)
                        : Arrays.stream(TypedText.withPlainSpaces(part).split(" +")))
            .filter(word -> !word.isEmpty())
            .map(word -> Names.choose(word, known, Ids::of))
            .toList();
    return known.stream().filter(named::contains).toList();
  }
}
