package costlab.input;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Jvm;
import costlab.Labs;
import costlab.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Input past a limit is refused by name in a real process with a 256 MB heap. */
class SmallHeapIT {
  @TempDir Path directory;

  private String check(Labs lab) throws IOException, InterruptedException {
    Run run =
        Jvm.run(
            new ProcessBuilder(
                Jvm.command(
                    List.of("-Xmx256m"),
                    "estimate",
                    "lora-34b",
                    "--source",
                    lab.writeTo(directory))));
    assertThat(run.exit()).as(run.err()).isEqualTo(1);
    return run.err();
  }

  @Test
  void aCatalogOfTooManyRows() throws IOException, InterruptedException {
    String rows =
        IntStream.rangeClosed(0, Limits.CATALOG_ROWS)
            .mapToObj(i -> "AWS,GPU " + i + ",1,spot,1,2026-11-12,\n")
            .collect(Collectors.joining());
    assertThat(check(Labs.reference().prices(rows))).contains("limit of 50,000 rows");
  }

  @Test
  void aCatalogOfTooManyCurrentPrices() throws IOException, InterruptedException {
    String rows =
        IntStream.rangeClosed(0, Limits.CURRENT_PRICES)
            .mapToObj(i -> "Host " + i + ",H100 SXM,8,on-demand,30,2026-11-12,\n")
            .collect(Collectors.joining());
    assertThat(check(Labs.reference().prices(rows))).contains("limit of 10,000 current prices");
  }

  @Test
  void aCellThatFillsTheLargestFile() throws IOException, InterruptedException {
    assertThat(check(Labs.reference().prices("€" + "x".repeat(Limits.FILE_BYTES - 100))))
        .contains("limit of 10,000 characters");
  }

  @Test
  void aScenarioOfTooManyValues() throws IOException, InterruptedException {
    assertThat(
            check(
                Labs.reference()
                    .scenario("lora-34b", "gpus: [" + "{a}, ".repeat(Limits.YAML_VALUES) + "]")))
        .contains("limit of 200,000 values");
  }
}
