package costlab.lab;

import costlab.engine.Definition;
import costlab.engine.MatrixCell;
import costlab.files.Folder;
import costlab.files.Yaml;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Suggestions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a lab's scenarios. A file's name is its id, in whichever subfolder it lies. */
final class ScenarioFiles {
  static final String FOLDER = "data/scenarios";

  private static final Pattern EXTENSION = Pattern.compile("(?i)\\.(ya?ml|json)$");

  /** An id is a folder of the site and part of an address. */
  private static final Pattern SAFE_ID =
      Pattern.compile("[\\p{L}\\p{N}]([\\p{L}\\p{M}\\p{N}._-]{0,150}[\\p{L}\\p{M}\\p{N}])?");

  /** What a file defines, and what is wrong with it. */
  private record Parsed(List<Definition> definitions, Problems problems) {}

  private final Folder folder;
  private final Map<String, Parsed> parsed = new ConcurrentHashMap<>();
  private final Problems listing = new Problems();
  private final SortedMap<String, List<String>> filesById = new TreeMap<>();

  private volatile @Nullable List<String> ids;

  ScenarioFiles(Folder folder) {
    this.folder = folder;
    for (String file : folder.list(FOLDER, listing)) {
      if (isScenario(file)) {
        filesById.computeIfAbsent(idOf(file), id -> new ArrayList<>()).add(file);
      } else if (file.matches("(?i).*\\.(ya?ml|json)\\.txt")) {
        listing.warning(
            Location.of(file), "this is not read as a scenario; remove .txt from its name");
      }
    }
  }

  /** Lists the folder again, and remembers what was read from every file but these. */
  ScenarioFiles rereading(Set<String> changed) {
    ScenarioFiles next = new ScenarioFiles(folder);
    next.parsed.putAll(parsed);
    next.parsed.keySet().removeAll(changed);
    // Not every mend is a change to the file: its permissions may have been put right.
    next.parsed.values().removeIf(each -> each.problems().hasErrors());
    return next;
  }

  static boolean isScenario(String file) {
    return file.startsWith(FOLDER + "/") && EXTENSION.matcher(file).find();
  }

  List<Definition> all(Problems problems) {
    problems.addAll(listing);
    if (filesById.isEmpty()) {
      problems.error(Location.of(FOLDER), "there is no scenario here; add a .yaml file");
    }
    List<String> files = filesById.values().stream().flatMap(List::stream).toList();
    return distinct(
        files.parallelStream().flatMap(file -> read(file, problems).stream()).toList(), problems);
  }

  /** Reads only the file of that name, or those whose matrix could have made it. */
  Optional<Definition> find(String id, Problems problems) {
    List<Definition> found = new ArrayList<>();
    for (int end = id.length(); end > 0; end = id.lastIndexOf('-', end - 1)) {
      for (String file : filesById.getOrDefault(id.substring(0, end), List.of())) {
        read(file, end == id.length() ? problems : new Problems()).stream()
            .filter(each -> each.id().equals(id))
            .forEach(found::add);
      }
    }
    return distinct(found, problems).stream().findFirst();
  }

  /** Whether a file has this name but defines nothing, which its own errors explain. */
  boolean isUnreadable(String id) {
    return filesById.getOrDefault(id, List.of()).stream()
        .anyMatch(file -> read(file, new Problems()).isEmpty());
  }

  /** The way out of an id that is not there. The first call reads every file. */
  String hint(String id) {
    List<String> known = ids;
    if (known == null) {
      known = all(new Problems()).stream().map(Definition::id).toList();
      ids = known;
    }
    return Suggestions.hint(id, known);
  }

  /** Parses a file the first time that it is asked for. */
  List<Definition> read(String file, Problems problems) {
    Parsed known = parsed.computeIfAbsent(file, this::parse);
    problems.addAll(known.problems());
    return known.definitions();
  }

  private Parsed parse(String file) {
    Problems problems = new Problems();
    return new Parsed(read(folder, file, problems), problems);
  }

  static List<Definition> read(Folder folder, String file, Problems problems) {
    Optional<Node> node = Yaml.read(folder, file, problems);
    if (node.isEmpty()) {
      return List.of();
    }
    if (!(node.get() instanceof Node.Mapping keys)) {
      problems.error(
          node.get().location(),
          "a scenario is a set of keys; start it with a line such as \"kind: training\"");
      return List.of();
    }
    return Matrix.expand(new Definition(idOf(file), file, keys, null), problems);
  }

  private static String idOf(String file) {
    return EXTENSION.matcher(file.substring(file.lastIndexOf('/') + 1)).replaceFirst("");
  }

  /** In order of id. Ids that differ only in case clash, as their folders do on some disks. */
  private static List<Definition> distinct(List<Definition> definitions, Problems problems) {
    Map<String, Definition> taken = new HashMap<>();
    for (Definition definition : definitions) {
      MatrixCell cell = definition.cell();
      if (cell != null) {
        taken.putIfAbsent(cell.matrixId().toLowerCase(Locale.ROOT), definition);
      }
    }
    List<Definition> kept = new ArrayList<>();
    for (Definition definition : definitions) {
      Location at = new Location(definition.file(), 1);
      String id = Problem.quote(definition.id());
      Definition earlier = taken.putIfAbsent(definition.id().toLowerCase(Locale.ROOT), definition);
      if (!SAFE_ID.matcher(definition.id()).matches() || definition.id().endsWith(".html")) {
        problems.error(
            at,
            "the id "
                + id
                + " cannot be part of an address; rename the file, with only letters, digits,"
                + " hyphens and points");
      } else if (earlier == null) {
        kept.add(definition);
      } else if (earlier.file().equals(definition.file())) {
        problems.error(at, "this matrix makes the id " + id + " twice; remove the repeated value");
      } else {
        problems.error(
            at, "the id " + id + " is also that of " + earlier.file() + "; rename one of them");
      }
    }
    kept.sort(Comparator.comparing(Definition::id));
    return List.copyOf(kept);
  }
}
