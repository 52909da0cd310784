package costlab.cli;

import costlab.accuracy.Calibrator;
import costlab.files.LabEdit;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.scenario.Calibration;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(
    name = "calibrate",
    description = "Refit data/calibration.yaml from data/measurements/.",
    footer = {"%nExamples:", "  costlab calibrate"})
final class CalibrateCommand extends LabCommand {
  @Override
  public Integer call() throws IOException {
    return LabEdit.locked(lab.source(), this::calibrate);
  }

  private int calibrate() throws IOException {
    Problems found = new Problems();
    Lab opened = Lab.open(lab.folder(), null, found);
    // Whatever is wrong with the old file, such as a merge conflict, is about to be replaced.
    Problems problems = new Problems();
    found.all().stream()
        .filter(problem -> !problem.location().file().equals(Calibration.FILE))
        .forEach(problems::add);
    String text = Calibrator.calibrate(opened, problems, err()::println);
    new LabEdit(lab.source(), Map.of(Calibration.FILE, text.getBytes(StandardCharsets.UTF_8)))
        .apply();
    print(problems);
    out().print("Wrote " + Calibration.FILE + "\n");
    return Exit.DONE;
  }
}
