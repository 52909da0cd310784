package costlab.site.template;

import costlab.files.Folder;
import costlab.input.Location;
import costlab.input.Problems;
import costlab.input.Suggestions;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The files under {@code templates/}: the built-in ones, each replaced by a lab's of its name. */
public final class Theme {
  public static final String FOLDER = "templates/";

  private final SortedMap<String, Folder> owners = new TreeMap<>();
  private final Problems problems;

  public Theme(Folder lab, Problems problems) {
    this.problems = problems;
    for (Folder folder : List.of(Folder.builtIn(), lab)) {
      for (String path : folder.list("templates", problems)) {
        owners.put(path.substring(FOLDER.length()), folder);
      }
    }
  }

  /** Names under {@code templates/} that start with the prefix, sorted. */
  public List<String> names(String prefix) {
    return List.copyOf(owners.subMap(prefix, prefix + Character.MAX_VALUE).keySet());
  }

  public Optional<String> text(String name) {
    return owner(name).flatMap(folder -> folder.text(FOLDER + name, problems));
  }

  public Optional<byte[]> bytes(String name) {
    return owner(name).flatMap(folder -> folder.read(FOLDER + name, problems));
  }

  private Optional<Folder> owner(String name) {
    return Optional.ofNullable(owners.get(name));
  }

  /** Whether the lab has this template, and it is no mere copy of the built-in one. */
  boolean isEdited(String name) {
    return owner(name).filter(folder -> !folder.equals(Folder.builtIn())).isPresent()
        && !text(name).equals(Folder.builtIn().text(FOLDER + name, new Problems()));
  }

  /**
   * Warns of a file that would replace a built-in one but for its folder or spelling, and is never
   * loaded.
   */
  void questionMisplaced() {
    List<String> own =
        names("").stream().filter(name -> name.endsWith(".ftlh") && isEdited(name)).toList();
    for (String name : own) {
      String file = fileOf(name);
      Pattern loaded =
          Pattern.compile("[\"'][./]*(" + Pattern.quote(name) + "|" + Pattern.quote(file) + ")");
      if (!isBuiltIn(name)
          && own.stream().noneMatch(other -> loaded.matcher(text(other).orElse("")).find())) {
        names("").stream()
            .filter(other -> isBuiltIn(other) && isMeantBy(file, other))
            .min(Comparator.comparing(other -> !folderOf(other).equals(folderOf(name))))
            .ifPresent(
                meant ->
                    problems.warning(
                        Location.of(FOLDER + name),
                        "this file is not used; to replace the built-in one, move it to "
                            + FOLDER
                            + meant));
      }
    }
  }

  private static boolean isMeantBy(String file, String builtIn) {
    String meant = fileOf(builtIn);
    return file.equals(meant)
        || (meant.endsWith(".ftlh") && Suggestions.isSlip(stem(file), stem(meant)));
  }

  private static String fileOf(String name) {
    return name.substring(name.lastIndexOf('/') + 1);
  }

  private static String folderOf(String name) {
    return name.substring(0, name.lastIndexOf('/') + 1);
  }

  private static String stem(String file) {
    return file.substring(0, file.lastIndexOf('.'));
  }

  private static boolean isBuiltIn(String name) {
    return Folder.builtIn().exists(FOLDER + name);
  }
}
