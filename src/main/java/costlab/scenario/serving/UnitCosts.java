package costlab.scenario.serving;

import static costlab.formula.Formulas.constant;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.step;
import static costlab.formula.Units.SHARE;
import static costlab.formula.Units.USD;

import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.formula.Unit;

/** The bill divided by what is really served, and set against a price per token. */
final class UnitCosts {
  private static final Step COST = Deployment.EXPECTED.cost;
  private static final Unit PER_MILLION = USD.per(ServingKeys.MILLION_TOKENS);
  private static final Unit THOUSAND_REQUESTS = Unit.base("thousand requests", "thousand requests");

  static final Step PER_OUTPUT =
      step(
              "usd_per_million_output_tokens",
              "cost of output tokens",
              PER_MILLION.called("per million output tokens"),
              COST.over(Demand.inMillions(Demand.OUTPUT_TOKENS)))
          .note("The whole bill over the tokens really served, so idle capacity counts.");
  static final Step PER_TOKEN =
      step(
          "usd_per_million_tokens",
          "cost of all tokens",
          PER_MILLION.called("per million input and output tokens"),
          COST.over(Demand.inMillions(Demand.ALL_TOKENS)));
  static final Step PER_REQUEST =
      step(
          "usd_per_thousand_requests",
          "cost of requests",
          USD.per(THOUSAND_REQUESTS),
          COST.over(
              Demand.REQUESTS.over(
                  constant(1000, ServingKeys.REQUESTS.per(THOUSAND_REQUESTS).called("requests")))));

  static final Step UTILISATION =
      step(
          "utilization",
          "average utilisation",
          SHARE,
          Demand.AVERAGE
              .times(Demand.MISSES)
              .times(Replica.REPLY)
              .over(Deployment.EXPECTED.replicas.times(Throughput.RATE)));

  static final Input API_INPUT = ServingKeys.API_INPUT.input();
  static final Input API_OUTPUT = ServingKeys.API_OUTPUT.input();
  static final Expr HAS_API = known(API_INPUT).and(known(API_OUTPUT));

  static final Step API_COST =
      step(
              "api_cost_usd",
              "cost for a month by the token",
              USD,
              Demand.REQUESTS
                  .times(Demand.MISSES)
                  .times(
                      Demand.inMillions(Replica.PROMPT)
                          .times(API_INPUT)
                          .plus(Demand.inMillions(Replica.REPLY).times(API_OUTPUT))))
          .note(
              "The API's prices are the scenario's own assumption, with no discount for cached prompts.");

  static final Step LOAD_THAT_PAYS =
      step(
          "paying_requests_per_second",
          "load at which the API costs as much as these GPUs",
          ServingKeys.REQUESTS_PER_SECOND,
          Demand.AVERAGE.times(COST).over(API_COST));

  private UnitCosts() {}
}
