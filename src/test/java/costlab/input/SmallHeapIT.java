package costlab.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.cli.Main;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Input past a limit is refused by name in a real process with a 256 MB heap. */
class SmallHeapIT {
  @TempDir Path directory;

  private String check(Labs lab) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "estimate",
                "lora-34b",
                "--source",
                lab.writeTo(directory).toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isEqualTo(1);
    return output;
  }

  @Test
  void aCatalogOfTooManyRows() throws IOException, InterruptedException {
    String rows =
        IntStream.rangeClosed(0, Limits.CATALOG_ROWS)
            .mapToObj(i -> "AWS,GPU " + i + ",1,spot,1,2026-11-12,\n")
            .collect(Collectors.joining());
    assertThat(check(Labs.reference().prices(rows))).contains("limit of 100,000 rows");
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
