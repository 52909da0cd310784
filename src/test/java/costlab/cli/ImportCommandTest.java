package costlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import costlab.Labs;
import costlab.Run;
import costlab.catalog.Catalog;
import costlab.catalog.Offer;
import costlab.files.Folder;
import costlab.input.DateOrder;
import costlab.input.Problems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportCommandTest {
  @TempDir Path directory;
  private Path lab;
  private Path prices;

  @BeforeEach
  void makeALabAndADownload() throws IOException {
    lab = Labs.catalog().writeTo(directory.resolve("lab"));
    prices =
        Files.writeString(
            directory.resolve("vms.csv"),
            "InstanceType,AcceleratorName,AcceleratorCount,Price,Region\ng.1,l40s,1,1.75,north\n");
  }

  private List<Offer> awsL40s() {
    return Catalog.read(Folder.of(lab), DateOrder.UNSTATED, new Problems()).offers().stream()
        .filter(
            offer ->
                offer.provider().equals("AWS")
                    && offer.gpu().equals("L40S")
                    && offer.gpuCount() == 1)
        .toList();
  }

  @Test
  void anImportedPriceReplacesTheLabsOwn() {
    Run run =
        Run.of(
            "import",
            "skypilot",
            prices,
            "--provider",
            "aws",
            "--observed-on",
            "1 Dec 2026",
            "--source",
            lab);
    assertThat(run.exit()).isZero();
    assertThat(run.err()).isEmpty();
    assertThat(run.out()).contains("Rows taken: 1", "moving 1 to the history");
    assertThat(awsL40s())
        .extracting(Offer::usdPerHour, Offer::observedOn)
        .containsExactly(tuple(1.75, LocalDate.of(2026, 12, 1)));
  }

  @Test
  void withNoDateAPriceIsAsOldAsItsFile() throws IOException {
    Files.setLastModifiedTime(prices, FileTime.from(Instant.parse("2026-11-20T23:30:00Z")));
    assertThat(Run.of("import", "skypilot", prices, "--provider", "AWS", "--source", lab).out())
        .contains("observed 2026-11-20");
  }

  @Test
  void wrongUsageExitsWithTwo() {
    assertThat(
            Stream.of(
                Run.of("import"),
                Run.of("import", "model", prices, "--source", lab),
                Run.of("import", "skypilot", prices, "--provider", " ", "--source", lab),
                Run.of(
                    "import",
                    "skypilot",
                    prices,
                    "--provider",
                    "AWS",
                    "--observed-on",
                    "03/04/2026",
                    "--source",
                    lab)))
        .extracting(Run::exit)
        .containsOnly(2);
  }

  @Test
  void aFileThatCannotBeImportedExitsWithOneAndSaysWhy() throws IOException {
    Path config =
        Files.writeString(directory.resolve("config.json"), "{\"model_type\": \"mamba\"}");
    List<Run> runs =
        List.of(
            Run.of("import", "model", config, "--name", "M", "--source", lab),
            Run.of("import", "gpuhunt", prices, "--source", lab),
            Run.of("import", "gpurentalprices", directory.resolve("absent.json"), "--source", lab));
    assertThat(runs).extracting(Run::exit).containsOnly(1);
    assertThat(runs)
        .extracting(Run::err)
        .satisfiesExactly(
            first -> assertThat(first).contains("\"mamba\""),
            second -> assertThat(second).contains("instance_name"),
            third -> assertThat(third).contains("absent.json: no such file"));
  }
}
