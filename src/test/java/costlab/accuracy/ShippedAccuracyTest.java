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
    "Training speed, 667, 0.125, 0.38",
    "'Training speed, LoRA and QLoRA only', 188, 0.125, 0.53",
    "Training memory, 175, 0.095, 0.345",
    "'Serving throughput, CUDA', 878, 0.105, 0.32"
  })
  void errorsAreNoWorseThanPublished(String estimate, int runs, double median, double ninetieth) {
    JsonNode row = Rows.where(PAGE, "summary", "estimate", estimate);
    assertThat(row.get("runs").asInt()).isEqualTo(runs);
    assertThat(row.get("median_error").asDouble()).isLessThan(median);
    assertThat(row.get("p90_error").asDouble()).isLessThan(ninetieth);
  }

  @Test
  void rangesAndTheMarginCoverWhatTheyClaim() {
    assertThat(PAGE.number("training_in_range")).isBetween(0.72, 0.88);
    assertThat(PAGE.number("serving_in_range")).isBetween(0.72, 0.88);
    assertThat(PAGE.number("memory_shortfall")).isBetween(0.01, 0.08);
  }

  @Test
  void thePageOwnsUpToItsWeaknesses() {
    assertThat(Rows.answer(PAGE)).contains("optimistic", "384 runs on the MI300X");
    assertThat(Rows.where(PAGE, "serving_by_gpu", "gpu", "MI300X").get("median_error").asDouble())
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
