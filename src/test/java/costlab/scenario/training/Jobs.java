package costlab.scenario.training;

import costlab.Labs;
import costlab.report.Report;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;

/** Jobs whose figures are easy to work out by hand. */
final class Jobs {
  /**
   * 6 × 1e9 × 3e10 = 1.8e20 FLOPs, which at half of the reference H100's 1,000 TFLOPS is exactly
   * 100 GPU-hours.
   */
  static final String HUNDRED_HOURS =
      "kind: training\nparameters: 1B\nmethod: full\ntokens: 30B\nmfu: 50%\n";

  private Jobs() {}

  /** A lab with the shipped catalog. */
  static Labs catalog() {
    Labs lab = Labs.catalog();
    for (String file :
        List.of("gpus", "models", "providers", "aliases", "machines", "prices/list-prices")) {
      try {
        lab.with(
            "data/" + file.replace("list-prices", "list") + ".csv",
            Files.readString(Labs.SHIPPED.resolve("data/" + file + ".csv")));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return lab.with("data/lab.yaml", "title: Shipped");
  }

  static Report shipped(String keys) {
    return catalog().estimate("kind: training\n" + keys);
  }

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
