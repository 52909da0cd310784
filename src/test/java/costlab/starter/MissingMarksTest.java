package costlab.starter;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.Run;
import costlab.site.RenderedSite;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MissingMarksTest {
  private static final String JOB = "data/scenarios/job.yaml";

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
  void aLabInUnmarkedUtf16IsToldToUpdateAndThenOpensWhole(String charset, @TempDir Path lab)
      throws IOException {
    Labs.catalog()
        .with("data/lab.yaml", "title: Größe\n")
        .scenario("job", RenderedSite.JOB + "title: Zürich – €\n")
        .writeTo(lab);
    for (String file : List.of("data/lab.yaml", JOB)) {
      Files.writeString(
          lab.resolve(file), Files.readString(lab.resolve(file)), Charset.forName(charset));
    }

    assertThat(Run.of("check", "--source", lab).err()).contains("data/lab.yaml", "costlab update");
    assertThat(Run.of("update", "--check", "--source", lab).exit()).isEqualTo(1);
    assertThat(Run.of("update", "--source", lab).out()).contains("byte order mark", JOB);

    assertThat(Run.of("estimate", "job", "--source", lab).out()).contains("Zürich – €");
    assertThat(Run.of("update", "--check", "--source", lab).exit()).isZero();
  }
}
