package costlab.scenario;

import static costlab.formula.Formulas.ALWAYS;
import static costlab.formula.Formulas.constant;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.not;
import static costlab.formula.Units.DAYS;

import costlab.formula.Constant;
import costlab.formula.Expr;
import costlab.formula.Sentence;
import costlab.formula.Slot;
import costlab.formula.Step;
import costlab.ranking.Aside;
import costlab.ranking.CostModel;
import costlab.ranking.Option;

/** What an answer says of its price, and of the rows that it was chosen over. */
public final class PriceCaveats {
  private static final Constant RECENT = constant(30, DAYS);

  private PriceCaveats() {}

  /** Adds all of them, for a model whose rows are catalog offers. */
  public static CostModel.Builder qualify(CostModel.Builder model, Step figure) {
    return asides(
            model,
            ALWAYS,
            "the {} at {}: {}, priced on {}",
            Option.GPU,
            Option.PROVIDER,
            figure,
            Option.OBSERVED_ON)
        .answer(
            Sentence.of(
                    "The price does not say which {} it is, so the estimate uses the slowest, the"
                        + " {}.",
                    Option.GPU,
                    Option.ESTIMATED_AS)
                .when(Price.FAMILY))
        .passedOver(
            Sentence.of(
                "The {} at {} ranks higher, at {}, but is passed over: {}.",
                Option.GPU,
                Option.PROVIDER,
                figure,
                Option.WARNINGS));
  }

  /**
   * Adds the newer price and the CUDA option that an answer names beside a headline that is
   * neither.
   *
   * @param dated holds for a row whose price has a date
   * @param offer a pattern that names a row and its figure, filled from the slots
   */
  public static CostModel.Builder asides(
      CostModel.Builder model, Expr dated, String offer, Slot... slots) {
    return model
        .aside(
            new Aside(
                Price.AGE.above(RECENT),
                dated.and(Price.AGE.atMost(RECENT)),
                Sentence.of(
                    "The quoted price is over 30 days old. The best newer one is " + offer + ".",
                    slots)))
        .aside(
            new Aside(
                Specs.NOT_CUDA,
                known(Specs.NOT_CUDA).and(not(Specs.NOT_CUDA)),
                Sentence.of("The best CUDA option is " + offer + ".", slots)));
  }
}
