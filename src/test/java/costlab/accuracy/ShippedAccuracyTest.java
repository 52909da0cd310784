package costlab.accuracy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import costlab.Labs;
import costlab.Rows;
import costlab.files.Folder;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.report.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the figures that docs/accuracy.md publishes, each organisation held out in turn. */
class ShippedAccuracyTest {
  private static final Problems PROBLEMS = new Problems();
  private static final Report PAGE =
      Accuracy.report(Lab.open(Folder.of(Labs.SHIPPED), null, new Problems()), PROBLEMS)
          .orElseThrow();

  @ParameterizedTest
  @CsvSource({
    "Training speed, 889, 0.15, 0.55",
    "'Training speed, LoRA and QLoRA only', 349, 0.18, 0.65",
    "Training memory, 248, 0.12, 0.34",
    "'Serving throughput, dense models only', 725, 0.092, 0.31",
    "'Serving throughput, experts only', 371, 0.19, 0.68",
    "GRPO steps, 53, 0.3, 0.6"
  })
  void errorsAreNoWorseThanPublished(String estimate, int runs, double median, double ninetieth) {
    JsonNode row = Rows.where(PAGE, "summary", "estimate", estimate);
    assertThat(row.get("runs").asInt()).isEqualTo(runs);
    assertThat(row.get("median_error").asDouble()).isLessThan(median);
    assertThat(row.get("p90_error").asDouble()).isLessThan(ninetieth);
  }

  @Test
  void rangesAndTheMarginCoverWhatTheyClaim() {
    assertThat(PAGE.number("training_in_range_over_organisations")).isBetween(0.72, 0.9);
    assertThat(PAGE.number("training_pilot_median_error")).isLessThan(0.05);
    assertThat(PAGE.number("training_pilot_p90_error")).isLessThan(0.23);
    assertThat(PAGE.number("memory_median_error_over_organisations")).isLessThan(0.12);
    assertThat(PAGE.number("serving_in_range_over_organisations")).isBetween(0.72, 0.9);
    assertThat(PAGE.number("memory_shortfall")).isBetween(0.01, 0.08);
  }

  @Test
  void aMissFollowsFromTheFiguresInItsRow() {
    assertThat(Rows.of(PAGE, "training_worst"))
        .isNotEmpty()
        .allSatisfy(
            row ->
                assertThat(row.get("error").asDouble())
                    .isCloseTo(
                        Math.abs(
                            row.get("predicted_gpu_hours").asDouble()
                                    / row.get("measured_gpu_hours").asDouble()
                                - 1),
                        within(1e-9)));
  }

  @Test
  void thePageOwnsUpToItsWeaknesses() {
    assertThat(Rows.answer(PAGE)).contains("optimistic", "745 runs of older software");
    assertThat(
            Rows.where(PAGE, "serving_by_gpu", "gpu", "Trainium2").get("median_error").asDouble())
        .isGreaterThan(1);
  }

  @Test
  void aWholeProjectIsRatedByTheTextbookFormula() {
    assertThat(Rows.where(PAGE, "whole_runs", "model", "Llama-2-7B").get("mfu").asDouble())
        .isCloseTo(6 * 6.738e9 * 2e12 / (184_320 * 3600.0 * 312e12), within(1e-9));
  }

  @Test
  void theShippedRunsAllMatchTheCatalogAndTheCalibration() {
    assertThat(PROBLEMS.all()).isEmpty();
  }
}
