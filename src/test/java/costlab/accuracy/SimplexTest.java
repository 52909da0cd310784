package costlab.accuracy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class SimplexTest {
  @Test
  void findsTheBottomOfACurvedValley() {
    double[] lowest =
        Simplex.minimise(
            2, at -> Math.pow(1 - at[0], 2) + 100 * Math.pow(at[1] - at[0] * at[0], 2));
    assertThat(lowest).containsExactly(new double[] {1, 1}, within(1e-3));
  }
}
