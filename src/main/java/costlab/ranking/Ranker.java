package costlab.ranking;

import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.formula.SharedInputs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The one routine that searches and ranks. It remembers its last steps, so a what-if costs little
 * after the ranking that it varies. For one thread at a time.
 */
public final class Ranker {
  /** An option, and what its search found: ways to do the job, or else why there is none. */
  private static final class Searched {
    private final Option option;
    private final List<Outcome> outcomes = new ArrayList<>(2);
    private @Nullable Exclusion exclusion;

    Searched(Option option) {
      this.option = option;
    }
  }

  /** What the tries of one option have come to so far. */
  private static final class Tally {
    private final Option option;
    private final List<Outcome> preferred = new ArrayList<>();
    private final List<Outcome> others = new ArrayList<>();
    private @Nullable Evaluation nearest;
    private int mostMet;

    Tally(Option option) {
      this.option = option;
    }
  }

  private final CostModel model;
  private final Search.Variable[] variables;

  private final Order order;
  private final SharedInputs inputs;

  /** The values that the search's variables have for the try in hand. */
  private final double[] tried;

  private final Tries tries = new Tries();

  private SharedInputs.Follower latest;

  public Ranker(CostModel model) {
    this.model = model;
    this.variables = model.search().variables().toArray(new Search.Variable[0]);
    this.order = new Order(model);
    this.inputs = new SharedInputs(model.worksheet());
    this.tried = new double[variables.length];
    this.latest = inputs.first();
  }

  /** The ranking of one option alone: its outcome, or why it cannot do the job. */
  public Ranking rank(Calculation calculation, Option option) {
    return rank(calculation.among(List.of(option)));
  }

  /** Ranks a calculation of this ranker's model. */
  public Ranking rank(Calculation calculation) {
    return ranking(searchAll(calculation, false));
  }

  /** The headline of that ranking, found without searching the options that cannot be it. */
  public Optional<Outcome> headline(Calculation calculation) {
    return ranking(searchAll(calculation, true)).headline();
  }

  private Ranking ranking(List<Searched> entries) {
    Map<String, List<Outcome>> groups = new LinkedHashMap<>();
    List<Exclusion> exclusions = new ArrayList<>();
    for (Searched entry : entries) {
      List<Outcome> rivals = groups.putIfAbsent(entry.option.group(), entry.outcomes);
      if (rivals != null) {
        rivals.addAll(entry.outcomes);
      }
      if (entry.exclusion != null) {
        exclusions.add(entry.exclusion);
      }
    }
    List<Outcome> kept = new ArrayList<>();
    for (List<Outcome> rivals : groups.values()) {
      kept.addAll(order.representatives(rivals));
    }
    return new Ranking(rows(order.places(kept)), List.copyOf(exclusions));
  }

  private static List<Ranking.Row> rows(List<List<Outcome>> places) {
    Outcome headline = places.isEmpty() ? null : Order.best(places);
    List<Ranking.Row> rows = new ArrayList<>();
    for (List<Outcome> place : places) {
      double rank = Double.isNaN(place.get(0).objective()) ? Double.NaN : rows.size() + 1;
      for (Outcome outcome : place) {
        rows.add(new Ranking.Row(rank, outcome.equals(headline), outcome));
      }
    }
    return List.copyOf(rows);
  }

  /** In the options' order, but searched GPU by GPU, since a GPU's offers share most steps. */
  private List<Searched> searchAll(Calculation calculation, boolean headlineOnly) {
    List<Searched> entries = new ArrayList<>();
    Map<String, List<Searched>> byGpu = new HashMap<>();
    for (Option option : calculation.options()) {
      if (calculation.ranks(option)) {
        Searched entry = new Searched(option);
        entries.add(entry);
        byGpu.computeIfAbsent(option.label(Option.GPU), gpu -> new ArrayList<>()).add(entry);
      }
    }
    Evaluation scenario = calculation.evaluation();
    double toBeat = Double.NaN;
    for (List<Searched> alike : byGpu.values()) {
      for (Searched entry : alike) {
        inputs.changeTo(scenario, facts(entry.option, calculation.adjustments()));
        if (!headlineOnly) {
          search(entry);
        } else if (!order.beats(toBeat, firstTry().value(model.search().bound()))) {
          search(entry);
          toBeat = order.bestWithNoPenalty(toBeat, entry.outcomes);
        }
      }
    }
    return entries;
  }

  private static List<Facts> facts(Option option, List<Adjustment> adjustments) {
    List<Facts> facts = option.facts();
    for (Adjustment adjustment : adjustments) {
      if (adjustment.appliesTo(option)) {
        facts = new ArrayList<>(facts);
        facts.add(adjustment.allFacts());
      }
    }
    return facts;
  }

  private Evaluation firstTry() {
    for (int depth = 0; depth < variables.length; depth++) {
      start(depth);
    }
    return attempt();
  }

  private void start(int depth) {
    tried[depth] = withTried(inputs.first(), depth).value(variables[depth].first());
  }

  private void search(Searched entry) {
    Tally tally = new Tally(entry.option);
    tryFrom(0, tally);
    // The next option overwrites the tries, so those that could become rows are copied.
    for (Outcome best :
        order.representatives(tally.preferred.isEmpty() ? tally.others : tally.preferred)) {
      entry.outcomes.add(
          new Outcome(entry.option, best.evaluation().copy(), best.objective(), best.penalty()));
    }
    if (entry.outcomes.isEmpty() && tally.nearest != null) {
      entry.exclusion =
          new Exclusion(
              entry.option,
              tally.mostMet,
              model.requirements().get(tally.mostMet),
              tally.nearest.copy());
    }
  }

  /** Tries every value of one variable and of those inside it, and gives the last try. */
  private Evaluation tryFrom(int depth, Tally tally) {
    if (depth == variables.length) {
      return tryOnce(tally);
    }
    Search.Variable variable = variables[depth];
    start(depth);
    for (int number = 1; ; number++) {
      Evaluation last = tryFrom(depth + 1, tally);
      if (number == Search.MOST_TRIES
          || last.holds(variable.done())
          || isBeaten(last.value(variable.bound()), tally)) {
        return last;
      }
      tried[depth] = last.value(variable.next());
    }
  }

  /** Whether a try so far is better than any that the bound leaves possible. */
  private boolean isBeaten(double bound, Tally tally) {
    for (Outcome found : tally.preferred) {
      if (order.beats(found.objective(), bound)) {
        return true;
      }
    }
    return false;
  }

  private Evaluation tryOnce(Tally tally) {
    Evaluation attempt = attempt();
    int met = (int) attempt.value(model.requirementsMet());
    if (met == model.requirements().size()) {
      (attempt.holds(model.search().preferred()) ? tally.preferred : tally.others)
          .add(outcome(tally.option, attempt));
    } else if (met >= tally.mostMet) {
      tally.mostMet = met;
      tally.nearest = attempt;
    }
    return attempt;
  }

  private Evaluation attempt() {
    latest = tries.at(tried, latest);
    // The last offer's choices stay until the rules say otherwise, and so does all that they led
    // to.
    return model.search().choose(withTried(latest, tried.length));
  }

  /** With the values in hand of so many variables, from the outermost. */
  private Evaluation withTried(SharedInputs.Follower follower, int depth) {
    Evaluation evaluation = follower.evaluation();
    for (int outer = 0; outer < depth; outer++) {
      evaluation.set(variables[outer].input(), tried[outer]);
    }
    return evaluation;
  }

  private Outcome outcome(Option option, Evaluation attempt) {
    return new Outcome(
        option, attempt, attempt.value(model.objective()), (int) attempt.value(model.penalty()));
  }
}
