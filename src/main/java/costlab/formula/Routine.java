package costlab.formula;

/** Works out the steps of one worksheet. A class, since a call through an interface costs more. */
public abstract class Routine {
  Routine() {}

  /** The step in this slot, which it also has the evaluation {@link Evaluation#keep keep}. */
  abstract double run(int slot, Evaluation evaluation, double[] values, int[] done);
}
