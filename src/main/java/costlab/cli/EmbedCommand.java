package costlab.cli;

import picocli.CommandLine.Command;

@Command(name = "embed", hidden = true)
final class EmbedCommand {}
