package costlab.scenario.training;

import static costlab.scenario.training.Training.SHEET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.formula.Step;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * A model of 1.1 billion parameters in 20 layers, 2,000 wide, with two embeddings of 50,000 × 2,000
 * = 0.1 billion each. It trains on a billion tokens, 3 × 1,000 at a time. The GPU multiplies at 500
 * TFLOPS and moves 2,000 GB/s. The constants are round ones, not the fitted ones.
 */
class WorkedByHandTest {
  private static final Map<String, Number> FIGURES =
      Map.ofEntries(
          Map.entry("model_total", 1.1e9),
          Map.entry("model_layers", 20),
          Map.entry("model_hidden", 2000),
          Map.entry("model_intermediate", 8000),
          Map.entry("model_heads", 20),
          Map.entry("model_kv_heads", 4),
          Map.entry("model_head_dim", 100),
          Map.entry("model_vocab", 50_000),
          Map.entry("model_embedding_matrices", 2),
          Map.entry("model_mlp_matrices", 3),
          Map.entry("tokens", 1e9),
          Map.entry("epochs", 1),
          Map.entry("seq_len", 1000),
          Map.entry("micro_batch_used", 3),
          Map.entry("runs", 1),
          Map.entry("global_batch_tokens", 1e6),
          Map.entry("lora_rank", 16),
          Map.entry("gpus_used", 1),
          Map.entry("measured_matmul_tflops", 500),
          Map.entry("memory_gb_per_s", 2000),
          Map.entry("matrix_efficiency", 0.8),
          Map.entry("half_speed_tokens", 1000),
          Map.entry("attention_efficiency", 0.4),
          Map.entry("traffic_bytes", 100),
          Map.entry("unpacking_bytes", 10),
          Map.entry("recomputed_layers", 1.5),
          Map.entry("overhead_gb", 2));

  @Test
  void fullTrainingWithCheckpointing() {
    // The batch reaches 80% × 3,000 / 4,000 = 60% of 500 TFLOPS, and attention 40%.
    // Matrices:  2 × 1e9 × (3 + 1) × 1e9 = 8e18 FLOPs, at 300e12       26,666.67 s
    // Attention: 2 × 20 × 2,000 × 1,000 × 4.5 × 1e9 = 3.6e17, at 200e12 1,800 s
    // Traffic:   100 × 20 × 2,000 × 4 × 1e9 = 1.6e16 bytes, at 2e12     8,000 s
    assertThat(seconds(job("full", "full"))).isCloseTo(36_466.67, within(0.01));
  }

  @Test
  void qloraSkipsAPassButUnpacksItsWeights() {
    // Matrices:  2 × 1e9 × 2 × 1e9 = 4e18 FLOPs, at 300e12             13,333.33 s
    // Attention: 2 × 20 × 2,000 × 1,000 × 3.5 × 1e9 = 2.8e17, at 200e12 1,400 s
    // Traffic:   100 × 20 × 2,000 × 3 × 1e9 = 1.2e16 bytes, at 2e12     6,000 s
    // Unpacking: 10 × 1.1e9 × 2, for each of 1e9 / 3,000 batches        3,666.67 s
    assertThat(seconds(job("qlora", "none"))).isCloseTo(24_400, within(0.01));
  }

  @Test
  void anAdapterHasItsRankForEachInputAndOutputOfAMatrix() {
    // Query and output 2,000 + 2,000 each, key and value 2,000 + 400 each, and three feed-forward
    // matrices of 2,000 + 8,000 make 42,800. At rank 16 in 20 layers that is 13,696,000 parameters,
    // each with 4 bytes of weight, 4 of gradient and 8 of optimiser state.
    Evaluation job = job("lora", "full");
    Step adapters = SHEET.step("adapters_gb");

    assertThat(job.value(adapters)).isCloseTo(0.219136, within(1e-9));
    assertThat(job.with(Training.GPUS_USED, 4).value(adapters)).isCloseTo(0.054784, within(1e-9));
    assertThat(job("full", "full").value(adapters)).isZero();
  }

  @Test
  void frozenWeightsNeedNoGradientsOrState() {
    // Adapters 0.219136, layer inputs 20 × 2,000 × 3,000 × 2 bytes = 0.24, logits 50,000 × 3,000 ×
    // 12 bytes = 1.8 and overhead 2 come to 4.259136 GB. The weights add 1.1 × 2 = 2.2 GB, or in
    // QLoRA 0.9 × 0.56 + 0.2 × 2 = 0.904 GB, since the embeddings stay at 16 bits.
    assertThat(job("lora", "full").value(Training.MEMORY)).isCloseTo(6.459136, within(1e-9));
    assertThat(job("qlora", "full").value(Training.MEMORY)).isCloseTo(5.163136, within(1e-9));
  }

  @Test
  void shardedWeightsAreGatheredForEveryMicroBatch() {
    // On four GPUs, each lacks 3/4 of 2.2 GB. It gathers that twice and sends as much in gradients:
    // 4.95 GB for each of 1e9 / 3,000 micro-batches, or 1.65e6 GB.
    Evaluation job = job("full", "full").with(Training.GPUS_USED, 4);
    Evaluation linked = job.with(SHEET.input("interconnect_gb_per_s"), 500);
    double computing = 36_466.667;

    // PCIe with no listed link gives a quarter of 32 GB/s, and overlaps with nothing.
    assertThat(seconds(job)).isCloseTo(computing + 1.65e6 / 8, within(0.01));
    // 80% of 250 GB/s takes 8,250 s, most of which is hidden.
    assertThat(seconds(linked))
        .isCloseTo(computing + 8250.0 * 8250 / (8250 + computing), within(0.01));
    // 80% of 100 gigabits is 10 GB/s.
    linked.set(SHEET.input("several_machines"), 1);
    linked.set(SHEET.input("network_gbit_per_s"), 100);
    assertThat(seconds(linked))
        .isCloseTo(computing + 165e3 * 165e3 / (165e3 + computing), within(0.01));
  }

  @Test
  void wholeWeightsAreSyncedOnceAStep() {
    // 2 × 2.2 GB × 3/4 = 3.3 GB for each of four GPUs in each of 1,000 steps, at 8 GB/s.
    Input sharding = SHEET.input("sharding_used");
    Evaluation job =
        job("full", "full").with(Training.GPUS_USED, 4).with(sharding, sharding.valueOf("none"));

    assertThat(seconds(job)).isCloseTo(36_466.67 + 1650, within(0.01));
  }

  private static double seconds(Evaluation job) {
    return job.value(Training.GPU_TIME) * 3600;
  }

  private static Evaluation job(String method, String checkpointing) {
    Facts.Builder facts =
        Facts.builder()
            .put(SHEET.input("method"), method)
            .put(SHEET.input("checkpointing_used"), checkpointing)
            .put(SHEET.input("precision"), "bf16")
            .put(SHEET.input("sharding_used"), "zero3");
    FIGURES.forEach((name, value) -> facts.put(SHEET.input(name), value.doubleValue()));
    return Training.MODEL.worksheet().evaluate(facts.build());
  }
}
