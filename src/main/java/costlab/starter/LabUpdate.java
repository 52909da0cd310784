package costlab.starter;

import costlab.catalog.Catalog;
import costlab.catalog.LaterTables;
import costlab.files.Folder;
import costlab.files.LabEdit;
import costlab.files.Proposal;
import costlab.files.TableEditor;
import costlab.input.CsvRow;
import costlab.input.DateOrder;
import costlab.input.Names;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.scenario.Calibration;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Brings a lab's copies of the catalog, the constants, the schemas and the workflows up to this
 * release. Only what a release wrote is replaced, and what the owner removed stays removed.
 */
public final class LabUpdate {

  private final Folder lab;
  private final Folder ours;
  private final DateOrder order;
  private final Fingerprints fingerprints;
  private final Map<String, byte[]> files = new TreeMap<>();
  private final List<String> changed = new ArrayList<>();
  private final List<String> kept = new ArrayList<>();

  /** Paths that a later update may yet bring, once the reason to leave them has gone. */
  private final Set<String> withheld = new HashSet<>();

  private LabUpdate(Folder lab, Folder ours, DateOrder order) {
    this.lab = lab;
    this.ours = ours;
    this.order = order;
    this.fingerprints = new Fingerprints(lab);
  }

  public static Proposal of(Path root, DateOrder order) {
    return of(root, order, StarterFiles.all());
  }

  /** Against the files that {@code init} would write. */
  static Proposal of(Path root, DateOrder order, Map<String, byte[]> newest) {
    LabUpdate update = new LabUpdate(Folder.of(root), Folder.of(newest), order);
    newest.keySet().stream().filter(StarterFiles::isOurs).sorted().forEach(update::file);
    if (!update.files.isEmpty()) {
      Map<String, byte[]> offered = new TreeMap<>(newest);
      offered.keySet().removeAll(update.withheld);
      update.files.put(LaterTables.RECEIVED, update.fingerprints.after(offered));
    }
    String summary =
        (update.changed.isEmpty()
                ? "The lab is up to date.\n"
                : list("Newer in this release", update.changed))
            + list("Left as you have it", update.kept);
    return new Proposal(new LabEdit(root, update.files), summary);
  }

  private void file(String path) {
    Problems problems = new Problems();
    Optional<String> text = lab.exists(path) ? lab.text(path, problems) : Optional.empty();
    problems.throwIfErrors();
    if (text.equals(ours.text(path, problems))) {
      return;
    }
    if (text.isEmpty() && fingerprints.wasReleased(path)) {
      kept.add(path + ": removed");
    } else if (text.isEmpty() || fingerprints.wasReleased(path, text.get())) {
      reasonToLeave(path, text.isEmpty())
          .ifPresentOrElse(
              reason -> withhold(path, reason),
              () -> {
                files.put(path, ours.read(path, problems).orElseThrow());
                changed.add(path + (text.isEmpty() ? ": new" : ""));
              });
    } else {
      CatalogTable.at(path).ifPresentOrElse(this::rows, () -> kept.add(path + ": edited"));
    }
  }

  private void withhold(String path, String reason) {
    withheld.add(path);
    kept.add(path + ": " + reason);
  }

  /** Some of our files are sound only beside others, which the owner may have made their own. */
  private Optional<String> reasonToLeave(String path, boolean isNew) {
    if (isNew && path.startsWith(Catalog.PRICES + "/") && !lab.exists(CatalogTable.LIST_PRICES)) {
      return Optional.of("not added, since the lab has only its own prices");
    }
    if ((path.equals(Calibration.FILE) || (isNew && path.startsWith(Calibration.MEASUREMENTS)))
        && hasOwnRuns()) {
      return Optional.of(
          isNew
              ? "not added, since the lab has its own measured runs"
              : "the lab has its own measured runs; \"costlab calibrate\" fits to them");
    }
    return Optional.empty();
  }

  private boolean hasOwnRuns() {
    Problems problems = new Problems();
    return lab.list(Calibration.MEASUREMENTS, problems).stream()
        .filter(path -> path.endsWith(".csv"))
        .anyMatch(
            path ->
                lab.text(path, problems)
                    .filter(
                        text ->
                            fingerprints.wasReleased(path, text)
                                || ours.text(path, problems).equals(Optional.of(text)))
                    .isEmpty());
  }

  private void rows(CatalogTable table) {
    Map<List<String>, Map<String, String>> newest = new LinkedHashMap<>();
    table.rows(ours, DateOrder.UNSTATED).forEach(row -> newest.putIfAbsent(table.key(row), row));
    Set<String> ourColumns =
        newest.values().stream()
            .flatMap(row -> row.keySet().stream())
            .filter(column -> !CatalogTable.TIES.contains(column))
            .collect(Collectors.toSet());
    TableEditor editor = table.open(lab, order);
    int count = 0;
    for (CsvRow row : editor.table().rows()) {
      Map<String, String> cells = CatalogTable.cells(editor.table(), row);
      Map<String, String> newer = newest.remove(table.key(cells));
      SortedMap<String, String> facts = table.meaning(cells);
      facts.keySet().retainAll(ourColumns);
      if (newer == null || facts.equals(table.meaning(newer))) {
        continue;
      }
      if (fingerprints.wasReleased(table.path(), facts)) {
        editor.replace(
            row,
            table.facts(newer),
            row.typed().stream()
                .filter(cell -> !ourColumns.contains(Names.identifier(cell.getKey())))
                .toList());
        count++;
      } else {
        kept.add(
            row.location()
                + ": your row for "
                + Problem.quote(row.text(table.keyColumns().get(0)))
                + lacking(facts, table.facts(newer)));
      }
    }
    Set<List<String>> ownAliases = ownAliases(table);
    for (Map<String, String> row : newest.values()) {
      if (fingerprints.wasReleased(table.path(), table.key(row))) {
        continue;
      }
      if (ownAliases.contains(table.key(row))) {
        kept.add(
            table.path()
                + ": no row for "
                + Problem.quote(row.getOrDefault("name", ""))
                + ", which is an alias of yours");
      } else {
        editor.add(row);
        count++;
      }
    }
    if (count > 0 && editor.table().conventions().showsDecimalCommas()) {
      withhold(
          table.path(), "it has decimal commas, and newer rows have points; save it with points");
    } else if (count > 0) {
      files.put(table.path(), editor.bytes());
      changed.add(table.path() + ": " + count + (count == 1 ? " row" : " rows"));
    }
  }

  /** A row that is kept goes without newer figures, such as a model's precision. */
  private static String lacking(Map<String, String> own, Map<String, String> newer) {
    String cells =
        newer.entrySet().stream()
            .filter(
                cell ->
                    !own.containsKey(cell.getKey()) && !cell.getKey().matches(".*source|notes|via"))
            .map(cell -> cell.getKey() + " " + cell.getValue())
            .collect(Collectors.joining(", "));
    return cells.isEmpty() ? "" : ", which lacks " + cells;
  }

  /** A row of such a name would come before the alias, and so part a provider from its tie. */
  private Set<List<String>> ownAliases(CatalogTable named) {
    CatalogTable aliases = CatalogTable.at(Catalog.ALIASES).orElseThrow();
    return aliases.rows(lab, order).stream()
        .filter(
            row -> named.path().equals("data/" + Names.key(row.getOrDefault("kind", "")) + "s.csv"))
        .filter(row -> row.getOrDefault("provider", "").isEmpty())
        .filter(row -> !fingerprints.wasReleased(aliases.path(), aliases.key(row)))
        .map(row -> List.of(Names.key(row.getOrDefault("alias", ""))))
        .collect(Collectors.toSet());
  }

  static String list(String heading, Collection<String> lines) {
    return lines.isEmpty()
        ? ""
        : lines.stream()
            .map(line -> "  " + line.replaceAll("\\p{Cc}", " ") + "\n")
            .collect(Collectors.joining("", heading + ":\n", ""));
  }
}
