package costlab.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A lab may count only working hours in its month, and a reservation is paid for all of them. */
class ShortMonthTest {
  private static final String SERVICE =
      "{kind: serving, parameters: 8B, requests_per_second: 1, input_tokens: 100,"
          + " output_tokens: 100, pricing: reserved-1y}";

  private static Labs lab(int hours) {
    Labs lab = Labs.catalog().prices("Lambda,H100 SXM,8,reserved-1y,16,2026-11-12,\n");
    String settings = lab.text("data/lab.yaml").replaceAll("hours_per_month:.*", "");
    return lab.with("data/lab.yaml", settings + "\nhours_per_month: " + hours);
  }

  @ParameterizedTest
  @CsvSource({"200, 730", "720, 720", "744, 744"})
  void aReservationIsPaidForACalendarMonth(int labHours, int paid) {
    String plan =
        "{kind: plan, items: [{gpu: H100 SXM, gpu_count: 8, hours: always, pricing: reserved-1y}]}";

    assertThat(lab(labHours).estimate(plan).number("cost_usd")).isEqualTo(16 * paid);
    assertThat(lab(labHours).estimate(SERVICE).number("cost_usd")).isEqualTo(16 * paid);
  }

  @Test
  void aFleetsDemandCoversACalendarMonth() {
    String fleet =
        "{kind: fleet, gpu: H100 SXM, profile: [{hours: 168, gpus: 8}],"
            + " usd_per_gpu_hour: {on-demand: 4, reserved-1y: 2}}";

    assertThat(lab(200).estimate(fleet).number("cost_usd")).isEqualTo(16 * 730);
    assertThat(lab(720).estimate(fleet).number("cost_usd")).isEqualTo(16 * 720);
  }

  @Test
  void aPlanOfWorkingHoursSaysThatAFleetsMonthIsLonger() {
    Report plan =
        lab(200)
            .scenario(
                "fleet",
                "{kind: fleet, gpu: H100 SXM, profile: [{hours: 168, gpus: 8}], usd_per_gpu_hour: {on-demand: 4}}")
            .estimate("{kind: plan, items: [{scenario: fleet}]}");

    assertThat(Rows.of(plan, "items").toString()).contains("Its month has 730 hours");
  }
}
