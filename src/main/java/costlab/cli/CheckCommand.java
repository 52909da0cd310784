package costlab.cli;

import costlab.site.output.Destination;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "check",
    description = "Find every problem that a build would, and write nothing.",
    footer = {"%nExamples:", "  costlab check", "  costlab check --as-of today --strict"})
final class CheckCommand implements Callable<Integer> {
  @Spec private CommandSpec command;
  @Mixin private BuildOptions options;

  @Override
  public Integer call() {
    PrintWriter err = command.commandLine().getErr();
    if (options.run(options::open, () -> Destination.NOWHERE, err).isEmpty()) {
      return Exit.INVALID;
    }
    err.println("The lab has no errors.");
    return Exit.DONE;
  }
}
