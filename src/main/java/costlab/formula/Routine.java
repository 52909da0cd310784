package costlab.formula;

/** Works out one step of a worksheet. A class, since a call through an interface costs more. */
public abstract class Routine {
  Routine() {}

  abstract double run(Evaluation evaluation, double[] values);
}
