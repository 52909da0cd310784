package costlab.calculator;

import costlab.engine.Estimator.Estimate;
import costlab.formula.Field;
import costlab.formula.Spoken;
import costlab.formula.Unit;
import costlab.input.Names;
import costlab.input.Node;
import costlab.input.Packed;
import costlab.keys.ChoiceType;
import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.ListType;
import costlab.keys.MapType;
import costlab.keys.NameType;
import costlab.keys.NumberType;
import costlab.keys.PlainType;
import costlab.keys.Type;
import costlab.keys.Values;
import costlab.ranking.Calculation;
import costlab.report.Report;
import costlab.scenario.Context;
import costlab.scenario.Market;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Walks a kind's keys, and makes a control of each number, choice and name among them. */
final class Controls {
  private static final String MORE = "More inputs and assumptions";
  private static final Map<String, String> FOLDS =
      Map.of(Market.OWN_PRICE.name(), "Add your own price", Market.DISCOUNT.name(), "Discounts");

  /** Where some keys lie. {@code values} is null for a set of keys that the scenario leaves out. */
  private record KeyScope(String prefix, String subject, @Nullable Values values) {
    <T> Optional<T> find(Key<T> key) {
      return values == null ? Optional.empty() : values.find(key);
    }
  }

  private record NamesOfType(NameType type) {}

  private final Estimate estimate;
  private final Context context;
  private final Map<String, Control> byKey = new LinkedHashMap<>();
  private final Map<String, String> stated = new LinkedHashMap<>();

  Controls(Estimate estimate, Context context) {
    this.estimate = estimate;
    this.context = context;
    estimate.kind().keys().forEach(key -> walk(key, new KeyScope("", "", estimate.values())));
  }

  static List<Field> fieldsOf(Report report) {
    Calculation calculation = report.calculation();
    return calculation == null ? List.of() : calculation.allFields();
  }

  Map<String, Control> byKey() {
    return byKey;
  }

  Map<String, String> stated() {
    return stated;
  }

  private void walk(Key<?> key, KeyScope place) {
    String path = place.prefix() + key.name();
    if (key.type() instanceof GroupType group) {
      KeyScope within =
          new KeyScope(
              path + ".",
              key.name().startsWith("usd_") ? "" : Spoken.heading(key.name()),
              (Values) place.find(key).orElse(null));
      group.keys().forEach(each -> walk(each, within));
    } else if (key.type() instanceof ListType<?> list && list.item() instanceof GroupType group) {
      place.find(key).ifPresent(items -> walkItems(key.name(), group, (List<?>) items));
    } else if (key.type() instanceof MapType<?> map) {
      if (map.value() instanceof NumberType amount) {
        walkAmounts(key, map.name(), amount, place);
      }
    } else if (!key.type().equals(PlainType.TEXT)) {
      Type<?> each = key.type() instanceof ListType<?> list ? list.item() : key.type();
      String label =
          key.isInput()
              ? key.input().heading()
              : Spoken.heading(key.name().replaceFirst("^usd_.*", "price"));
      add(
          new Control(
              path,
              label,
              place.subject(),
              unit(each, label),
              key.help(),
              choices(each),
              key.type() instanceof ListType,
              key.defaultText(),
              rivals(path),
              fold(path)),
          text(key, place));
    }
  }

  /** An item may take one of several forms, so it offers only the keys that bear on it. */
  private void walkItems(String list, GroupType group, List<?> items) {
    Set<String> inUse =
        Stream.concat(
                fieldsOf(estimate.report()).stream().map(Field::key),
                estimate.report().drivers().stream())
            .collect(Collectors.toSet());
    for (int i = 0; i < items.size(); i++) {
      Values item = (Values) items.get(i);
      String name = item.typed(Key.text("name", ""));
      KeyScope place =
          new KeyScope(
              list + "." + (i + 1) + ".",
              name.isEmpty() ? Spoken.heading(list).replaceFirst("s$", "") + " " + (i + 1) : name,
              item);
      group.keys().stream()
          .filter(
              key ->
                  item.isStated(key)
                      || inUse.contains(item.path(key))
                      || !key.defaultText().isEmpty())
          .forEach(key -> walk(key, place));
    }
  }

  /**
   * Amounts under the scenario's own names and, where those are the catalog's, under all others.
   */
  private void walkAmounts(Key<?> key, Type<String> names, NumberType amount, KeyScope place) {
    Map<String, String> texts = new LinkedHashMap<>();
    List<String> others = new ArrayList<>(choices(names));
    if (place.values() != null
        && place.values().node(key).orElse(null) instanceof Node.Mapping given) {
      given
          .entries()
          .forEach(
              (typed, entry) -> {
                String name =
                    names instanceof NameType type
                        ? context.find(type, typed).orElse(typed)
                        : typed;
                others.remove(name);
                texts.put(
                    Names.key(name).equals(Names.key(typed)) ? name : typed,
                    Packed.text(entry.value()));
              });
    }
    others.forEach(name -> texts.put(name, ""));
    String subject = Spoken.heading(key.name());
    texts.forEach(
        (name, text) -> {
          String path = place.prefix() + key.name() + "." + name;
          add(
              new Control(
                  path,
                  names instanceof NameType ? subject : name,
                  names instanceof NameType ? name : subject,
                  unit(amount, subject),
                  key.help(),
                  List.of(),
                  false,
                  // A cost of the scenario's own naming that is cleared adds nothing to its sum.
                  names.equals(PlainType.TEXT) ? "0" : "",
                  List.of(),
                  fold(path)),
              text);
        });
  }

  private void add(Control control, String text) {
    if (estimate.kind().isEditable(control.key(), estimate.values())) {
      byKey.put(control.key(), control);
      if (!text.isEmpty()) {
        stated.put(control.key(), text);
      }
    }
  }

  /** A number as it was typed, and a choice as the form spells it. */
  private static String text(Key<?> key, KeyScope place) {
    if (place.values() == null || !place.values().isStated(key)) {
      return "";
    }
    Object value = place.values().get(key);
    if (value instanceof List<?> items) {
      // Names are matched without their punctuation, so a comma inside one can go.
      return items.stream()
          .map(
              item ->
                  item instanceof Double number
                      ? Packed.text(Packed.of(number))
                      : item.toString().replace(",", ""))
          .collect(Collectors.joining(", "));
    }
    return value instanceof String || value instanceof Boolean
        ? value.toString()
        : place.values().typed(key);
  }

  private List<String> choices(Type<?> type) {
    if (type instanceof NameType names) {
      return context.shared(new NamesOfType(names), () -> List.copyOf(context.names(names)));
    }
    if (type instanceof ChoiceType choice) {
      return choice.choices();
    }
    return type.equals(PlainType.FLAG) ? List.of("false", "true") : List.of();
  }

  private List<String> rivals(String path) {
    List<String> rivals = new ArrayList<>(0);
    for (Key<?> key : estimate.kind().keys()) {
      if (key.rival().equals(path)) {
        rivals.add(key.name());
      } else if (key.name().equals(path) && !key.rival().isEmpty()) {
        rivals.add(key.rival());
      }
    }
    return rivals;
  }

  private static String fold(String path) {
    int point = path.indexOf('.');
    return point < 0 ? MORE : FOLDS.getOrDefault(path.substring(0, point), MORE);
  }

  private static String unit(Type<?> type, String label) {
    if (!(type instanceof NumberType number)) {
      return "";
    }
    Unit unit = number.unit();
    if (unit.style() == Unit.Style.MONEY) {
      return ("$ " + unit.plural()).strip();
    }
    return label.toLowerCase(Locale.ROOT).contains(unit.singular().toLowerCase(Locale.ROOT))
        ? ""
        : unit.plural();
  }
}
