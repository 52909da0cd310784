package costlab.review;

import costlab.review.Aspect.Piece;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One table of the catalog on both sides, in groups by name. */
final class RowGroups<T extends Record> {
  /** Columns that say where a figure is from, or who gains by it, and move no cost. */
  private static final Pattern REMARK =
      Pattern.compile("(.*_)?source|notes|url|tie(_note)?|storage_kind");

  private final Aspect aspect;
  private final Map<String, List<T>> before;
  private final Map<String, List<T>> after;
  private final Set<String> changed = new TreeSet<>();

  RowGroups(Aspect aspect, List<T> before, List<T> after, Function<T, String> name) {
    this.aspect = aspect;
    this.before = before.stream().collect(Collectors.groupingBy(name));
    this.after = after.stream().collect(Collectors.groupingBy(name));
    names().filter(each -> !before(each).equals(after(each))).forEach(changed::add);
  }

  Aspect aspect() {
    return aspect;
  }

  Set<String> changed() {
    return changed;
  }

  List<T> before(String name) {
    return before.getOrDefault(name, List.of());
  }

  List<T> after(String name) {
    return after.getOrDefault(name, List.of());
  }

  /** The earlier rows with the later ones that are taken; empty where none is. */
  Optional<List<T>> mixed(Set<Piece> taken) {
    if (taken.stream().noneMatch(piece -> piece.aspect() == aspect)) {
      return Optional.empty();
    }
    return Optional.of(
        names()
            .flatMap(name -> (aspect.isTaken(name, taken) ? after(name) : before(name)).stream())
            .toList());
  }

  /** "bf16_tflops 2,500 to 2,300", for a table that has one row for each name. */
  String difference(String name) {
    if (before(name).isEmpty() || after(name).isEmpty()) {
      return before(name).isEmpty() ? "added" : "removed";
    }
    T was = before(name).get(0);
    T is = after(name).get(0);
    List<String> parts = new ArrayList<>();
    for (RecordComponent field : was.getClass().getRecordComponents()) {
      String column = field.getName().replaceAll("(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
      if (!REMARK.matcher(column).matches() && !cell(was, field).equals(cell(is, field))) {
        parts.add(Phrases.change(column, cell(was, field), cell(is, field)));
      }
    }
    return parts.isEmpty() ? "edited" : String.join(", ", parts);
  }

  private Stream<String> names() {
    return Stream.concat(before.keySet().stream(), after.keySet().stream()).distinct();
  }

  private static String cell(Record row, RecordComponent field) {
    try {
      Object value = field.getAccessor().invoke(row);
      if (value instanceof Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
      }
      return value instanceof Double number ? Phrases.exact(number) : String.valueOf(value);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
