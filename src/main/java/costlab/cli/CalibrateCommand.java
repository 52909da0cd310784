package costlab.cli;

import picocli.CommandLine.Command;

@Command(name = "calibrate", hidden = true)
final class CalibrateCommand {}
