package costlab.scenario.serving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
import org.junit.jupiter.api.Test;

/** Scaling and the break-even, for a service that needs 8 GPUs by day and 2 by night. */
class OtherLoadsTest {
  private static final String SERVICE =
      """
      kind: serving
      parameters: 7B
      requests_per_second: 50
      input_tokens: 900
      output_tokens: 100
      target_utilization: 100%%
      measured: [{gpu: H100 SXM, gpus_per_replica: 1, output_tokens_per_second: 1000}]
      hourly_profile: [%s]
      """
          .formatted("8, ".repeat(12) + "2, ".repeat(11) + "2");

  /** The API costs $0.001 a request, or $2,628 a month for each request a second. */
  @Test
  void aPricePerGpuKeepsItsWholeMachine() {
    Report report =
        Labs.catalog()
            .prices("RunPod,H100 SXM,1,on-demand,2,2026-11-12,per-gpu-rate\n")
            .estimate(SERVICE + "api_price: {input_usd_per_million: 1, output_usd_per_million: 1}");

    assertThat(report.number("scaled_cost_usd")).isCloseTo(8 * 2 * 730, within(1e-6));
    assertThat(report.number("break_even_requests_per_second"))
        .isCloseTo(8 * 2 * 730 / 2628.0, within(1e-6));
    assertThat(Rows.answer(report))
        .contains("The peak moves with the average, and stays 1.6 times it");
  }

  /** On demand, a mean of 5 GPUs at $2.40 is $8,760 a month. */
  @Test
  void aReservationThatCannotScaleNamesTheOfferThatCan() {
    Report report =
        Labs.catalog()
            .prices(
                "RunPod,H100 SXM,1,reserved-1y,2,2026-11-12,\nRunPod,H100 SXM,1,on-demand,2.4,2026-11-12,\n")
            .estimate(SERVICE + "pricing: [on-demand, reserved-1y]");

    assertThat(report.number("cost_usd")).isCloseTo(8 * 2 * 730, within(1e-6));
    assertThat(Rows.answer(report)).contains("would cost less: $8,760, at its on-demand price");
  }
}
