package costlab.scenario.serving;

import static costlab.formula.Formulas.NOTHING;
import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.constant;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.not;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.HOURS;
import static costlab.formula.Units.NUMBER;
import static costlab.formula.Units.SECONDS_PER_HOUR;
import static costlab.formula.Units.TOKENS;

import costlab.formula.Constant;
import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.formula.Unit;

/** The load: what the GPUs must carry at its peak, and what is served in a month. */
final class Demand {
  static final Input AVERAGE = ServingKeys.LOAD.input();
  static final Input STATED_PEAK = ServingKeys.PEAK.input();
  static final Input CACHE_HITS = ServingKeys.CACHE_HITS.input();
  static final Input PEAK_FACTOR = input("peak_factor", "busiest hour against the average", NUMBER);
  static final Input LAB_MONTH = input("lab_hours_per_month", "length of a month", HOURS);

  private static final Constant MILLION =
      constant(1e6, TOKENS.per(ServingKeys.MILLION_TOKENS).called("tokens"));

  static final Step MONTH =
      step("month_hours", "length of a month", HOURS, ServingKeys.MONTH.input().orElse(LAB_MONTH));

  static final Step PEAK =
      step(
              "sized_requests_per_second",
              "load to size for",
              ServingKeys.REQUESTS_PER_SECOND,
              STATED_PEAK.orElse(AVERAGE.times(PEAK_FACTOR.orElse(ONE))))
          .noteWhen(
              not(known(STATED_PEAK).or(known(PEAK_FACTOR))),
              "The scenario gives no peak, so the load is taken as steady.");

  /** The share of requests that reach a GPU. */
  static final Expr MISSES = when(CACHE_HITS.above(NOTHING), ONE.minus(CACHE_HITS), ONE);

  static final Step OUTPUT_RATE =
      step(
          "demand_output_tokens_per_second",
          "demand",
          ServingKeys.OUTPUT_RATE,
          PEAK.times(MISSES).times(Replica.REPLY));

  static final Step REQUESTS =
      step(
          "requests_per_month",
          "requests in a month",
          ServingKeys.REQUESTS.styled(Unit.Style.LARGE),
          AVERAGE.times(MONTH).times(SECONDS_PER_HOUR));
  static final Step OUTPUT_TOKENS =
      step(
          "output_tokens_per_month",
          "output tokens in a month",
          TOKENS,
          REQUESTS.times(Replica.REPLY));
  static final Step ALL_TOKENS =
      step(
          "tokens_per_month",
          "input and output tokens in a month",
          TOKENS,
          REQUESTS.times(Replica.LENGTH));

  private Demand() {}

  static Expr inMillions(Expr tokens) {
    return tokens.over(MILLION);
  }
}
