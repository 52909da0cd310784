package costlab.scenario.training;

import costlab.Labs;

/** Jobs whose figures are easy to work out by hand. */
final class Jobs {
  /**
   * 6 × 1e9 × 3e10 = 1.8e20 FLOPs, which at half of the reference H100's 1,000 TFLOPS is exactly
   * 100 GPU-hours.
   */
  static final String HUNDRED_HOURS =
      "kind: training\nparameters: 1B\nmethod: full\ntokens: 30B\nmfu: 50%\n";

  private Jobs() {}

  /** A lab that has only these on-demand H100 offers, each "provider,gpus,price,flags". */
  static Labs h100(String... offers) {
    StringBuilder rows = new StringBuilder();
    for (String offer : offers) {
      String[] cells = (offer + ",").split(",", -1);
      rows.append(
              String.join(
                  ",",
                  cells[0],
                  "H100 SXM",
                  cells[1],
                  "on-demand",
                  cells[2],
                  "2026-11-12",
                  cells[3]))
          .append('\n');
    }
    return Labs.catalog().prices(rows.toString());
  }
}
