package costlab.cli;

import picocli.CommandLine.Command;

@Command(name = "accuracy", hidden = true)
final class AccuracyCommand {}
