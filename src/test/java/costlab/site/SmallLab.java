package costlab.site;

import costlab.Labs;
import java.util.stream.IntStream;

/** A lab of a few quick scenarios, for tests of whole builds. */
public final class SmallLab {
  private SmallLab() {}

  /** Scenarios a, b and c, where a links to b. */
  public static Labs create() {
    return Labs.catalog()
        .scenario("a", training("Job A", "1B") + "related: [b]\n")
        .scenario("b", training("Job B", "2B"))
        .scenario("c", training("Job C", "3B"));
  }

  public static String training(String title, String tokens) {
    return """
    kind: training
    title: %s
    tokens: %s
    parameters: 7B
    method: lora
    mfu: 35%%
    """
        .formatted(title, tokens);
  }

  /** A matrix of this many scenarios. */
  public static String matrix(int size) {
    return "kind: training\nparameters: 7B\nmethod: lora\nmfu: 35%\nmatrix:\n  tokens: "
        + IntStream.rangeClosed(1, size).mapToObj(i -> i + "B").toList()
        + "\n";
  }
}
