package costlab.scenario;

import costlab.formula.Numbers;
import costlab.formula.Units;
import costlab.keys.Key;
import costlab.keys.Values;
import java.util.List;

/** The parts of a heading that is made from a scenario's keys. */
public final class Titles {
  private Titles() {}

  /** "300 million tokens". */
  public static String amount(Values values, Key<Double> key) {
    return Numbers.withUnit(values.number(key), key.input().unit(), Numbers.OPERAND);
  }

  /** "5 items". */
  public static String count(List<?> things, String noun) {
    return things.size() + " " + noun + (things.size() == 1 ? "" : "s");
  }

  /** "Qwen3-8B", or "7B" for a model that is given by its size. */
  public static String model(Values values) {
    return values
        .find(Shape.MODEL)
        .orElseGet(
            () ->
                Numbers.bare(
                        values.number(Shape.STATED_PARAMETERS) / 1e9, Units.NUMBER, Numbers.OPERAND)
                    + "B");
  }
}
