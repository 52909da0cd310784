package costlab.accuracy;

/** A run with its estimate, which is NaN where there is none. */
record Score(Measure measure, Run run, double predicted, double low, double high) {

  /** Estimated against measured; NaN without either. */
  double ratio() {
    return measure.ratio(predicted, run.measured());
  }

  double error() {
    return Math.abs(ratio() - 1);
  }

  boolean isScored() {
    return !Double.isNaN(ratio());
  }

  boolean isInRange() {
    return run.measured() >= low && run.measured() <= high;
  }

  /** Why there is no estimate; empty where there is one. */
  String reason() {
    return Double.isNaN(predicted) && run.reason().isEmpty()
        ? "the catalog lacks the figures of this GPU or model"
        : run.reason();
  }
}
