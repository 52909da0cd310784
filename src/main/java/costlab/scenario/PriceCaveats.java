package costlab.scenario;

import costlab.formula.Expr;
import costlab.formula.Sentence;
import costlab.formula.Slot;
import costlab.formula.Step;
import costlab.ranking.Aside;
import costlab.ranking.CostModel;
import costlab.sheet.FormulaSheet;
import java.util.Map;
import java.util.function.Function;

/** Hands caveats.sheet to the kinds whose formulas are still written in Java. */
public final class PriceCaveats {
  private static final FormulaSheet SHEET = FormulaSheet.named("caveats");

  private PriceCaveats() {}

  /** Adds all of them, for a model whose rows are catalog offers. */
  public static CostModel.Builder qualify(CostModel.Builder model, Step figure) {
    CostModel caveats =
        SHEET.with(Map.of("figure", figure)).addTo(CostModel.minimising(figure)).build();
    caveats.answer().forEach(model::answer);
    caveats.asides().forEach(model::aside);
    return model.passedOver(caveats.passedOver());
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
    Function<String, Sentence> naming =
        phrase -> Sentence.of(SHEET.phrase(phrase).literals().get(0) + " " + offer + ".", slots);
    Expr recent = dated.and(SHEET.formula("has_recent_price"));
    return model
        .aside(new Aside(SHEET.formula("has_old_price"), recent, naming.apply("best_newer_price")))
        .aside(
            new Aside(Specs.NOT_CUDA, SHEET.formula("is_cuda"), naming.apply("best_cuda_option")));
  }
}
