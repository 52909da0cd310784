package costlab.ranking;

import costlab.formula.Quantity;
import costlab.formula.Slot;
import costlab.formula.Substitution;

/**
 * A column of the ranking, and a field of the report's results.
 *
 * @param heading empty where the output is only for JSON and CSV
 */
public record Output(String id, String heading, Slot slot) {
  public static Output shown(Quantity quantity, String heading) {
    return new Output(quantity.name(), heading, quantity);
  }

  public static Output shown(Slot.Label label, String heading) {
    return new Output(label.name(), heading, label);
  }

  public static Output data(Quantity quantity) {
    return shown(quantity, "");
  }

  public Output named(String id) {
    return new Output(id, heading, slot);
  }

  /** One that goes by its quantity's name follows a change of that name. */
  public Output under(Substitution change) {
    return slot instanceof Quantity was && was.name().equals(id)
        ? shown((Quantity) change.slot(slot), heading)
        : new Output(id, heading, change.slot(slot));
  }
}
