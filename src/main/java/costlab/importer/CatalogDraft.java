package costlab.importer;

import costlab.catalog.Catalog;
import costlab.files.Folder;
import costlab.files.LabEdit;
import costlab.files.TableEditor;
import costlab.input.DateOrder;
import costlab.input.InvalidInputException;
import costlab.input.Location;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Severity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** An import's changes to a lab's catalog, which must be free of errors before and after them. */
final class CatalogDraft {
  final Folder folder;
  final Catalog before;

  private final Path lab;
  private final DateOrder order;
  private final Map<String, TableEditor> editors = new TreeMap<>();
  private final List<String> newProviders = new ArrayList<>();
  private final Problems warningsBefore = new Problems();
  private final Problems warningsAfter = new Problems();

  /** Throws the catalog's errors. */
  CatalogDraft(Path lab, DateOrder order) {
    this.lab = lab;
    this.order = order;
    this.folder = Folder.of(lab);
    this.before = catalogIn(folder, warningsBefore);
  }

  /** The one editor of a table, which starts with all the columns if it is new. */
  TableEditor table(String path, List<String> required, List<String> all) {
    return editors.computeIfAbsent(
        path, unused -> TableEditor.open(folder, path, required, all, order));
  }

  /**
   * Those that have no row get one, with a blank tie, which only the lab's publisher can declare.
   */
  void addProviders(Stream<String> names) {
    for (String name : names.sorted().toList()) {
      if (!before.providers().contains(before.provider(name)) && !newProviders.contains(name)) {
        newProviders.add(name);
        table(Catalog.PROVIDERS, List.of("name"), List.of("name", "tie")).add(Map.of("name", name));
      }
    }
  }

  List<String> newProviders() {
    return newProviders;
  }

  /** The new contents of each file that changes. */
  Map<String, byte[]> files() {
    Map<String, byte[]> files = new TreeMap<>();
    editors.forEach(
        (path, editor) -> {
          if (editor.isChanged()) {
            files.put(path, editor.bytes());
          }
        });
    return files;
  }

  /** Throws the errors that the catalog would have after the changes. */
  Catalog after() {
    try {
      return catalogIn(edit().result(), warningsAfter);
    } catch (InvalidInputException e) {
      // The draft's lines are not those of the file on disk.
      throw new InvalidInputException(
          e.problems().stream()
              .filter(Problem::isError)
              .map(
                  problem ->
                      new Problem(
                          Severity.ERROR,
                          Location.of(problem.location().file()),
                          "with this import, " + problem.message()))
              .toList());
    }
  }

  /** Once {@link #after} is known. New prices move the medians by which old ones are doubted. */
  List<String> newWarnings() {
    return ImportSummary.newWarnings(warningsBefore, warningsAfter);
  }

  LabEdit edit() {
    return new LabEdit(lab, files());
  }

  private Catalog catalogIn(Folder files, Problems problems) {
    Catalog catalog = Catalog.readForImport(files, order, problems);
    problems.throwIfErrors();
    return catalog;
  }
}
