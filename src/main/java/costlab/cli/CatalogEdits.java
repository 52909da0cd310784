package costlab.cli;

import costlab.files.Folder;
import costlab.files.LabEdit;
import costlab.files.Proposal;
import costlab.lab.Headlines;
import java.io.IOException;
import java.nio.file.Path;

/** Makes an edit to a lab's catalog under its lock, unless the lab would then no longer build. */
final class CatalogEdits {
  private CatalogEdits() {}

  /** Gives the edit's summary, and then the headlines that it moved. */
  static String make(Path lab, LabEdit.Editing<Proposal> proposer) throws IOException {
    return LabEdit.locked(
        lab,
        () -> {
          Proposal proposal = proposer.run();
          if (proposal.edit().isEmpty()) {
            return proposal.summary();
          }
          Headlines before = new Headlines(Folder.of(lab));
          Headlines after = new Headlines(proposal.edit().result());
          after.requireNoWorseThan(before);
          proposal.edit().apply();
          return proposal.summary() + after.since(before);
        });
  }
}
