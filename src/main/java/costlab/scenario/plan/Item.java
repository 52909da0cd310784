package costlab.scenario.plan;

import costlab.catalog.Pricing;
import costlab.formula.Step;
import costlab.report.Source;
import costlab.report.Tag;
import costlab.report.Text;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** An item of a plan, ready to be added up. */
sealed interface Item permits GpuTime, Metered, UsedScenario {
  /** The two ends of an item's cost. */
  record Bounds(Step low, Step high) {}

  Line line();

  default Step cost() {
    return line().cost;
  }

  /** What the item is and where its price comes from or, where it has none, why. */
  Text basis();

  default String name() {
    return line().name;
  }

  default Optional<Bounds> span() {
    return Optional.empty();
  }

  /** What charges of unknown price may add to a month; empty where the item has none. */
  default Optional<Step> unpriced() {
    return Optional.empty();
  }

  /** Empty where the item names none. */
  default String provider() {
    return line().keys.text(PlanKeys.PROVIDER);
  }

  /** All whose prices stand behind it. */
  default List<String> providers() {
    return provider().isEmpty() ? List.of() : List.of(provider());
  }

  default List<Tag> tags() {
    return List.of();
  }

  /** The date of the catalog price behind it. */
  default Optional<LocalDate> pricedOn() {
    return Optional.empty();
  }

  default List<Source> sources() {
    return List.of();
  }

  default List<HiddenCost> covers() {
    return line().covers;
  }

  /** Whether it is a job that pays for a whole reservation, on which its runs take turns. */
  default boolean sharesATerm() {
    return false;
  }

  default boolean isReserved() {
    return Pricing.parse(line().keys.get(PlanKeys.PRICING)).months() > 0;
  }
}
