package costlab.starter;

import static java.nio.charset.StandardCharsets.UTF_8;

import costlab.catalog.Catalog;
import costlab.files.Folder;
import costlab.files.TableEditor;
import costlab.input.CsvRow;
import costlab.input.DateOrder;
import costlab.input.Problems;
import costlab.lab.Lab;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of a new lab. */
final class StarterFiles {

  /** Written for new labs, and copied to their root. */
  private static final String EXAMPLES = "starter";

  /** The facts of the built-in lab, without its settings, its scenarios or their data. */
  private static final Pattern CATALOG =
      Pattern.compile("data/(?!lab\\.yaml$)((prices|price-history|measurements)/)?[^/]+");

  private StarterFiles() {}

  /** Whether a new lab's file is one that later releases keep up, and no example to be edited. */
  static boolean isOurs(String path) {
    return CATALOG.matcher(path).matches()
        || path.startsWith("schemas/")
        || path.startsWith(".github/");
  }

  /** By path in the lab. */
  static SortedMap<String, byte[]> all() {
    Folder builtIn = Folder.builtIn();
    Problems problems = new Problems();
    Function<String, byte[]> read = path -> builtIn.read(path, problems).orElseThrow();
    SortedMap<String, byte[]> files = new TreeMap<>();
    Stream.concat(
            builtIn.list("data", problems).stream().filter(CATALOG.asMatchPredicate()),
            builtIn.list(".github", problems).stream())
        .forEach(path -> files.put(path, read.apply(path)));
    for (String path : builtIn.list(EXAMPLES, problems)) {
      // Maven packs no file named .gitignore.
      String name = path.substring(EXAMPLES.length() + 1).replace("gitignore", ".gitignore");
      files.put(name, read.apply(path));
    }
    files.put(Catalog.PROVIDERS, withoutTies(builtIn));
    Schemas.of(Lab.open(builtIn, null, problems).context())
        .forEach((path, text) -> files.put(path, text.getBytes(UTF_8)));
    problems.throwIfErrors();
    return files;
  }

  /** A tie, or the lack of one, is a statement that only a lab's own publisher can make. */
  private static byte[] withoutTies(Folder folder) {
    TableEditor editor =
        TableEditor.open(folder, Catalog.PROVIDERS, List.of(), List.of(), DateOrder.UNSTATED);
    for (CsvRow row : editor.table().rows()) {
      Map<String, String> cells = CatalogTable.cells(editor.table(), row);
      cells.keySet().removeAll(CatalogTable.TIES);
      editor.remove(row);
      editor.add(cells);
    }
    return editor.bytes();
  }
}
