package costlab.site.output;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.site.SmallLab;
import costlab.site.view.Summary;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecorderTest {
  private final List<Summary> wins = List.of(Summary.of(SmallLab.create().report("a")));

  @Test
  void carriesAFileOverOnlyWhileItShowsTheSameScenarios() {
    Recorder.Recording first = new Recorder(Destination.NOWHERE, "", List.of()).newPart();
    assertThat(first.keeps("gpu.html", wins)).isFalse();
    first.write("gpu.html", "wins");
    first.write("index.html", "home");

    Recorder.Recording second = new Recorder(Destination.NOWHERE, "", first.files()).newPart();
    assertThat(second.keeps("index.html", List.of())).isFalse();
    assertThat(second.keeps("gpu.html", List.of())).isFalse();
    assertThat(second.keeps("gpu.html", wins)).isTrue();
    assertThat(second.files()).containsExactly(first.files().get(0));
  }
}
