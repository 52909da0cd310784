package costlab.teavm;

import costlab.formula.FormulaWalk;
import costlab.formula.Routine;

/** Stands in for {@link costlab.formula.StepCompiler}: a page may not make code as it runs. */
public final class StepCompiler {
  private StepCompiler() {}

  public static Routine compile(FormulaWalk walk) {
    return walk;
  }
}
