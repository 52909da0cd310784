package costlab.scenario.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LowerPriceTest {
  /** One GPU on demand is $2 an hour. */
  private static Report fleet(String offer, String keys) {
    return Labs.catalog()
        .prices("RunPod,L40S,1,on-demand,2,2026-11-12,\nLambda,L40S," + offer + "\n")
        .estimate("{kind: fleet, gpu: L40S, profile: [{hours: 168, gpus: 8}], " + keys + "}");
  }

  /** $12 an hour is $105,120 a year. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          8,on-demand,12   | title: T                          | To use it, set instance_gpus to 8.
          8,reserved-1y,12 | pricing: [on-demand, reserved-1y] | That plan signs for $105,000. To use it, set instance_gpus to 8.
          8,reserved-1y,12 | instance_gpus: 8                  | That plan signs for $105,000. To use it, add that kind to pricing.
          8,reserved-3y,12 | title: T                          | That plan signs for $315,000. To use it, add that kind to pricing and set instance_gpus to 8.
          """)
  void theAnswerSaysHowToUseIt(String offer, String keys, String advice) {
    Report report = fleet(offer + ",2026-11-12,", keys);

    assertThat(report.number("cost_usd")).isEqualTo(8 * 2 * 730);
    assertThat(report.answer().leadingCaveats())
        .anyMatch(
            line ->
                line.plain()
                    .endsWith("on 12 Nov 2026, a month would cost about $8,760. " + advice));
    assertThat(report.disclosure().vendors()).anyMatch(vendor -> vendor.name().equals("Lambda"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          8,on-demand,15.5,2026-11-12,            | title: T
          8,on-demand,12,2026-11-12,out-of-stock  | title: T
          8,on-demand,12,2026-11-12,              | providers: [RunPod]
          8,on-demand,12,2026-11-12,              | usd_per_gpu_hour: {on-demand: 2}
          1,reserved-1y,1,2026-11-12,             | pricing: [on-demand]
          16,on-demand,24,2026-11-12,             | title: T
          8,spot,8,2026-11-12,                    | pricing: [spot]
          8,reserved-3y,12,2026-11-12,            | pricing: [reserved-3y], usd_per_gpu_hour: {reserved-1y: 1}
          """)
  void oneThatSavesLittleOrIsDoubtfulOrUnwantedIsNotNamed(String offer, String keys) {
    assertThat(Rows.answer(fleet(offer, keys))).doesNotContain("To use it");
  }

  @Test
  void takingTheAdviceUsesThePrice() {
    Report report =
        fleet("8,reserved-3y,12,2026-11-12,", "instance_gpus: 8, pricing: [reserved-3y]");

    assertThat(report.number("cost_usd")).isEqualTo(12 * 730);
    assertThat(Rows.answer(report)).doesNotContain("To use it");
  }

  @ParameterizedTest
  @CsvSource({"0.99, reserved-1y", "0.8, reserved-3y"})
  void aLongerTermMustSaveClearlyMore(String usd, String named) {
    Report report =
        fleet(
            "1,reserved-1y,1,2026-11-12,\nAWS,L40S,1,reserved-3y," + usd + ",2026-11-12,",
            "title: T");

    assertThat(Rows.answer(report)).contains("At the " + named + " price");
  }

  /** Machines of 16 first make up instances of 1,000 GPUs at 2,000, and the key ends at 1,024. */
  @ParameterizedTest
  @CsvSource({"1000, false", "200, true"})
  void anInstanceThatTheKeyWouldRefuseIsNotAdvised(int instance, boolean isAdvised) {
    Report report =
        Labs.catalog()
            .prices(
                "RunPod,L40S,1,on-demand,2,2026-11-12,\nLambda,L40S,16,on-demand,24,2026-11-12,\n")
            .estimate(
                "{kind: fleet, gpu: L40S, profile: [{hours: 168, gpus: 2000}], instance_gpus: "
                    + instance
                    + "}");

    assertThat(Rows.answer(report).contains("To use it")).isEqualTo(isAdvised);
  }
}
