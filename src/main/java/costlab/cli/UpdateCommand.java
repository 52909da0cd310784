package costlab.cli;

import costlab.files.LabEdit;
import costlab.files.Proposal;
import costlab.starter.LabUpdate;
import costlab.starter.MissingMarks;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "update",
    description = "Bring the lab's copies of costlab's catalog, schemas and workflows up to date.",
    footer = {"%nExamples:", "  costlab update --check", "  costlab update"})
final class UpdateCommand extends LabCommand {
  @Option(
      names = "--check",
      description = "Write nothing, and fail if there is anything to update.")
  private boolean check;

  @Override
  public Integer call() throws IOException {
    // The marks come first, since nothing else can be read without them.
    if (check) {
      Proposal marks = MissingMarks.in(lab.source());
      Proposal proposal = marks.edit().isEmpty() ? newer() : marks;
      out().append(proposal.summary()).flush();
      return proposal.edit().isEmpty() ? Exit.DONE : Exit.INVALID;
    }
    out().append(LabEdit.locked(lab.source(), this::addMarks));
    out().append(CatalogEdits.make(lab.source(), this::newer)).flush();
    return Exit.DONE;
  }

  private Proposal newer() {
    return LabUpdate.of(lab.source(), lab.dateOrder());
  }

  private String addMarks() throws IOException {
    Proposal marks = MissingMarks.in(lab.source());
    marks.edit().apply();
    return marks.summary();
  }
}
