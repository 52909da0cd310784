package costlab.scenario.fleet;

import static costlab.scenario.fleet.FleetModel.ALL_RENTED;
import static costlab.scenario.fleet.FleetModel.BUSY;
import static costlab.scenario.fleet.FleetModel.COST;
import static costlab.scenario.fleet.FleetModel.MEAN;
import static costlab.scenario.fleet.FleetModel.OWNED;
import static costlab.scenario.fleet.FleetModel.OWNED_BUSY;
import static costlab.scenario.fleet.FleetModel.PEAK;
import static costlab.scenario.fleet.FleetModel.RENTED;
import static costlab.scenario.fleet.FleetModel.RESERVED;
import static costlab.scenario.fleet.FleetModel.TOLERANT;

import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.report.Figure;
import costlab.scenario.fleet.LoadCurve.Cover;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Prices mixes against one load, and finds the cheapest. For one thread. */
final class Planner {
  /**
   * What a mix may be made of.
   *
   * @param instance GPUs are reserved and rented in multiples of this
   * @param machine GPUs are owned in multiples of this
   */
  record Terms(long instance, long machine, long mostOwned, boolean mayReserve, double spotShare) {
    Terms withoutSpot() {
      return new Terms(instance, machine, mostOwned, mayReserve, 0);
    }

    /** Every level of commitment is a multiple of this. */
    long step() {
      return BigInteger.valueOf(instance).gcd(BigInteger.valueOf(machine)).longValue();
    }
  }

  /** Each level is summed over the whole curve, so the work grows with the square of this. */
  static final int MOST_LEVELS = 20_000;

  /** A mix must save more than the rounding of its arithmetic to displace a smaller one. */
  private static final double EQUAL_WITHIN = 1e-9;

  private final Evaluation prices;
  private final Terms terms;
  private final LoadCurve load;
  private final Map<Long, Cover> covers = new HashMap<>();
  private final List<Mix> frontier;

  /** {@code prices} holds everything but the load and the mix. */
  Planner(Evaluation prices, Terms terms, LoadCurve load) {
    this.prices = prices.copy();
    this.terms = terms;
    this.load = load;
    this.prices.set(loadFacts());
    this.frontier = findFrontier();
  }

  Planner against(LoadCurve other) {
    return new Planner(prices, terms, other);
  }

  Planner withoutSpot() {
    return new Planner(prices, terms.withoutSpot(), load);
  }

  LoadCurve load() {
    return load;
  }

  Terms terms() {
    return terms;
  }

  /** The cheapest split between owning and reserving at each level of commitment, lowest first. */
  List<Mix> frontier() {
    return frontier;
  }

  Mix cheapest() {
    return frontier.stream().reduce(this::cheaper).orElseThrow();
  }

  /** Every mix that some prices could make the cheapest. */
  Stream<Mix> all() {
    return LongStream.iterate(
            0,
            owned -> owned <= Math.min(terms.mostOwned(), top()),
            owned -> owned + terms.machine())
        .boxed()
        .flatMap(
            owned ->
                Stream.iterate(
                    new Mix(owned, 0),
                    mix -> mix.committed() <= top() && (terms.mayReserve() || mix.reserved() == 0),
                    mix -> new Mix(owned, mix.reserved() + terms.instance())));
  }

  /** Reserves enough whole instances for this share of the time. */
  Mix reserving(double percentile) {
    return new Mix(0, LoadCurve.roundUp(load.percentile(percentile), terms.instance()));
  }

  Facts loadFacts() {
    return Facts.builder()
        .put(MEAN, load.mean())
        .put(PEAK, (double) load.peak())
        .put(ALL_RENTED, cover(0).rented())
        .build();
  }

  /** Owned GPUs are used before reserved ones. */
  Facts facts(Mix mix) {
    Cover cover = cover(mix.committed());
    return Facts.builder()
        .put(OWNED, (double) mix.owned())
        .put(RESERVED, (double) mix.reserved())
        .put(OWNED_BUSY, cover(mix.owned()).busy())
        .put(BUSY, cover.busy())
        .put(RENTED, cover.rented())
        .put(TOLERANT, cover.tolerant())
        .build();
  }

  Evaluation evaluate(Mix mix) {
    Evaluation evaluation = prices.copy();
    evaluation.set(facts(mix));
    return evaluation;
  }

  double cost(Mix mix) {
    return evaluate(mix).value(COST);
  }

  /**
   * The best mix at a level either owns it all, or is the best at one instance fewer with that
   * instance reserved: what is rented above a level does not depend on the split below it.
   */
  private List<Mix> findFrontier() {
    Map<Long, Mix> best = new LinkedHashMap<>();
    long step = terms.step();
    for (long level = 0; level <= top(); level += step) {
      Mix below = terms.mayReserve() ? best.get(level - terms.instance()) : null;
      if (below != null) {
        best.put(level, new Mix(below.owned(), below.reserved() + terms.instance()));
      }
      if (level % terms.machine() == 0 && level <= terms.mostOwned()) {
        best.merge(level, new Mix(level, 0), this::cheaper);
      }
    }
    return List.copyOf(best.values());
  }

  /** Above this, a whole machine or instance would never be used. */
  private long top() {
    return load.peak() + Math.max(terms.instance(), terms.machine()) - 1;
  }

  private Mix cheaper(Mix first, Mix second) {
    return excess(cost(first), cost(second)).value() > 0 ? second : first;
  }

  /** How much more one cost is than another, without the noise of their arithmetic. */
  static Figure excess(double usd, double other) {
    return Figure.usd(Math.abs(usd - other) <= EQUAL_WITHIN * usd ? 0 : usd - other);
  }

  private Cover cover(long committed) {
    return covers.computeIfAbsent(
        committed, level -> load.cover(level, terms.instance(), terms.spotShare()));
  }
}
