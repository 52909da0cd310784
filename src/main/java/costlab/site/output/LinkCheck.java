package costlab.site.output;

import costlab.files.Folder;
import costlab.input.Location;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Suggestions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Checks that every link within the site leads to a real file, and every anchor to a real place.
 */
public final class LinkCheck {
  private final Map<String, RenderedFile> byPath = new HashMap<>();
  private final Map<String, Set<String>> anchors = new HashMap<>();
  private final LinkOrigins origins;

  /** Each suggestion searches every path of the site, so a flood of broken links gets only some. */
  private int suggestionsLeft = 20;

  private record Broken(RenderedFile page, InternalLink link) {}

  public LinkCheck(List<RenderedFile> site, Folder lab) {
    site.forEach(file -> byPath.put(file.path(), file));
    this.origins = new LinkOrigins(lab);
  }

  /**
   * Reports each broken link once, where it was written, however many pages repeat it.
   *
   * @param excused paths that may be missing because of an error that is already reported
   */
  public void run(Predicate<String> excused, Problems problems) {
    Map<String, List<Broken>> byText = new TreeMap<>();
    for (RenderedFile page : byPath.values()) {
      for (InternalLink link : page.links()) {
        if (!works(link) && (byPath.containsKey(link.target()) || !excused.test(link.target()))) {
          byText
              .computeIfAbsent(LinkOrigins.asTyped(link), text -> new ArrayList<>())
              .add(new Broken(page, link));
        }
      }
    }
    byText.values().forEach(alike -> report(alike, problems));
  }

  private boolean works(InternalLink link) {
    RenderedFile target = byPath.get(link.target());
    return target != null
        && (!RenderedFile.isPage(target.path())
            || link.landsAmong(
                anchors.computeIfAbsent(target.path(), unused -> Set.copyOf(target.anchors()))));
  }

  private void report(List<Broken> alike, Problems problems) {
    alike.sort(Comparator.comparing(broken -> broken.page().path()));
    Broken first = alike.get(0);
    Location common = origins.inSharedFiles(first.link()).orElse(first.page().location());
    Map<Location, List<Broken>> byOrigin =
        alike.stream()
            .collect(
                Collectors.groupingBy(
                    broken -> origins.in(broken.page().source(), broken.link()).orElse(common),
                    TreeMap::new,
                    Collectors.toList()));
    byOrigin.forEach((origin, pages) -> problems.error(origin, describe(pages)));
  }

  private String describe(List<Broken> pages) {
    Broken first = pages.get(0);
    String others =
        pages.size() == 1 ? "" : String.format(Locale.ROOT, " and %,d more", pages.size() - 1);
    return "broken link %s on %s%s: %s"
        .formatted(
            Problem.quote(first.link().href()), first.page().path(), others, cause(first.link()));
  }

  private String cause(InternalLink link) {
    String path = link.target();
    RenderedFile target = byPath.get(path);
    if (target != null) {
      return "%s has no anchor %s; %s"
          .formatted(path, Problem.quote(link.anchor()), advice(link.anchor(), target.anchors()));
    }
    if (path.startsWith("/")) {
      return "it leads out of the site's folder; write it relative to the page, or as a full"
          + " https:// address";
    }
    if (byPath.containsKey(
        path + (path.isEmpty() || path.endsWith("/") ? "" : "/") + "index.html")) {
      return "it names a folder, which does not open from disk; link to the index.html in it";
    }
    if (byPath.containsKey(link.href())) {
      return "a link starts from its own page's folder; put ../ before it or, in a template, ${root}";
    }
    return "the site has no " + path + "; " + advice(path, byPath.keySet());
  }

  private String advice(String wrong, Collection<String> known) {
    return Suggestions.nearest(wrong, suggestionsLeft-- > 0 ? known : List.of())
        .map(close -> "did you mean " + Problem.quote(close) + "?")
        .orElse("correct the link or remove it");
  }
}
