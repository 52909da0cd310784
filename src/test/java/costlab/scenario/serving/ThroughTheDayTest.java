package costlab.scenario.serving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Bills that follow the load. A replica carries 5 requests a second, and a reply takes 10 seconds.
 */
class ThroughTheDayTest {
  private static final String SERVICE =
      """
      kind: serving
      parameters: 8B
      input_tokens: 1000
      output_tokens: 200
      target_utilization: 50%
      measured: [{gpu: H100 SXM, output_tokens_per_second: 2000}]
      """;

  private static final String API =
      "api_price: {input_usd_per_million: 0.3, output_usd_per_million: 0.3}\n";

  private static Report serverless(String keys) {
    return Labs.catalog()
        .prices("RunPod,H100 SXM,1,serverless,2,2026-11-12,\n")
        .estimate(SERVICE + "pricing: serverless\n" + keys);
  }

  /** Four busy hours and twenty quiet ones, in requests a second. */
  private static String day(double busy, double quiet) {
    double[] hours = new double[24];
    Arrays.fill(hours, quiet);
    Arrays.fill(hours, 9, 13, busy);
    return "requests_per_second: %s\nhourly_profile: %s\n"
        .formatted((4 * busy + 20 * quiet) / 24, Arrays.toString(hours));
  }

  /** A request keeps a replica for a minute's start, its reply and a minute's wait. */
  private static double replicasAt(double load) {
    return Math.max(Math.min(1, load * 130), load / 5);
  }

  @ParameterizedTest
  @CsvSource({"0.3, 0.001", "0.3, 0", "0.005, 0.001", "20, 0.001", "20, 7"})
  void aServerlessBillIsTheSumOfItsHours(double busy, double quiet) {
    double replicas = (4 * replicasAt(busy) + 20 * replicasAt(quiet)) / 24;

    assertThat(serverless(day(busy, quiet)).number("cost_usd"))
        .isCloseTo(replicas * 730 * 2, within(1e-6));
  }

  @Test
  void itsUtilisationIsThatOfTheReplicasBilled() {
    Report report = serverless("requests_per_second: 10\npeak_requests_per_second: 100");

    assertThat(report.number("utilization")).isCloseTo(0.5, within(1e-9));
  }

  /**
   * Eight replicas for four hours and one for twenty are 52 GPU-hours a day: $4,745 a month at $3.
   */
  @Test
  void scalingNamesTheSameProvidersSmallerMachine() {
    Report report =
        Labs.catalog()
            .prices(
                "RunPod,H100 SXM,8,on-demand,16,2026-11-12,\nRunPod,H100 SXM,1,on-demand,3,2026-11-12,\n")
            .estimate(SERVICE + day(39, 1) + API);

    assertThat(report.number("cost_usd")).isEqualTo(16 * 730);
    assertThat(Rows.answer(report))
        .containsPattern("machines of 1 GPU, .* would cost less: \\$4,7[45]0")
        .contains("That is less than paying by the token");
  }

  @ParameterizedTest
  @CsvSource({"0.3, 0.001", "20, 0.001"})
  void theTableAgainstAnApiScalesTheWholeDay(double busy, double quiet) {
    double mean = (4 * busy + 20 * quiet) / 24;

    assertThat(Rows.of(serverless(day(busy, quiet) + API), "api_comparison"))
        .isNotEmpty()
        .allSatisfy(
            row -> {
              double times = row.get("requests_per_second").asDouble() / mean;
              double replicas =
                  (4 * replicasAt(busy * times) + 20 * replicasAt(quiet * times)) / 24;
              assertThat(row.get("cost_usd").asDouble())
                  .isCloseTo(replicas * 730 * 2, within(1e-6));
            });
  }

  @Test
  void anOwnServerlessPriceIsAmongTheServerlessOffers() {
    Report report =
        serverless(
            "requests_per_second: 10\nown_price: {gpu: H100 SXM, gpu_count: 1, usd_per_gpu_hour: 1, pricing: serverless}");

    assertThat(report.number("serverless_cost_usd")).isCloseTo(2 * 730, within(1e-6));
  }

  @Test
  void theHoursOfAReservationSayThatItCannotScale() {
    Report report =
        Labs.catalog()
            .prices("RunPod,H100 SXM,1,reserved-1y,2,2026-11-12,\n")
            .estimate(SERVICE + "pricing: reserved-1y\n" + day(39, 1));

    assertThat(report.table("profile").orElseThrow().intro().plain()).contains("saves nothing");
  }
}
