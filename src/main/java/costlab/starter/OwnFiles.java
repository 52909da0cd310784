package costlab.starter;

import costlab.catalog.LaterTables;
import costlab.files.Folder;
import costlab.files.LabEdit;
import costlab.files.Proposal;
import costlab.input.DateOrder;
import costlab.input.Problems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Moves a first-release lab's own file aside, where a table of the catalog has taken its name. */
public final class OwnFiles {
  private OwnFiles() {}

  public static Proposal in(Path root, DateOrder order) {
    Folder lab = Folder.of(root);
    Map<String, byte[]> files = new TreeMap<>();
    List<String> lines = new ArrayList<>();
    Problems problems = new Problems();
    for (String path : LaterTables.unreadable(lab, order)) {
      String aside = path.replace("data/", "data/own-");
      if (!lab.exists(aside)) {
        lab.read(path, problems).ifPresent(bytes -> files.put(aside, bytes));
        files.put(path, Folder.builtIn().read(path, problems).orElseThrow());
        lines.add(path + " is now " + aside + "; change any scenario that names it");
      }
    }
    problems.throwIfErrors();
    return new Proposal(
        new LabEdit(root, files),
        LabUpdate.list("Your own files, renamed since costlab now reads their names", lines));
  }
}
