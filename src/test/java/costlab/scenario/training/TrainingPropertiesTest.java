package costlab.scenario.training;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.Rows;
import costlab.export.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;

class TrainingPropertiesTest {
  private static final List<String> METHODS = List.of("full", "lora", "qlora");

  private static String job(int billions, int method, double millionsOfTokens) {
    return "kind: training\nparameters: "
        + billions
        + "B\nmethod: "
        + METHODS.get(method)
        + "\ntokens: "
        + millionsOfTokens
        + "M\n";
  }

  @Property(tries = 30, seed = "1")
  void moreTokensNeverCostLess(
      @ForAll @IntRange(min = 1, max = 70) int billions,
      @ForAll @IntRange(max = 2) int method,
      @ForAll @DoubleRange(min = 1, max = 5000) double tokens,
      @ForAll @DoubleRange(min = 1, max = 3) double factor) {
    ToDoubleFunction<Double> cheapest =
        amount ->
            Rows.of(
                    Labs.catalog().estimate(job(billions, method, amount) + "gpu_count: 8"),
                    "ranking")
                .get(0)
                .get("cost_usd")
                .asDouble();

    assertThat(cheapest.applyAsDouble(tokens * factor))
        .isGreaterThanOrEqualTo(cheapest.applyAsDouble(tokens));
  }

  @Property(tries = 20, seed = "2")
  void changingTiesNeverChangesTheOrder(
      @ForAll @IntRange(min = 1, max = 70) int billions, @ForAll long seed) {
    Random random = new Random(seed);
    List<String> ties = List.of("none", "own", "affiliate", "sponsor", "investor", "");
    Labs tied = Labs.catalog();
    tied.with(
        "data/providers.csv",
        Pattern.compile(",(none|own),")
            .matcher(tied.text("data/providers.csv"))
            .replaceAll(unused -> "," + ties.get(random.nextInt(ties.size())) + ","));
    Function<Labs, List<String>> order =
        lab ->
            Rows.of(lab.estimate(job(billions, 1, 500)), "ranking").stream()
                .map(
                    row ->
                        row.get("rank")
                            + " "
                            + row.get("provider")
                            + row.get("gpu")
                            + row.get("headline"))
                .toList();

    assertThat(order.apply(tied)).isNotEmpty().isEqualTo(order.apply(Labs.catalog()));
  }

  @Property(tries = 20, seed = "3")
  void theOrderOfRowsAndFilesChangesNothing(
      @ForAll @IntRange(min = 1, max = 70) int billions, @ForAll long seed) {
    Random random = new Random(seed);
    Labs shuffled = Labs.catalog();
    for (String file : List.of("data/gpus.csv", "data/providers.csv", "data/prices/list.csv")) {
      List<String> lines = new ArrayList<>(shuffled.text(file).lines().toList());
      Collections.shuffle(lines.subList(1, lines.size()), random);
      if (file.contains("prices")) {
        List<String> moved = lines.subList(1, 2 + random.nextInt(lines.size() - 3));
        shuffled.with(
            "data/prices/" + (random.nextBoolean() ? "a" : "z") + ".csv",
            lines.get(0) + "\n" + String.join("\n", moved));
        moved.clear();
      }
      shuffled.with(file, String.join("\n", lines));
    }

    assertThat(Json.write(shuffled.estimate(job(billions, 1, 500))))
        .isEqualTo(Json.write(Labs.catalog().estimate(job(billions, 1, 500))));
  }
}
