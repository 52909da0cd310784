package costlab.export;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CsvTest {
  @Test
  void everyColumnOfProvidersGainsItsTie() {
    assertThat(Csv.write(column("lowest_provider", Reports.PAID, Value.BLANK)))
        .isEqualTo("lowest_provider,lowest_provider_tie\nPaid Cloud,affiliate\n,\n");
  }

  @Test
  void textStaysTextAndNegativeNumbersStayNumbers() {
    Table table =
        column(
            "a",
            new Value.Words("=1+1"),
            new Value.Words("x,\"y\""),
            new Value.Words("a;=b"),
            Figure.usd(-2.5));
    assertThat(Csv.write(table).lines())
        .containsExactly("a", "\"'=1+1\"", "\"x,\"\"y\"\"\"", "\"a;=b\"", "-2.5");
  }

  @Test
  void anIllustrativeReportSaysSoOnEveryRow() {
    assertThat(Csv.write(Reports.named("A", true).heading(), column("a", Figure.number(3))))
        .isEqualTo("a,illustrative\n3,true\n");
  }

  @Test
  void moreNumbersThanAreRememberedAllReadBackExactly() {
    List<Double> numbers =
        DoubleStream.concat(
                DoubleStream.of(0, 1e15, -Double.MIN_NORMAL, Double.MAX_VALUE),
                new Random(1).longs(20_000).mapToDouble(Double::longBitsToDouble))
            .filter(Double::isFinite)
            .boxed()
            .toList();
    Table table = column("a", numbers.stream().map(Figure::number).toArray(Value[]::new));
    for (int time = 0; time < 2; time++) {
      assertThat(Csv.write(table).lines().skip(1).map(Double::valueOf).toList()).isEqualTo(numbers);
    }
  }

  private static Table column(String id, Value... cells) {
    return new Table(
        "t", "T", Text.EMPTY, List.of(Column.data(id)), Stream.of(cells).map(List::of).toList());
  }
}
