package costlab.scenario;

import costlab.formula.Field;
import costlab.ranking.Calculation;
import costlab.ranking.Outcome;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds the keys that move an answer most. */
final class Drivers {
  private static final double LOWERED = 0.75;

  private record Driver(String key, double movement) {}

  private Drivers() {}

  /** The numeric keys whose fall by a quarter moves the headline row, the greatest first. */
  static List<String> of(Calculation calculation, Outcome headline) {
    List<Driver> drivers = new ArrayList<>();
    for (Field field : calculation.allFields()) {
      // A field for another provider or GPU is not the one that this row has.
      if (field.isNumeric()
          && field.value() > 0
          && headline.value(field.input()) == field.value()) {
        double lowered =
            headline
                .evaluation()
                .with(field.input(), field.value() * LOWERED)
                .value(calculation.model().objective());
        drivers.add(new Driver(field.key(), Math.abs(lowered - headline.objective())));
      }
    }
    return drivers.stream()
        .filter(driver -> driver.movement() > 0)
        .sorted(Comparator.comparingDouble(Driver::movement).reversed())
        .map(Driver::key)
        .toList();
  }
}
