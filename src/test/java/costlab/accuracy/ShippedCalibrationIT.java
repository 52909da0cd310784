package costlab.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.files.Folder;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.scenario.Calibration;
import org.junit.jupiter.api.Test;

class ShippedCalibrationIT {
  @Test
  void theShippedFileIsWhatCalibrateGives() {
    Problems problems = new Problems();
    Lab lab = Lab.open(Folder.of(Labs.SHIPPED), null, problems);
    assertThat(lab.folder().text(Calibration.FILE, problems))
        .as("run \"./costlab calibrate\"")
        .contains(Calibrator.calibrate(lab, problems, progress -> {}));
  }
}
