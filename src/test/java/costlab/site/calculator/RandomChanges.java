package costlab.site.calculator;

import costlab.formula.Field;
import costlab.formula.Range;
import costlab.formula.Unit;
import costlab.ranking.Calculation;
import costlab.ranking.Option;
import costlab.ranking.Picker;
import costlab.scenario.Market;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Changes that a reader might make, as the keys and values of {@code --set}. */
final class RandomChanges {
  private static final int MOST_FIELDS = 4;

  private final Random random;
  private final Calculation calculation;
  private final List<String> gpus;

  RandomChanges(long seed, Calculation calculation, boolean offersGpus) {
    this.random = new Random(seed);
    this.calculation = calculation;
    this.gpus =
        calculation.options().stream()
            .map(option -> option.label(Option.GPU))
            .filter(gpu -> offersGpus && !gpu.isEmpty())
            .distinct()
            .toList();
  }

  Map<String, String> next() {
    Map<String, String> changes = new LinkedHashMap<>();
    for (int i = random.nextInt(MOST_FIELDS); i >= 0; i--) {
      Field field = anyOf(calculation.allFields());
      changes.put(field.key(), field.optional() && oneIn(4) ? "" : text(field));
    }
    for (Picker picker : calculation.pickers()) {
      if (oneIn(3)) {
        changes.put(picker.key(), anyOf(List.copyOf(picker.choices().keySet())));
      }
    }
    if (!gpus.isEmpty() && oneIn(3)) {
      changes.put(Market.GPUS.name(), oneIn(5) ? "" : anyOf(gpus));
    }
    return changes;
  }

  private String text(Field field) {
    if (!field.isNumeric()) {
      List<String> choices = field.input().choices();
      return anyOf(choices.isEmpty() ? List.of("yes", "no") : choices);
    }
    Range range = field.range();
    Unit.Style style = field.input().unit().style();
    double usual = field.value() > 0 ? field.value() : style == Unit.Style.LARGE ? 1e9 : 10;
    double size =
        range.max() <= 1 ? random.nextDouble() : usual * Math.pow(10, 2 * random.nextDouble() - 1);
    BigDecimal rounded =
        BigDecimal.valueOf(range.whole() ? Math.ceil(size) : size).round(new MathContext(3));
    if (!range.contains(rounded.doubleValue()) || (range.includesMin() && oneIn(10))) {
      rounded = BigDecimal.valueOf(range.includesMin() ? range.min() : range.max());
    }
    return switch (style) {
      case PERCENT -> rounded.movePointRight(2).toPlainString() + "%";
      case LARGE -> rounded.movePointLeft(6).toPlainString() + "M";
      default -> rounded.toPlainString();
    };
  }

  private boolean oneIn(int times) {
    return random.nextInt(times) == 0;
  }

  private <T> T anyOf(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
