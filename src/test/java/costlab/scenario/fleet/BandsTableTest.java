package costlab.scenario.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import costlab.Labs;
import costlab.Rows;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Table;
import costlab.report.Value;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BandsTableTest {
  private static Report fleet(String profile, int instance, double spotPrice) {
    return Labs.catalog()
        .estimate(
            """
            kind: fleet
            gpu: H100 SXM
            profile: [%s]
            instance_gpus: %s
            usd_per_gpu_hour: {on-demand: 4, reserved-1y: 3, spot: %s}
            spot: {share: 25%%, overhead: 0%%}
            """
                .formatted(profile, instance, spotPrice));
  }

  private static Report threeBands(double spotPrice) {
    return fleet("{hours: 5, gpus: 7.5}, {hours: 3, gpus: 18}, {hours: 2, gpus: 40}", 4, spotPrice);
  }

  private static List<Double> column(Report report, String id) {
    return Rows.of(report, "bands").stream()
        .map(row -> row.get(id))
        .map(JsonNode::asDouble)
        .map(value -> Math.round(value * 1e9) / 1e9)
        .toList();
  }

  /** A cell as a reader of the page sees it. */
  private static double printed(Table table, List<Value> row, String id) {
    return Double.parseDouble(
        ((Figure) table.cell(row, id)).bare().replace(",", "").replace("%", "e-2"));
  }

  @Test
  void threeBandsWorkedByHand() {
    Report report = threeBands(3.5);
    // Above 8 reserved, 18 GPUs rent three instances of 4, and a quarter of 18 allows one on spot.
    assertThat(report.number("reserved_gpus")).isEqualTo(8);
    assertThat(column(report, "share")).containsExactly(0.5, 0.3, 0.2, 1.0);
    assertThat(column(report, "busy_gpus")).containsExactly(7.5, 8.0, 8.0, 7.75);
    assertThat(column(report, "rented_gpus")).containsExactly(0.0, 12.0, 32.0, 10.0);
    assertThat(column(report, "spot_gpus")).containsExactly(0.0, 4.0, 8.0, 2.8);
    assertThat(report.number("cost_usd"))
        .isCloseTo((8 * 3 + 7.2 * 4 + 2.8 * 3.5) * 730, within(1e-6));
  }

  @Test
  void nothingIsOnSpotWhereSpotCostsMore() {
    assertThat(column(threeBands(5), "spot_gpus")).containsOnly(0.0);
  }

  @ParameterizedTest
  @CsvSource({"20, 1", "150, 8", "2000, 8"})
  void thePrintedRowsGiveTheMeansInTheBill(int bands, int instance) {
    String profile =
        IntStream.rangeClosed(1, bands)
            .mapToObj(i -> "{hours: %s, gpus: %s}".formatted(1 + i % 7, i - 0.5))
            .collect(Collectors.joining(", "));
    Report report = fleet(profile, instance, 2.9);
    Table table = report.table("bands").orElseThrow();
    assertThat(table.rows()).hasSizeBetween(10, 31);
    List<List<Value>> rows = table.rows().subList(0, table.rows().size() - 1);
    JsonNode total = Rows.where(report, "bands", "name", "All the time");
    double spot = report.number("spot_gpus");
    assertThat(spot).isPositive();
    for (String id : List.of("rented_gpus", "spot_gpus")) {
      double mean = id.equals("spot_gpus") ? spot : spot + report.number("on_demand_gpus");
      assertThat(total.get("adds_to_" + id).asDouble()).isCloseTo(mean, within(1e-9));
      // Cells have three digits, so each is within half a percent.
      assertThat(
              rows.stream()
                  .mapToDouble(row -> printed(table, row, "share") * printed(table, row, id))
                  .sum())
          .isCloseTo(mean, withinPercentage(1));
      assertThat(rows.stream().mapToDouble(row -> printed(table, row, "adds_to_" + id)).sum())
          .isCloseTo(mean, withinPercentage(0.5));
    }
  }
}
