package costlab.cli;

import picocli.CommandLine.Command;

@Command(name = "build", hidden = true)
final class BuildCommand {}
