package costlab.scenario.fleet;

import static costlab.scenario.fleet.Fleet.COST;
import static costlab.scenario.fleet.Fleet.SHEET;

import costlab.catalog.Pricing;
import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.report.Figure;
import costlab.scenario.fleet.Coverage.Cover;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Function;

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

  /** The usual rule of thumb reserves enough for this share of the time. */
  static final double RULE_SHARE = 0.4;

  /** Each level is summed over the whole curve, so the work grows with the square of this. */
  static final int MOST_LEVELS = 20_000;

  /** One level in so many is priced in full, whatever it costs. */
  private static final int STRIDE = 16;

  private static final double ROUNDING = 1e-6;

  private static final Input OWNED_GPUS = SHEET.input("owned_gpus");
  private static final Input RESERVED_GPUS = SHEET.input("reserved_gpus");
  private static final Input OWNED_BUSY = SHEET.input("owned_busy_gpus");
  private static final Input BUSY = SHEET.input("committed_busy_gpus");
  private static final Input RENTED = SHEET.input("rented_gpus");
  private static final Input TOLERANT = SHEET.input("tolerant_gpus");
  private static final Input OTHER = SHEET.input("other_usd");
  private static final Step EXTRA = SHEET.step("extra_usd");

  private final Evaluation prices;
  private final Terms terms;
  private final long step;
  private final LoadCurve load;
  private final Coverage coverage;
  private final List<Mix> frontier;
  private final Mix cheapest;

  /** {@code prices} holds everything but the load and the mix. */
  Planner(Evaluation prices, Terms terms, LoadCurve load) {
    this.prices = prices.copy();
    this.terms = terms;
    this.step = terms.step();
    this.load = load;
    this.coverage = new Coverage(load.bands(), terms.instance(), terms.spotShare());
    this.prices.set(loadFacts());
    this.frontier = findFrontier();
    this.cheapest = findCheapest();
  }

  Planner against(LoadCurve other) {
    return other.equals(load) ? this : new Planner(prices, terms, other);
  }

  /** With reservations of one year, and no more GPUs owned than the cheapest mix has. */
  Planner byTheYear() {
    return new Planner(
        prices.with(SHEET.input("signed_years"), 1),
        new Terms(terms.instance, terms.machine, cheapest.owned(), true, terms.spotShare),
        load);
  }

  /** With another price of one kind, in instances of this many GPUs. */
  Planner with(Pricing pricing, double usdPerGpuHour, long instance) {
    return new Planner(
        prices
            .with(Rates.input(pricing), usdPerGpuHour)
            .with(SHEET.input("instance_gpus"), (double) instance),
        new Terms(
            instance,
            terms.mostOwned > 0 ? terms.machine : instance,
            terms.mostOwned,
            terms.mayReserve || pricing.months() > 0,
            terms.spotShare),
        load);
  }

  Planner withoutSpot() {
    return terms.spotShare() == 0 ? this : new Planner(prices, terms.withoutSpot(), load);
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
    return cheapest;
  }

  /** Reserves the whole instances that would be rented at this percentile of the load. */
  Mix reserving(double percentile) {
    long gpus = load.percentile(percentile);
    List<LoadCurve.Band> always = List.of(new LoadCurve.Band(gpus, 1, (double) gpus));
    return new Mix(0, (long) new Coverage(always, terms.instance(), 0).holding(0).rented());
  }

  Facts loadFacts() {
    return Facts.builder()
        .put(SHEET.input("mean_gpus"), load.mean())
        .put(SHEET.input("peak_gpus"), (double) load.peak())
        .put(SHEET.input("all_rented_gpus"), coverage.holding(0).rented())
        .build();
  }

  /** Owned GPUs are used before reserved ones. */
  Facts facts(Mix mix) {
    return facts(mix, coverage.holding(mix.owned()).busy(), coverage.holding(mix.committed()));
  }

  private Facts facts(Mix mix, double ownedBusy, Cover cover) {
    return Facts.builder()
        .put(OWNED_GPUS, (double) mix.owned())
        .put(RESERVED_GPUS, (double) mix.reserved())
        .put(OWNED_BUSY, ownedBusy)
        .put(BUSY, cover.busy())
        .put(RENTED, cover.rented())
        .put(TOLERANT, cover.tolerant())
        .build();
  }

  Evaluation evaluate(Mix mix) {
    return evaluate(facts(mix));
  }

  private Evaluation evaluate(Facts mix) {
    Evaluation evaluation = prices.copy();
    evaluation.set(mix);
    return evaluation;
  }

  double cost(Mix mix) {
    return evaluate(mix).value(COST);
  }

  /** How much more one mix costs than another. */
  Figure extra(Mix mix, Mix other) {
    return Figure.of(EXTRA, evaluate(mix).with(OTHER, cost(other)));
  }

  /**
   * The best mix at a level either owns it all, or is the best at one instance fewer with that
   * instance reserved: what is rented above a level does not depend on the split below it.
   */
  private List<Mix> findFrontier() {
    Map<Long, Mix> best = new LinkedHashMap<>();

    for (long level = 0; level <= top(); level += step) {
      Mix below = terms.mayReserve() ? best.get(level - terms.instance()) : null;
      if (below != null) {
        best.put(level, new Mix(below.owned(), below.reserved() + terms.instance()));
      }
      if (level % terms.machine() == 0 && level <= terms.mostOwned()) {
        best.merge(level, new Mix(level, 0), cheaperBy(this::atBest));
      }
    }
    return List.copyOf(best.values());
  }

  private Mix findCheapest() {
    double known =
        frontier.stream()
            .filter(mix -> mix.committed() % stride() == 0)
            .mapToDouble(this::cost)
            .min()
            .orElseThrow();
    return frontier.stream()
        .filter(mix -> atBest(mix).value(COST) <= known * (1 + ROUNDING))
        .reduce(cheaperBy(this::evaluate))
        .orElseThrow();
  }

  /**
   * The bill if a mix rented only as much as the next level that is priced in full, which takes no
   * sum of its own over the curve. That rules out most levels, and compares the splits of one.
   */
  private Evaluation atBest(Mix mix) {
    long higher = (mix.committed() + stride() - 1) / stride() * stride();
    return evaluate(facts(mix, coverage.roughlyBusy(mix.owned()), coverage.holding(higher)));
  }

  private long stride() {
    return STRIDE * step;
  }

  /** Above this, a whole machine or instance would never be used. */
  private long top() {
    return load.peak() + Math.max(terms.instance(), terms.machine()) - 1;
  }

  private static BinaryOperator<Mix> cheaperBy(Function<Mix, Evaluation> bill) {
    return (first, second) ->
        bill.apply(first).with(OTHER, bill.apply(second).value(COST)).value(EXTRA) > 0
            ? second
            : first;
  }
}
