package costlab.sheet;

import costlab.formula.Expr;
import costlab.formula.Formulas;
import costlab.formula.Slot;
import costlab.formula.Unit;
import costlab.formula.Units;
import costlab.ranking.Option;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names that every sheet has: those that Java needs too. */
final class BuiltIns {
  private static final Map<String, Meaning> MEANINGS = new HashMap<>();

  static {
    constant("yes", Formulas.ALWAYS);
    constant("no", Formulas.NEVER);
    constant("unknown", Formulas.UNDEFINED);
    constant("seconds_per_hour", Units.SECONDS_PER_HOUR);
    constant("hours_per_day", Units.HOURS_PER_DAY);
    constant("hours_per_mean_month", Units.HOURS_PER_MEAN_MONTH);
    constant("hours_per_year", Units.HOURS_PER_YEAR);
    constant("flops_per_teraflop", Units.FLOPS_PER_TERAFLOP);
    constant("bytes_per_gb", Units.BYTES_PER_GB);
    unit("number", Units.NUMBER);
    unit("%", Units.SHARE);
    unit("yes/no", Units.TRUTH);
    unit("USD", Units.USD);
    for (Unit unit :
        List.of(
            Units.SECONDS,
            Units.HOURS,
            Units.DAYS,
            Units.MONTHS,
            Units.YEARS,
            Units.GPUS,
            Units.INSTANCES,
            Units.TOKENS,
            Units.PARAMETERS,
            Units.FLOPS,
            Units.TERAFLOPS,
            Units.TFLOPS_PER_GPU,
            Units.BYTES,
            Units.GB,
            Units.GB_PER_SECOND_PER_GPU)) {
      unit(unit.singular(), unit);
      unit(unit.plural(), unit);
    }
    for (Slot.Label label :
        List.of(
            Option.NAME,
            Option.PROVIDER,
            Option.GPU,
            Option.ESTIMATED_AS,
            Option.PRICING,
            Option.INSTANCE,
            Option.REGION,
            Option.OBSERVED_ON,
            Option.SOURCE,
            Option.VIA,
            Option.FULL_NAME,
            Option.TAGS,
            Option.WARNINGS)) {
      MEANINGS.put("row." + label.name(), new Meaning.RowLabel(label));
    }
  }

  private BuiltIns() {}

  static @Nullable Meaning find(String name) {
    return MEANINGS.get(name);
  }

  private static void constant(String name, Expr constant) {
    MEANINGS.put(name, new Meaning.Formula(constant));
  }

  private static void unit(String name, Unit unit) {
    MEANINGS.put("[" + name + "]", new Meaning.UnitName(unit));
  }
}
