package costlab.ranking;

import costlab.formula.Quantity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * How a cost model orders outcomes: by their objective, and equal ones by what the model names
 * next.
 */
final class Order {
  /** Objectives closer than this, in proportion, differ only by the order of their arithmetic. */
  private static final double EQUAL_WITHIN = 1e-9;

  private final int sign;
  private final Comparator<Outcome> byObjective;
  private final Comparator<Outcome> amongEquals;

  Order(CostModel model) {
    sign = model.highestFirst() ? -1 : 1;
    Quantity[] thenBy = model.thenBy().toArray(Quantity[]::new);
    byObjective = (a, b) -> Double.compare(sign * a.objective(), sign * b.objective());
    amongEquals = (a, b) -> compare(a, b, thenBy);
  }

  /**
   * Outcomes from best to worst, those of equal objective together and by what the model names
   * next.
   */
  List<List<Outcome>> places(List<Outcome> outcomes) {
    List<Outcome> sorted = new ArrayList<>(outcomes);
    sorted.sort(byObjective);
    List<List<Outcome>> places = new ArrayList<>();
    List<Outcome> place = new ArrayList<>();
    for (Outcome outcome : sorted) {
      if (place.isEmpty() || !nearlyEqual(place.get(0).objective(), outcome.objective())) {
        place = new ArrayList<>();
        places.add(place);
      }
      place.add(outcome);
    }
    for (List<Outcome> each : places) {
      if (each.size() > 1) {
        each.sort(amongEquals);
      }
    }
    return places;
  }

  /** False where they are as good as equal, or one is unknown. */
  boolean beats(double objective, double other) {
    return sign * objective < sign * other && !nearlyEqual(objective, other);
  }

  /**
   * The better of an objective, which may be unknown, and those of the outcomes with no penalty.
   */
  double bestWithNoPenalty(double objective, List<Outcome> outcomes) {
    double best = objective;
    for (Outcome outcome : outcomes) {
      if (outcome.penalty() == 0 && (Double.isNaN(best) || beats(outcome.objective(), best))) {
        best = outcome.objective();
      }
    }
    return best;
  }

  /** The best of some rivals and, where that would be passed over, the best that would not. */
  List<Outcome> representatives(List<Outcome> rivals) {
    if (rivals.size() < 2) {
      return rivals;
    }
    List<List<Outcome>> places = places(rivals);
    List<Outcome> both = new ArrayList<>(2);
    both.add(Ranking.best(places.get(0)).orElseThrow());
    if (both.get(0).penalty() > 0) {
      Outcome rentable = best(places);
      if (rentable.penalty() < both.get(0).penalty()) {
        both.add(rentable);
      }
    }
    return both;
  }

  /** {@link Ranking#best} over places, of which there is at least one. */
  static Outcome best(List<List<Outcome>> places) {
    List<Outcome> inOrder = new ArrayList<>();
    places.forEach(inOrder::addAll);
    return Ranking.best(inOrder).orElseThrow();
  }

  private static int compare(Outcome a, Outcome b, Quantity[] thenBy) {
    for (Quantity next : thenBy) {
      int order = Double.compare(a.value(next), b.value(next));
      if (order != 0) {
        return order;
      }
    }
    return 0;
  }

  private static boolean nearlyEqual(double a, double b) {
    return Math.abs(a - b) <= EQUAL_WITHIN * Math.abs(a);
  }
}
