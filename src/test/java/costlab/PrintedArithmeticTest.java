package costlab;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.engine.Definition;
import costlab.files.Folder;
import costlab.formula.WorkedSection;
import costlab.formula.WorkedStep;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.report.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A reader with a pocket calculator gets each printed result from the printed inputs. */
class PrintedArithmeticTest {
  static Stream<Path> labs() {
    return Stream.of(Labs.REFERENCE, Labs.SHIPPED);
  }

  @ParameterizedTest
  @MethodSource("labs")
  void everyPrintedStepCanBeRecomputed(Path folder) {
    Problems problems = new Problems();
    Lab lab = Lab.open(Folder.of(folder), null, problems);
    List<String> wrong = new ArrayList<>();
    int checked = 0;
    for (Definition definition : lab.definitions(problems)) {
      Report report =
          lab.report(definition, problems).orElseThrow(() -> new AssertionError(problems.all()));
      for (WorkedSection section : report.working().sections()) {
        for (WorkedStep step : section.steps()) {
          if (!step.numbers().isEmpty() && !step.result().equals("unknown")) {
            double printed = PocketCalculator.evaluate(step.result());
            double recomputed = PocketCalculator.evaluate(step.numbers());
            checked++;
            if (!(Math.abs(recomputed - printed) <= 2e-4 * Math.abs(printed))) {
              wrong.add(
                  definition.id()
                      + ": "
                      + step.numbers()
                      + " is "
                      + recomputed
                      + ", not "
                      + step.result());
            }
          }
        }
      }
    }
    assertThat(wrong).isEmpty();
    assertThat(checked).isGreaterThan(50);
  }
}
