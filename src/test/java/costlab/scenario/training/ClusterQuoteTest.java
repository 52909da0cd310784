package costlab.scenario.training;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClusterQuoteTest {
  private static Report onSlowNetwork(String gpu, int listed, String flags, int used) {
    return Labs.shipped()
        .without("data/prices")
        .without("data/price-history")
        .without("data/scenarios")
        .with(
            "data/prices/list.csv",
            "provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,flags,network_gbit_per_s\n"
                + "Lambda,%s,%d,on-demand,%d,2026-11-12,%s,100\n"
                    .formatted(gpu, listed, 3 * listed, flags))
        .estimate(
            "{kind: training, parameters: 13B, method: full, tokens: 1B, gpu_count: " + used + "}");
  }

  @ParameterizedTest
  @CsvSource({"H100 SXM, 16, quote", "H100 SXM, 64, ''", "H100 SXM, 72, quote"})
  void aClusterTakesAsLongAsItsMachinesBoughtSingly(String gpu, int gpus, String flags) {
    Report cluster = onSlowNetwork(gpu, gpus, flags, gpus);

    assertThat(cluster.number("gpu_hours"))
        .isPositive()
        .isEqualTo(onSlowNetwork(gpu, 8, flags, gpus).number("gpu_hours"));
    assertThat(Rows.answer(cluster)).contains("taken as machines of 8");
  }

  @ParameterizedTest
  @CsvSource({"GB200, 72, quote", "A100 80GB SXM, 16, ''", "H100 PCIe, 10, quote"})
  void aRackOrOneLargeMachineCrossesNoNetwork(String gpu, int gpus, String flags) {
    assertThat(onSlowNetwork(gpu, gpus, flags, gpus).number("gpu_hours"))
        .isLessThan(onSlowNetwork(gpu, 8, flags, gpus).number("gpu_hours"));
  }

  /** About 2,300 GPU-hours. Half a year of one GPU at $1 is $4,380, and on demand it is $3. */
  @Test
  void aQuotedTermIsTriedThoughTheHeadlineIsOnDemand() {
    Report report =
        Labs.catalog()
            .prices(
                """
                AWS,H100 SXM,8,on-demand,24,2026-11-12,
                Lambda,H100 SXM,1,reserved-6m,1,2026-11-12,quote
                """)
            .estimate(
                "{kind: training, parameters: 7B, method: lora, tokens: 146B, mfu: 50%,"
                    + " pricing: [on-demand, reserved-6m]}");

    assertThat(report.number("unhurried_usd")).isEqualTo(4380);
    assertThat(report.answer().doubts())
        .anyMatch(line -> line.plain().contains("a week is assumed"));
  }
}
