package costlab.importer;

import costlab.catalog.Catalog;
import costlab.files.Folder;
import costlab.input.DateOrder;
import costlab.input.Problems;

/** A lab's catalog, which must be free of errors before and after anything is added to it. */
final class SoundCatalog {
  private SoundCatalog() {}

  static Catalog of(Folder folder, DateOrder dateOrder) {
    Problems problems = new Problems();
    Catalog catalog = Catalog.readForImport(folder, dateOrder, problems);
    problems.throwIfErrors();
    return catalog;
  }
}
