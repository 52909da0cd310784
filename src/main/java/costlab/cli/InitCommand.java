package costlab.cli;

import costlab.starter.NewLab;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "init",
    description =
        "Start a lab with the catalog and an example of each kind. It overwrites nothing.",
    footer = {"%nExamples:", "  costlab init my-lab", "  costlab init ."})
final class InitCommand implements Callable<Integer> {
  private static final String NEXT_STEPS =
      """

      Before you publish, declare your ties. In data/providers.csv, set each
      provider's tie to none, own, affiliate, sponsor or investor. Until then every
      page says "not declared", and costlab warns.

      In that folder:
        costlab estimate fine-tune   prints one of the examples in data/scenarios/
        costlab serve                previews the site while you edit
        costlab build                writes it to site/

      Name the lab and its publisher in data/lab.yaml. To use the GitHub workflows,
      put the address and SHA-256 of costlab.jar in .github/costlab-jar. They run only
      from the root of a repository, so move .github/ there if the lab is in a folder,
      and give that folder as "source" in each.
      """;

  @Spec private CommandSpec command;

  @Parameters(paramLabel = "DIR", description = "A folder, which need not exist or be empty.")
  private Path folder;

  @Override
  public Integer call() throws IOException {
    for (String kept : NewLab.writeTo(folder)) {
      command
          .commandLine()
          .getErr()
          .println(folder.resolve(kept) + ": kept yours, and did not write ours");
    }
    PrintWriter out = command.commandLine().getOut();
    out.println("Started a lab in " + folder.toAbsolutePath().normalize());
    out.print(NEXT_STEPS);
    return Exit.DONE;
  }
}
