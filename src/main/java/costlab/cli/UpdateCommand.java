package costlab.cli;

import costlab.files.Proposal;
import costlab.input.DateOrder;
import costlab.starter.LabUpdate;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "update",
    description = "Bring the lab's copies of costlab's catalog, schemas and workflows up to date.",
    footer = {"%nExamples:", "  costlab update --check", "  costlab update"})
final class UpdateCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private LabOptions lab;

  @Option(
      names = "--check",
      description = "Write nothing, and fail if there is anything to update.")
  private boolean check;

  @Override
  public Integer call() throws IOException {
    DateOrder order = lab.dateOrder();
    if (check) {
      Proposal proposal = LabUpdate.of(lab.source(), order);
      spec.commandLine().getOut().append(proposal.summary()).flush();
      return proposal.edit().isEmpty() ? Exit.DONE : Exit.INVALID;
    }
    spec.commandLine()
        .getOut()
        .append(CatalogEdits.make(lab.source(), () -> LabUpdate.of(lab.source(), order)))
        .flush();
    return Exit.DONE;
  }
}
