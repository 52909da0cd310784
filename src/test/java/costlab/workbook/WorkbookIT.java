package costlab.workbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.ObjectMapper;
import costlab.Labs;
import costlab.Run;
import costlab.engine.Definition;
import costlab.engine.Kinds;
import costlab.export.Origin;
import costlab.files.Folder;
import costlab.formula.Evaluation;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.formula.Unit;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.scenario.Kind;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** LibreOffice works out every formula afresh, in one start, and agrees with costlab. */
class WorkbookIT {
  private static final double FACTOR = 1.5;

  @TempDir static Path folder;

  private static final List<Sample> SAMPLES = new ArrayList<>();

  /** A workbook, and the input that a copy of it has at {@link #FACTOR} times its value. */
  private record Sample(String id, Report report, LiveModel model, XlsxFile written, Input input) {
    @Override
    public String toString() {
      return id;
    }
  }

  @BeforeAll
  static void recalculateAll() throws Exception {
    boolean installed =
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(each -> new File(each, "soffice").canExecute());
    if (System.getenv("COSTLAB_REQUIRE_SPREADSHEET") == null && !installed) {
      System.err.println(
          "No soffice on the PATH, so no workbook is recalculated; install LibreOffice Calc.");
      Assumptions.abort("LibreOffice is not installed");
    }
    Problems problems = new Problems();
    Lab lab = Lab.open(Folder.of(Labs.SHIPPED), null, problems);
    Lab inEuros = lab.shownIn(new Node.Scalar("EUR", Location.of("test")), problems);
    Map<String, Integer> byKind = new HashMap<>();
    Set<String> files = new HashSet<>();
    for (Definition definition : lab.definitions(problems)) {
      String kind = definition.file().replaceFirst("[^/]*$", "");
      if (files.add(definition.file())) {
        int nth = byKind.merge(kind, 1, Integer::sum);
        if (nth <= 2
            || definition.id().matches("plan-quarter|full-7b")
            || Boolean.getBoolean("workbooks.all")) {
          prepare(nth % 2 == 0 ? lab : inEuros, definition);
        }
      }
    }
    sample("plan-quarter")
        .written
        .with("item_2_from_month", 1)
        .with("item_3_growth", -0.5)
        .saveUnworked(folder.resolve("replanned.xlsx"));
    sample("full-7b").written.with("tokens", 1e15).saveUnworked(folder.resolve("rushed.xlsx"));
    List<String> command =
        new ArrayList<>(
            List.of(
                "soffice",
                "-env:UserInstallation=" + folder.resolve("profile").toUri(),
                "--headless",
                "--convert-to",
                "xlsx",
                "--outdir",
                "worked"));
    command.addAll(List.of(folder.toFile().list((in, name) -> name.endsWith(".xlsx"))));
    Process office =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("log").toFile())
            .start();
    try {
      assertThat(office.waitFor(10, TimeUnit.MINUTES)).isTrue();
    } finally {
      office.descendants().forEach(ProcessHandle::destroy);
    }
    assertThat(office.exitValue()).as(Files.readString(folder.resolve("log"))).isZero();
  }

  private static void prepare(Lab lab, Definition definition) throws IOException {
    Report report = lab.report(definition, new Problems()).orElseThrow();
    LiveModel model = LiveModel.of(report).orElseThrow();
    Path file = folder.resolve(definition.id() + ".xlsx");
    Files.write(file, new ReportWorkbook(report, new Origin("", ""), lab.money()).bytes());
    XlsxFile written = XlsxFile.read(file);
    // A scenario's own key where one moves the answer, and else a price.
    Input input =
        model.inputs.stream()
            .map(LiveModel.InputCell::input)
            .filter(
                each ->
                    Math.abs(
                            changed(model, each).value(model.results.get(0)) / model.row.objective()
                                - 1)
                        > 0.01)
            .min(Comparator.comparing(each -> model.field(each).isEmpty()))
            .orElseThrow(() -> new AssertionError("no input moves " + definition.id()));
    written.saveUnworked(file);
    written
        .with(CellFormulas.name(input), model.row.value(input) * FACTOR)
        .saveUnworked(folder.resolve(definition.id() + "-changed.xlsx"));
    SAMPLES.add(new Sample(definition.id(), report, model, written, input));
  }

  private static Evaluation changed(LiveModel model, Input input) {
    return model.row.evaluation().with(input, model.row.value(input) * FACTOR);
  }

  static List<Sample> samples() {
    return SAMPLES;
  }

  private static Sample sample(String id) {
    return SAMPLES.stream().filter(each -> each.id.equals(id)).findFirst().orElseThrow();
  }

  private static XlsxFile worked(String name) throws IOException {
    return XlsxFile.read(folder.resolve("worked/" + name + ".xlsx"));
  }

  private static void assertSame(String found, String expected, String where) {
    if (expected.equals("unknown") || !found.matches("-?\\d.*")) {
      assertThat(found).as(where).isEqualTo(expected);
    } else {
      double value = Double.parseDouble(expected);
      assertThat(Double.parseDouble(found))
          .as(where)
          .isCloseTo(value, within(1e-9 * Math.max(1, Math.abs(value))));
    }
  }

  @Test
  void everyKindIsTried() {
    assertThat(SAMPLES.stream().map(each -> each.report.heading().kind()))
        .containsAll(Kinds.ALL.stream().map(Kind::id).toList());
  }

  @ParameterizedTest
  @MethodSource("samples")
  void everyFormulaComesToTheValueSavedWithIt(Sample sample) throws IOException {
    XlsxFile worked = worked(sample.id);
    Figure answer = sample.report.answer().figure();

    assertThat(worked.beside("Summary", sample.report.answer().caption()))
        .isCloseTo(answer.unit().shown(answer.value()), withinPercentage(1e-7));
    for (String tab : sample.written.tabs()) {
      Map<String, String> saved = sample.written.cells(tab);
      Map<String, String> found = worked.cells(tab);
      sample
          .written
          .formulas(tab)
          .forEach(
              (cell, formula) -> {
                assertSame(found.get(cell), saved.get(cell), tab + "!" + cell + " = " + formula);
                assertThat(formula.length())
                    .as("the longest formula that Excel opens")
                    .isLessThan(8192);
              });
    }
  }

  @ParameterizedTest
  @MethodSource("samples")
  void aChangedInputMovesEveryStepAsInCostlab(Sample sample) throws IOException {
    XlsxFile worked = worked(sample.id + "-changed");
    LiveSteps expected =
        new LiveSteps(
            changed(sample.model, sample.input), sample.model.calculation.model().search());
    Map<String, String> names = sample.written.names("Working");
    Map<String, String> found = worked.cells("Working");

    for (LiveModel.StepGroup group : sample.model.groups) {
      for (Step step : group.steps()) {
        double value = expected.value(step);
        assertSame(
            found.get(names.get(CellFormulas.name(step))),
            Double.isNaN(value) ? "unknown" : Double.toString(value),
            step.name() + ", with another " + sample.input.name());
      }
    }
    assertThat(worked.beside("Summary", sample.report.answer().caption()))
        .isCloseTo(
            sample
                .report
                .answer()
                .figure()
                .unit()
                .shown(expected.value(sample.model.results.get(0))),
            withinPercentage(1e-7));
  }

  @Test
  void aPlansMonthsFollowItsInputsAsANewEstimateWould() throws IOException {
    Run run =
        Run.of(
            "estimate",
            "plan-quarter",
            "--format",
            "json",
            "--set",
            "items.2.from_month=1",
            "--set",
            "items.3.growth=-50%");
    double firstMonth =
        new ObjectMapper().readTree(run.out()).at("/tables/months/0/subtotal_usd").doubleValue();
    double total = new ObjectMapper().readTree(run.out()).at("/results/total_usd").doubleValue();
    Unit shown = sample("plan-quarter").report.answer().figure().unit();

    assertThat(worked("replanned").beside("Budget", "Sum of the items"))
        .isCloseTo(shown.shown(firstMonth), within(1e-6));
    assertThat(worked("replanned").beside("Summary", "Cost for 3 months"))
        .isCloseTo(shown.shown(total), within(1e-6));
  }

  @Test
  void theSummarySaysWhenTheFixedChoicesCanNoLongerDoTheJob() throws IOException {
    String check = "The fixed choices can still do the job";

    assertThat(worked("full-7b").beside("Summary", check)).isOne();
    assertThat(worked("rushed").beside("Summary", check)).isZero();
  }
}
