package costlab.formula;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class AveragesTest {
  @Test
  void theMedianIsTheMiddleOfValuesInAnyOrder() {
    assertThat(Averages.median(DoubleStream.of(9, 1, 2))).isEqualTo(2);
    assertThat(Averages.median(DoubleStream.of(9, 1, 4, 2))).isEqualTo(3);
  }

  @Test
  void inTheGeometricMeanTwiceAsFastCancelsHalfAsFast() {
    assertThat(Averages.geometricMean(List.of(2.0, 0.5))).isEqualTo(1);
    assertThat(Averages.geometricMean(List.of(1.0, 3.0, 9.0))).isEqualTo(3);
  }

  @Test
  void theAverageOfNothingIsUnknown() {
    assertThat(Averages.median(DoubleStream.empty())).isNaN();
    assertThat(Averages.geometricMean(List.of())).isNaN();
  }
}
