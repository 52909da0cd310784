package costlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import costlab.Labs;
import costlab.Run;
import costlab.accuracy.Accuracy;
import costlab.files.Folder;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.scenario.Calibration;
import costlab.scenario.Fit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CalibrateCommandTest {
  private static final String RUNS = "data/measurements/ours.csv";
  private static final String HEADER =
      "organisation,model,gpu,gpu_count,concurrency,output_tokens_per_s_total\n";

  @TempDir Path root;

  /** Six runs whose throughput is in proportion to the speed. */
  private static String runs(String organisation, double speed) {
    return IntStream.of(1, 2, 4, 8, 16, 32)
        .mapToObj(
            batch -> organisation + ",Llama-3.1-70B,GH200,2," + batch + "," + speed * batch + "\n")
        .collect(Collectors.joining());
  }

  private Run calibrate(String rows) {
    Labs.catalog().with(RUNS, HEADER + rows).writeTo(root);
    return Run.of("calibrate", "--source", root);
  }

  private Lab lab() {
    Problems problems = new Problems();
    Lab lab = Lab.open(Folder.of(root), null, problems);
    problems.throwIfErrors();
    return lab;
  }

  private List<String> pageProblems() {
    Problems problems = new Problems();
    assertThat(Accuracy.report(lab(), problems)).isPresent();
    return problems.all().stream().map(Problem::toString).toList();
  }

  private JsonNode accuracy(Object... file) throws IOException {
    Object[] args =
        Stream.concat(
                Stream.of("accuracy", "--source", root, "--format", "json", "serving"),
                Stream.of(file))
            .toArray();
    return new ObjectMapper().readTree(Run.of(args).out());
  }

  @Test
  void theFitFollowsTheLabsOwnRunsAndKeepsTheOtherModels() throws IOException {
    assertThat(calibrate(runs("a", 5) + runs("b: #1", 5)).exit()).isZero();
    assertThat(accuracy(root.resolve(RUNS)).at("/results/median_error").asDouble()).isLessThan(0.1);
    assertThat(lab().calibration().fit("serving").heldOut()).containsOnlyKeys("a", "b: #1");
    assertThat(lab().calibration().fit("training"))
        .isEqualTo(Calibration.read(Folder.builtIn(), new Problems()).fit("training"));
  }

  @Test
  void anOrganisationsOwnRunsDoNotShapeItsEstimates() throws IOException {
    calibrate(runs("a", 10) + runs("b", 10));
    JsonNode before = accuracy().at("/tables/runs");
    calibrate(runs("a", 5) + runs("b", 10));
    JsonNode after = accuracy().at("/tables/runs");
    assertThat(after.at("/0/predicted")).isEqualTo(before.at("/0/predicted"));
    assertThat(after.at("/6/predicted").asDouble())
        .isLessThan(0.7 * before.at("/6/predicted").asDouble());
  }

  @Test
  void aBrokenCalibrationIsReplacedByTheSameFileAsBefore() throws IOException {
    calibrate(runs("a", 10) + runs("b", 12));
    Path file = root.resolve(Calibration.FILE);
    String first = Files.readString(file);
    Files.writeString(file, "<<<<<<< HEAD\nserving: [");
    assertThat(Run.of("calibrate", "--source", root).exit()).isZero();
    assertThat(file).content().isEqualTo(first);
  }

  @Test
  void thePageWarnsOfAChangedRunButNotOfANewOrder() throws IOException {
    calibrate(runs("a", 10) + runs("b", 12));
    Files.writeString(root.resolve(RUNS), HEADER + runs("b", 12) + runs("a", 10));
    assertThat(pageProblems()).isEmpty();
    Files.writeString(root.resolve(RUNS), HEADER + runs("a", 10) + runs("b", 13));
    assertThat(pageProblems()).singleElement().asString().contains("costlab calibrate");
  }

  @Test
  void accuracyRefitsWhereTheRunsHaveChanged() throws IOException {
    calibrate(runs("a", 10) + runs("b", 12));
    Files.writeString(root.resolve(RUNS), HEADER + runs("a", 5) + runs("b", 6));
    JsonNode refitted = accuracy();
    Run.of("calibrate", "--source", root);
    assertThat(accuracy()).isEqualTo(refitted);
  }

  @Test
  void tooFewRunsKeepTheBuiltInRange() {
    Run run = calibrate(runs("a", 10));
    assertThat(run.err()).contains("from one organisation");
    assertThat(lab().calibration().fit("serving").low())
        .isEqualTo(Calibration.read(Folder.builtIn(), new Problems()).fit("serving").low());
  }

  @Test
  void nothingIsWrittenFromAFileOfUnknownKindOrFromNoRuns() {
    Labs.catalog().writeTo(root);
    assertThat(Accuracy.report(lab(), new Problems())).isEmpty();
    assertThat(Run.of("calibrate", "--source", root).err()).contains("there is no run to fit to");
    Labs.catalog().with("data/measurements/odd.csv", "model,gpu,speed\na,b,1").writeTo(root);
    Run run = calibrate(runs("a", 10));
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.err()).contains("odd.csv:1", "output_tokens_per_s_total for serving runs");
    assertThat(root.resolve(Calibration.FILE)).doesNotExist();
  }

  @Test
  void oneOrganisationsRunsKeepItHoweverMany() {
    calibrate(runs("a", 10) + runs("a", 11));
    Fit fit = lab().calibration().fit("serving");

    assertThat(fit.high())
        .isEqualTo(Calibration.read(Folder.builtIn(), new Problems()).fit("serving").high());
    assertThat(fit.on("GH200").runs()).isEqualTo(12);
    assertThat(fit.on("GH200").low()).isNaN();
  }

  @Test
  void aRunInAnotherUnitIsNamedAndACopiedOneCountsOnce() {
    Run run =
        calibrate(
            runs("a", 10) + runs("b", 12) + "c,Llama-3.1-70B,GH200,2,32,0.4\n" + runs("a", 10));

    assertThat(run.err())
        .contains("ours.csv:14: warning: output_tokens_per_s_total is far from")
        .containsOnlyOnce("is far from")
        .contains("ours.csv:15: warning: this run repeats data/measurements/ours.csv:2");
    assertThat(lab().calibration().fit("serving").runs()).isEqualTo(13);
  }

  @Test
  void aServingRunsPrecisionIsReadUnderEitherName() {
    List<String> scores =
        Stream.of("weight_precision", "precision", "unread")
            .map(
                column -> {
                  Labs.catalog()
                      .with(RUNS, column + "," + HEADER + "fp8,a,Llama-3.1-70B,GH200,2,8,300\n")
                      .writeTo(root);
                  return Run.of(
                          "accuracy",
                          "serving",
                          root.resolve(RUNS),
                          "--source",
                          root,
                          "--format",
                          "csv")
                      .out();
                })
            .toList();

    assertThat(scores.get(1)).isEqualTo(scores.get(0)).isNotEqualTo(scores.get(2));
  }
}
