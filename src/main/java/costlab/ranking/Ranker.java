package costlab.ranking;

import costlab.formula.Evaluation;
import costlab.formula.Quantity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The one routine that searches and ranks. The browser's calculator mirrors it. */
final class Ranker {
  /** Objectives closer than this, in proportion, differ only by the order of their arithmetic. */
  private static final double EQUAL_WITHIN = 1e-9;

  private final Calculation calculation;
  private final CostModel model;
  private final Quantity[] requirements;
  private final TagRule[] warnings;
  private final Evaluation scenario;

  /** Moves from option to option, keeping the steps that they have in common. */
  private final Evaluation current;

  private final List<Exclusion> exclusions = new ArrayList<>();

  Ranker(Calculation calculation) {
    this.calculation = calculation;
    this.model = calculation.model();
    this.scenario = calculation.evaluation();
    this.current = scenario.copy();
    this.requirements =
        model.requirements().stream().map(Requirement::condition).toArray(Quantity[]::new);
    this.warnings = model.tags().stream().filter(tag -> tag.demerits() > 0).toArray(TagRule[]::new);
  }

  Ranking rank() {
    Map<String, List<Outcome>> groups = new LinkedHashMap<>();
    for (Option option : calculation.options()) {
      if (calculation.ranks(option)) {
        groups.computeIfAbsent(option.group(), group -> new ArrayList<>()).addAll(search(option));
      }
    }
    List<Outcome> kept = new ArrayList<>();
    groups.values().forEach(group -> kept.addAll(representatives(group)));
    List<List<Outcome>> places = places(kept);
    Outcome headline = Ranking.best(inOrder(places)).orElse(null);
    List<Ranking.Row> rows = new ArrayList<>();
    for (List<Outcome> place : places) {
      double rank = Double.isNaN(place.get(0).objective()) ? Double.NaN : rows.size() + 1;
      place.forEach(outcome -> rows.add(new Ranking.Row(rank, outcome.equals(headline), outcome)));
    }
    return new Ranking(List.copyOf(rows), List.copyOf(exclusions));
  }

  /** Every way in which an option can do the job. With none, it is excluded. */
  private List<Outcome> search(Option option) {
    load(option);
    Search search = model.search();
    if (search != null) {
      current.set(search.variable(), current.value(search.first()));
    }
    List<Outcome> preferred = new ArrayList<>();
    List<Outcome> others = new ArrayList<>();
    Exclusion nearest = null;
    int mostMet = 0;
    for (int tries = 0; tries < Search.MOST_TRIES; tries++) {
      int met = requirementsMet();
      if (met == requirements.length) {
        (search == null || current.holds(search.preferred()) ? preferred : others)
            .add(outcome(option));
      } else if (met >= mostMet) {
        mostMet = met;
        nearest = new Exclusion(option, model.requirements().get(met), current.copy());
      }
      if (search == null || current.holds(search.done())) {
        break;
      }
      current.set(search.variable(), current.value(search.next()));
    }
    if (preferred.isEmpty() && others.isEmpty() && nearest != null) {
      exclusions.add(nearest);
    }
    return preferred.isEmpty() ? others : preferred;
  }

  private void load(Option option) {
    Evaluation inputs = scenario.copy();
    option.facts().forEach(inputs::set);
    for (Adjustment adjustment : calculation.adjustments()) {
      if (adjustment.appliesTo(option)) {
        adjustment.fields().forEach(field -> inputs.set(field.input(), field.value()));
      }
    }
    current.setInputsFrom(inputs);
  }

  private int requirementsMet() {
    int met = 0;
    while (met < requirements.length && current.holds(requirements[met])) {
      met++;
    }
    return met;
  }

  private Outcome outcome(Option option) {
    int demerits = 0;
    for (TagRule tag : warnings) {
      if (current.holds(tag.condition())) {
        demerits += tag.demerits();
      }
    }
    double objective = current.value(model.objective());
    return new Outcome(option, current.copy(), objective, demerits);
  }

  /** A group's best outcome and, where that would be passed over, the best that would not. */
  private List<Outcome> representatives(List<Outcome> group) {
    if (group.size() < 2) {
      return group;
    }
    List<List<Outcome>> places = places(group);
    Outcome cheapest = Ranking.best(places.get(0)).orElseThrow();
    Outcome rentable = Ranking.best(inOrder(places)).orElseThrow();
    return rentable.demerits() < cheapest.demerits()
        ? List.of(cheapest, rentable)
        : List.of(cheapest);
  }

  /** Outcomes from best to worst, those of equal objective together and by their tie-breaks. */
  private List<List<Outcome>> places(List<Outcome> outcomes) {
    List<Outcome> sorted = new ArrayList<>(outcomes);
    int sign = model.highestFirst() ? -1 : 1;
    sorted.sort(Comparator.comparingDouble(outcome -> sign * outcome.objective()));
    List<List<Outcome>> places = new ArrayList<>();
    List<Outcome> place = new ArrayList<>();
    for (Outcome outcome : sorted) {
      if (place.isEmpty() || !nearlyEqual(place.get(0).objective(), outcome.objective())) {
        place = new ArrayList<>();
        places.add(place);
      }
      place.add(outcome);
    }
    places.forEach(each -> each.sort(this::byTieBreaks));
    return places;
  }

  private int byTieBreaks(Outcome a, Outcome b) {
    for (Quantity tieBreak : model.tieBreaks()) {
      int order = Double.compare(a.value(tieBreak), b.value(tieBreak));
      if (order != 0) {
        return order;
      }
    }
    return 0;
  }

  private static List<Outcome> inOrder(List<List<Outcome>> places) {
    List<Outcome> all = new ArrayList<>();
    places.forEach(all::addAll);
    return all;
  }

  private static boolean nearlyEqual(double a, double b) {
    return Math.abs(a - b) <= EQUAL_WITHIN * Math.abs(a);
  }
}
