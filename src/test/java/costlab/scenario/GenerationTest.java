package costlab.scenario;

import static costlab.scenario.Generation.SHEET;
import static org.assertj.core.api.Assertions.assertThat;

import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.formula.Worksheet;
import costlab.sheet.FormulaSheet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class GenerationTest {
  private static final Input BATCH = SHEET.input("max_batch");

  /** The batch is set from outside, so that nothing of the inverse bears on the speed. */
  private static final FormulaSheet AT_A_BATCH = SHEET.with(Map.of("batch_size", BATCH));

  private final Random random = new Random(14);

  @Test
  void theFloorsBatchIsTheLargestThatGivesEachUserTheFloor() {
    Step floorBatch = AT_A_BATCH.step("floor_batch");
    Step speed = AT_A_BATCH.step("user_rate");
    Worksheet worksheet = new Worksheet(List.of(), List.of(floorBatch, speed));
    Set<String> waits = new TreeSet<>();
    for (int i = 0; i < 5000; i++) {
      double floor = between(1, 300);
      Evaluation replica =
          worksheet.evaluate(anyReplica(), Facts.of(SHEET.input("speed_floor"), floor));
      double batch = Math.max(0, replica.value(floorBatch));

      assertThat(replica.with(BATCH, batch + 1).value(speed)).as("case %d", i).isLessThan(floor);
      if (batch > 0) {
        assertThat(replica.with(BATCH, batch).value(speed))
            .as("case %d", i)
            .isGreaterThanOrEqualTo(floor);
      }
      waits.add(batch == 0 ? "no batch" : waitsFor(replica, batch));
    }
    assertThat(waits).containsExactly("all weights", "arithmetic", "no batch", "some experts");
  }

  private static String waitsFor(Evaluation replica, double batch) {
    if (replica.value(SHEET.step("compute_parameters"))
        < replica.value(SHEET.step("total_parameters"))) {
      return "some experts";
    }
    return batch * replica.value(SHEET.step("arithmetic_seconds"))
            > replica.value(SHEET.step("weights_seconds"))
        ? "arithmetic"
        : "all weights";
  }

  private Facts anyReplica() {
    double parameters = between(1e9, 700e9);
    List<String> precisions = SHEET.input("weight_precision").choices();
    return Facts.builder()
        .put(SHEET.input("parameters"), parameters)
        .put(
            SHEET.input("active_parameters"),
            random.nextBoolean() ? parameters : parameters / between(2, 30))
        .put(SHEET.input("weight_precision"), precisions.get(random.nextInt(precisions.size())))
        .put(SHEET.input("kv_precision"), "bf16")
        .put(SHEET.input("prompt_tokens"), between(10, 20_000))
        .put(SHEET.input("reply_tokens"), between(2, 4000))
        .put(SHEET.input("prefix_cache_hit_rate"), random.nextDouble())
        .put(SHEET.input("replica_gpus"), 1 << random.nextInt(4))
        .put(SHEET.input("bf16_tflops"), between(50, 2500))
        .put(SHEET.input("memory_gb_per_s"), between(300, 8000))
        .put(SHEET.input("compute_efficiency"), between(0.3, 0.9))
        .put(SHEET.input("bandwidth_efficiency"), between(0.3, 0.9))
        .put(SHEET.input("layer_microseconds"), between(10, 200))
        .put(SHEET.input("request_microseconds"), between(5, 100))
        .put(SHEET.input("traffic_bytes"), between(20, 300))
        .put(SHEET.input("experts_slowdown"), between(1, 5))
        .put(SHEET.input("experts_delay"), between(1, 3))
        .put(SHEET.input("measured_elsewhere"), between(0.25, 4))
        .build();
  }

  /** Even on a logarithmic scale. */
  private double between(double least, double most) {
    return least * Math.pow(most / least, random.nextDouble());
  }
}
