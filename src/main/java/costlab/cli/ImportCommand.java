package costlab.cli;

import picocli.CommandLine.Command;

@Command(name = "import", hidden = true)
final class ImportCommand {}
