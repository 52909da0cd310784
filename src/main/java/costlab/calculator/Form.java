package costlab.calculator;

import costlab.engine.Estimator.Estimate;
import costlab.formula.Field;
import costlab.formula.Numbers;
import costlab.keys.ChoiceType;
import costlab.keys.Key;
import costlab.keys.NumberType;
import costlab.ranking.Option;
import costlab.report.Disclosure;
import costlab.report.Report;
import costlab.report.Value;
import costlab.report.Vendor;
import costlab.scenario.Context;
import costlab.scenario.Market;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A scenario's form, made from the declarations of its keys.
 *
 * @param stated by key, the text of each value that the scenario gives
 * @param first the keys that are not folded away, those that move the answer most at the head
 */
public record Form(List<Control> controls, Map<String, String> stated, List<String> first) {
  /** More than this, and the first sight of the form is no longer an invitation. */
  private static final int MOST_INPUTS = 10;

  private static final int MOST_DRIVERS = 8;
  private static final int MOST_DISCOUNTS = 3;

  public static Form of(Estimate estimate, Context context) {
    Controls found = new Controls(estimate, context);
    Map<String, Control> byKey = found.byKey();
    Set<String> first = new LinkedHashSet<>();
    List<Key<?>> keys = estimate.kind().keys();
    // A choice of model or method has no size by which to measure its effect.
    keys.stream()
        .filter(key -> key.isRequired() && !(key.type() instanceof NumberType))
        .flatMap(key -> Stream.of(key.name(), key.rival()))
        .forEach(first::add);
    keys.stream()
        .filter(key -> key.type() instanceof ChoiceType && estimate.values().isStated(key))
        .forEach(key -> first.add(key.name()));
    estimate.report().drivers().stream().limit(MOST_DRIVERS).forEach(first::add);
    first.addAll(found.stated().keySet());
    List<String> market =
        Stream.of(Market.GPUS, Market.PRICING, Market.PROVIDERS, Market.REGIONS)
            .map(Key::name)
            .toList();
    Stream<String> inputs =
        first.stream()
            .filter(key -> byKey.containsKey(key) && !market.contains(key))
            .limit(MOST_INPUTS)
            .collect(Collectors.groupingBy(Form::itemOf, LinkedHashMap::new, Collectors.toList()))
            .values()
            .stream()
            .flatMap(List::stream);
    return new Form(
        List.copyOf(byKey.values()),
        found.stated(),
        Stream.of(inputs, discounts(estimate.report()), market.stream())
            .flatMap(Function.identity())
            .filter(byKey::containsKey)
            .distinct()
            .toList());
  }

  /** "items.2" for the keys of that item, which stand together; any other key is its own. */
  private static String itemOf(String key) {
    return key.replaceFirst("([.][0-9]+)[.].*", "$1");
  }

  /** By key, what a report took where its scenario is silent. */
  public static Map<String, String> assumed(Report report) {
    Map<String, String> assumed = new LinkedHashMap<>();
    for (Field field : Controls.fieldsOf(report)) {
      if (!field.stated() && field.isNumeric() && !Double.isNaN(field.value())) {
        assumed.put(field.key(), Numbers.bare(field.value(), field.input().unit(), Numbers.RESULT));
      }
    }
    return assumed;
  }

  /** For the providers that the answer rests on, in the order that it names them. */
  static Stream<String> discounts(Report report) {
    Stream<? extends Value> named =
        report.results().get(Option.PROVIDER.name()) instanceof Vendor vendor
            ? Stream.of(vendor)
            : Stream.concat(
                report.answer().caveats().stream(),
                report.mainTable().stream().flatMap(table -> table.top(MOST_INPUTS).values()));
    return named
        .flatMap(value -> Disclosure.of(Stream.of(value)).vendors().stream())
        .distinct()
        .limit(MOST_DISCOUNTS)
        .map(vendor -> Market.DISCOUNT.name() + "." + vendor.name());
  }
}
