package costlab.cli;

import costlab.input.Problems;
import costlab.lab.Settings;
import costlab.serve.Preview;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description = "Build the site, serve it on this computer only, and reload it on each change.",
    footer = {"%nExamples:", "  costlab serve", "  costlab serve --port 4000"})
final class ServeCommand extends LabCommand {
  private static final int LAST_PORT = 65_535;

  @Option(
      names = "--port",
      paramLabel = "N",
      defaultValue = "8080",
      description = "The port, or 0 for any free one (default: ${DEFAULT-VALUE}).")
  private int port;

  @Override
  public Integer call() throws IOException {
    if (port < 0 || port > LAST_PORT) {
      throw misuse("--port " + port + " is no port; give one from 0 to " + LAST_PORT);
    }
    // A lab with errors is served, so that they can be fixed; a folder that is no lab is refused.
    Settings.read(lab.folder(), new Problems());
    try (Preview preview = new Preview(lab.source(), port, TerminalProgress.on(err()), err())) {
      preview.run(address -> out().println("Serving " + address + " until you press Ctrl+C."));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return Exit.DONE;
  }
}
