package costlab.site.output;

import costlab.files.Folder;
import costlab.input.Location;
import costlab.input.Problems;
import costlab.lab.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Traces a link on a page back to the line of the lab where someone typed it. */
final class LinkOrigins {
  private static final Pattern CLIMB = Pattern.compile("^(\\.\\./)+(?=.)");

  private final Folder lab;
  private final Map<String, List<String>> lines = new HashMap<>();

  LinkOrigins(Folder lab) {
    this.lab = lab;
  }

  /** The link without the way up to the root, which a template adds for each page. */
  static String asTyped(InternalLink link) {
    return CLIMB.matcher(link.href()).replaceFirst("");
  }

  /** Looks in the files that put links on every page: the settings and the lab's own templates. */
  Optional<Location> inSharedFiles(InternalLink link) {
    return Stream.concat(
            Stream.of(Settings.FILE),
            lab.list("templates", new Problems()).stream()
                .filter(file -> !file.startsWith("templates/assets/")))
        .flatMap(file -> in(file, link).stream())
        .findFirst();
  }

  Optional<Location> in(String file, InternalLink link) {
    if (file.isEmpty()) {
      return Optional.empty();
    }
    String typed = asTyped(link);
    // Markdown may link to another page by the name of its source.
    List<String> spellings = List.of(typed, typed.replace(".html", ".md"));
    List<String> text = lines.computeIfAbsent(file, this::read);
    return IntStream.range(0, text.size())
        .filter(i -> spellings.stream().anyMatch(spelling -> mentions(text.get(i), spelling)))
        .mapToObj(i -> new Location(file, i + 1))
        .findFirst();
  }

  /** Whether the line has the link whole, and not as the start or end of a longer name. */
  private static boolean mentions(String line, String link) {
    return line.contains(link)
        && Pattern.compile("(?<![\\w-])" + Pattern.quote(link) + "(?![\\w/-]|\\.\\w)")
            .matcher(line)
            .find();
  }

  private List<String> read(String file) {
    return lab.text(file, new Problems()).orElse("").lines().toList();
  }
}
