package costlab.export.svg;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.formula.Units;
import costlab.report.Plot;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScaleTest {
  @Test
  void ticksAreRoundAndReachPastTheData() {
    assertThat(labels(SampleCharts.COST, 112, 371))
        .containsExactly("$0", "$100", "$200", "$300", "$400");
    assertThat(labels(SampleCharts.COST, -0.9e6, 2.5e6))
        .containsExactly("−$1M", "$0", "$1M", "$2M", "$3M");
  }

  @Test
  void centsAreKeptWhereATickNeedsThem() {
    assertThat(labels(SampleCharts.COST, 1.9))
        .containsExactly("$0", "$0.50", "$1.00", "$1.50", "$2.00");
  }

  @Test
  void aLogAxisHasPowersOfTen() {
    assertThat(labels(Plot.Axis.log("", Units.NUMBER), 8, 20_000))
        .containsExactly("10", "100", "1,000", "10,000");
  }

  @Test
  void datesAreDaysMonthsOrYearsByTheLengthOfThePeriod() {
    assertThat(dates("2026-10-31", "2026-11-01")).containsExactly("31 Oct", "1 Nov");
    assertThat(dates("2026-07-15", "2026-10-28")).containsExactly("Aug", "Sep", "Oct");
    assertThat(dates("2023-06-01", "2026-11-01")).containsExactly("2024", "2025", "2026");
  }

  private static List<String> labels(Plot.Axis axis, double... values) {
    return labels(Scale.of(axis, DoubleStream.of(values), Scale.Reach.ROUND));
  }

  private static List<String> dates(String... days) {
    return labels(
        Scale.ofDays(
            Stream.of(days).mapToDouble(day -> (double) LocalDate.parse(day).toEpochDay())));
  }

  private static List<String> labels(Scale scale) {
    return scale.ticks().stream().map(Scale.Tick::label).toList();
  }
}
