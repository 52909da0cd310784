package costlab.cli;

import costlab.accuracy.Accuracy;
import costlab.files.Folder;
import costlab.files.LabEdit;
import costlab.files.Proposal;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.starter.LabUpdate;
import costlab.starter.MissingMarks;
import costlab.starter.OwnColumns;
import costlab.starter.OwnFiles;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "update",
    description = "Bring the lab's copies of costlab's catalog, schemas and workflows up to date.",
    footer = {"%nExamples:", "  costlab update --check", "  costlab update"})
final class UpdateCommand extends LabCommand {
  private static final String MORE_MAY_FOLLOW =
      "What else is newer can be seen only after that, and update will make those changes too.\n";

  @Option(
      names = "--check",
      description = "Write nothing, and fail if there is anything to update.")
  private boolean check;

  @Override
  public Integer call() throws IOException {
    // In this order, since each makes readable what the next must read.
    List<Supplier<Proposal>> migrations =
        List.of(
            () -> MissingMarks.in(lab.source()),
            () -> OwnColumns.in(lab.source(), lab.dateOrder()),
            () -> OwnFiles.in(lab.source(), lab.dateOrder()));
    if (check) {
      Proposal proposal =
          migrations.stream()
              .map(Supplier::get)
              .filter(migration -> !migration.edit().isEmpty())
              .findFirst()
              .map(first -> new Proposal(first.edit(), first.summary() + MORE_MAY_FOLLOW))
              .orElseGet(this::newer);
      out().append(proposal.summary()).flush();
      return proposal.edit().isEmpty() ? Exit.DONE : Exit.INVALID;
    }
    for (Supplier<Proposal> migration : migrations) {
      out().append(LabEdit.locked(lab.source(), () -> made(migration.get()))).flush();
    }
    out().append(CatalogEdits.make(lab.source(), this::newer)).flush();
    if (Accuracy.needsCalibrating(Lab.open(Folder.of(lab.source()), null, new Problems()))) {
      out()
          .append(
              "The constants were not fitted to this lab's runs and catalog; run \"costlab calibrate\".\n")
          .flush();
    }
    return Exit.DONE;
  }

  private Proposal newer() {
    return LabUpdate.of(lab.source(), lab.dateOrder());
  }

  private static String made(Proposal proposal) throws IOException {
    proposal.edit().apply();
    return proposal.summary();
  }
}
