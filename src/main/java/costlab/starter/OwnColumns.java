package costlab.starter;

import costlab.catalog.Catalog;
import costlab.catalog.LaterTables;
import costlab.catalog.Offer;
import costlab.catalog.Regions;
import costlab.files.Folder;
import costlab.files.LabEdit;
import costlab.files.Proposal;
import costlab.files.TableEditor;
import costlab.input.DateOrder;
import costlab.input.Problems;
import costlab.lab.Headlines;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The first release ignored columns that it did not know, so its owners may have used a name that
 * is now read. Where that keeps a table from being read, those columns are renamed.
 */
public final class OwnColumns {
  private static final String PREFIX = "own_";

  /**
   * @param paths a pattern
   * @param readSince the columns that the first release ignored
   */
  private record TableShape(String paths, List<String> required, List<String> readSince) {}

  private static final List<TableShape> SHAPES =
      List.of(
          new TableShape(
              "data/price(s|-history)/.*",
              Offer.REQUIRED_COLUMNS,
              List.of("currency", "price_per_hour", "valid_until", "link", "network_gbit_per_s")),
          new TableShape(Catalog.GPUS, List.of("name"), List.of("memory_mib", "inference_only")),
          new TableShape(
              Catalog.MODELS,
              List.of("name"),
              List.of(
                  "precision",
                  "window",
                  "window_layers",
                  "latent_width",
                  "linear_layers",
                  "state_values",
                  "shared_experts")),
          new TableShape(
              ".*",
              List.of("time", "gpus"),
              List.of("end", "end_time", "ended_at", "finish_time", "finished_at", "stop_time")));

  private OwnColumns() {}

  public static Proposal in(Path root, DateOrder order) {
    Folder lab = Folder.of(root);
    Map<String, byte[]> files = new TreeMap<>();
    Map<String, String> lines = new TreeMap<>();
    for (String path :
        isOfFirstRelease(lab, order) ? new Headlines(lab).faulty() : List.<String>of()) {
      for (TableShape shape : SHAPES) {
        if (path.matches(shape.paths)
            && lab.table(path, shape.required, order, new Problems()).isPresent()) {
          TableEditor editor = TableEditor.open(lab, path, shape.required, List.of(), order);
          List<String> renamed = editor.prefix(PREFIX, shape.readSince);
          if (!renamed.isEmpty()) {
            files.put(path, editor.bytes());
            lines.put(path, path + ": " + String.join(", ", renamed));
          }
          break;
        }
      }
    }
    if (!files.isEmpty()) {
      // A table that is still at fault was not sound in the first release either.
      new Headlines(new LabEdit(root, files).result()).faulty().forEach(files::remove);
    }
    lines.keySet().retainAll(files.keySet());
    return new Proposal(
        new LabEdit(root, files),
        LabUpdate.list(
            "Your own columns, renamed since costlab now reads their names", lines.values()));
  }

  /**
   * In a later lab such a column is meant to be read, and a bad cell is a slip to correct. Every
   * later lab starts with these files, and no import writes them.
   */
  private static boolean isOfFirstRelease(Folder lab, DateOrder order) {
    List<String> own = LaterTables.unreadable(lab, order);
    return Stream.of(Catalog.MACHINES, Regions.FILE)
        .allMatch(path -> !lab.exists(path) || own.contains(path));
  }
}
