package costlab.site.content;

import costlab.engine.Definition;
import costlab.input.Location;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.lab.Reference.WrongException;
import costlab.page.Html;
import costlab.page.PagePaths;
import costlab.report.Disclosure;
import costlab.report.Listing;
import costlab.report.Report;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Vendor;
import costlab.site.catalog.CatalogPaths;
import costlab.site.jbake.AssetCopier;
import costlab.site.jbake.ContentCrawler;
import costlab.site.template.Templates;
import costlab.site.template.Theme;
import costlab.site.view.Page;
import costlab.site.view.PageWriter;
import costlab.site.view.Views;
import java.util.AbstractList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** The pages and downloads of {@code content/}, with built-in method and disclosure pages. */
public final class Content {
  private static final String FALLBACKS = "fallback/";

  /** Under a page. All of its folder would make a site grow with the square of its pages. */
  private static final int MOST_READ_NEXT = 6;

  private final Lab lab;
  private final List<ContentPage> pages;
  private final Map<String, List<ContentPage>> byFolder;
  private final Map<String, Optional<Report>> reports = new HashMap<>();

  public Content(
      Lab lab, Theme theme, Templates templates, Map<String, Object> site, Problems problems) {
    this.lab = lab;
    Map<String, FrontMatter> sources = new TreeMap<>();
    for (String name : theme.names(FALLBACKS)) {
      theme
          .text(name)
          .ifPresent(
              text ->
                  sources.put(
                      name.substring(FALLBACKS.length()),
                      FrontMatter.of(
                          Theme.FOLDER + name, text, lab.settings().dateOrder(), problems)));
    }
    for (String file : files(lab, problems)) {
      published(lab, file, problems).ifPresent(front -> sources.put(nameOf(file), front));
    }
    Map<String, String> texts = new TreeMap<>();
    sources.forEach((name, front) -> texts.put(name, front.body()));
    MarkdownReader markdown =
        new MarkdownReader(
            lab.settings().allowHtml(),
            root ->
                new QuoteFiller(
                    id -> report(id, problems),
                    templates,
                    site,
                    CatalogPaths.fromReports(lab),
                    root,
                    problems),
            problems);
    pages =
        withIndexes(
            ContentCrawler.crawl(
                texts,
                (name, text) -> markdown.parse(name, Objects.requireNonNull(sources.get(name))),
                ContentPage.class));
    byFolder =
        pages.stream()
            .filter(page -> !page.isIndex())
            .sorted(ContentPage.READING_ORDER)
            .collect(Collectors.groupingBy(ContentPage::folder));
  }

  /** Whether a folder of {@code content/} has a page of its own that is no draft. */
  public static boolean hasPages(Lab lab, String folder) {
    // The pages' problems are found when they are rendered.
    Problems known = new Problems();
    return lab.folder().list(ContentPage.FOLDER + folder, known).stream()
        .filter(file -> !nameOf(file).substring(folder.length()).contains("/"))
        .anyMatch(file -> published(lab, file, known).isPresent());
  }

  public List<ContentPage> pages() {
    return pages;
  }

  /** Every file of {@code content/} that is no Markdown, by its path in the site. */
  public static Map<String, byte[]> downloads(Lab lab, Problems problems) {
    Map<String, byte[]> downloads = new TreeMap<>();
    for (String file : files(lab, problems)) {
      if (file.matches("(?i).*\\.x?html?") && !lab.settings().allowHtml()) {
        problems.error(
            Location.of(file),
            "this lab publishes no raw HTML; write Markdown, or set allow_html: true in lab.yaml");
      } else if (!file.endsWith(ContentPage.EXTENSION)) {
        if (file.matches("(?i).*\\.(md|markdown|md\\.txt)")) {
          problems.warning(
              Location.of(file),
              "this is published as a download, even if it is a draft; end its name in .md to make it a page, or in .txt alone to keep it so");
        }
        lab.folder().read(file, problems).ifPresent(bytes -> downloads.put(nameOf(file), bytes));
      }
    }
    return downloads;
  }

  /** The lab's own words for its home page. */
  public Optional<ContentPage> home() {
    return pages.stream().filter(page -> page.path().equals(PagePaths.INDEX)).findFirst();
  }

  /** Links to the pages of a folder, from the page at {@code from}. */
  public List<Map<String, String>> links(String folder, String from) {
    return links(byFolder.getOrDefault(folder, List.of()), from);
  }

  private static List<Map<String, String>> links(List<ContentPage> targets, String from) {
    return targets.stream().map(page -> link(page, from)).toList();
  }

  private static Map<String, String> link(ContentPage page, String from) {
    return Map.of(
        "title",
        page.title(),
        "description",
        page.description(),
        "date",
        page.day(),
        "href",
        PagePaths.rootOf(from) + page.path());
  }

  private List<ContentPage> folderOf(ContentPage page) {
    return page.folder().isEmpty() ? List.of() : byFolder.getOrDefault(page.folder(), List.of());
  }

  /** Made only if a template reads them, as they grow with the square of a folder's pages. */
  private List<Map<String, String>> others(ContentPage page) {
    List<ContentPage> all = folderOf(page);
    int here = page.isIndex() ? -1 : Collections.binarySearch(all, page, ContentPage.READING_ORDER);
    return new AbstractList<>() {
      @Override
      public Map<String, String> get(int index) {
        return link(all.get(here < 0 || index < here ? index : index + 1), page.path());
      }

      @Override
      public int size() {
        return here < 0 ? all.size() : all.size() - 1;
      }
    };
  }

  /** An index leads to all of its folder, and another page to the few that follow it there. */
  private List<ContentPage> readNext(ContentPage page) {
    List<ContentPage> all = folderOf(page);
    if (page.isIndex()) {
      return all;
    }
    int here = Collections.binarySearch(all, page, ContentPage.READING_ORDER);
    return IntStream.range(1, Math.min(all.size(), MOST_READ_NEXT + 1))
        .mapToObj(step -> all.get((here + step) % all.size()))
        .toList();
  }

  /** Writes every page but the home page, each through the writer for its source file. */
  public void write(Function<String, PageWriter> writers) {
    Map<String, Map<String, String>> indexes =
        pages.stream()
            .filter(ContentPage::isIndex)
            .collect(
                Collectors.toMap(
                    ContentPage::folder,
                    index -> Map.of("title", index.title(), "href", PagePaths.INDEX)));
    for (ContentPage page : pages) {
      if (!page.path().equals(PagePaths.INDEX)) {
        Map<String, Object> values = new HashMap<>();
        values.put("body", page.body());
        values.put("summary", page.description());
        values.put("date", page.day());
        values.put("tags", page.tags());
        values.put("pages", others(page));
        values.put("readNext", links(readNext(page), page.path()));
        if (!page.folder().isEmpty() && !page.isIndex()) {
          values.put("parent", Objects.requireNonNull(indexes.get(page.folder())));
        }
        if (page.path().equals(PagePaths.DISCLOSURE)) {
          CatalogPaths paths = new CatalogPaths(lab.catalog());
          values.put("ties", new Views("").exhibit(ties(), all -> all, "", paths::of));
        }
        String description = page.description().isEmpty() ? page.title() : page.description();
        writers
            .apply(ContentPage.FOLDER + page.name())
            .write(new Page(page.path(), "page.ftlh", page.title(), description, values));
      }
    }
  }

  /**
   * Every provider with a tie or with none declared. It comes from the data, so cannot go stale.
   */
  private Table ties() {
    Disclosure disclosure = Disclosure.of(lab.catalog().providerNames().stream().map(lab::vendor));
    List<Vendor> tied = disclosure.tied();
    Text intro =
        Text.of(
            tied.isEmpty()
                ? "The publisher declares no tie to any of the providers in the catalog."
                : "These providers have a tie to the publisher, or none has been declared. For every other provider in the catalog, the publisher declares that there is none.");
    return new Listing<Vendor>()
        .value("provider", "Provider and tie", vendor -> vendor)
        .words("note", "The publisher's note", Vendor::note)
        .table("declared-ties", "Ties to providers", intro, tied);
  }

  private Optional<Report> report(String id, Problems problems) throws WrongException {
    if (!reports.containsKey(id)) {
      Problems reading = new Problems();
      Optional<Definition> definition = lab.definition(id, reading);
      problems.addAll(reading);
      if (definition.isEmpty() && !reading.hasErrors()) {
        throw new WrongException(lab.unknownScenario(id));
      }
      reports.put(id, definition.flatMap(found -> lab.report(found, problems)));
    }
    return Objects.requireNonNull(reports.get(id));
  }

  /** Gives each folder of pages an index, where its author wrote none. */
  private static List<ContentPage> withIndexes(List<ContentPage> written) {
    Map<String, ContentPage> byName = new TreeMap<>();
    written.forEach(page -> byName.put(page.name(), page));
    for (ContentPage page : written) {
      if (!page.folder().isEmpty()) {
        String words = page.folder().replaceAll("[-_/]", " ").strip();
        byName.computeIfAbsent(
            page.folder() + "index.md",
            name ->
                new ContentPage(
                    name, StringUtils.capitalize(words), "", 0, null, List.of(), Html.EMPTY));
      }
    }
    return List.copyOf(byName.values());
  }

  /** Empty for a draft, and for a file that is no page. */
  private static Optional<FrontMatter> published(Lab lab, String file, Problems problems) {
    return Optional.of(file)
        .filter(name -> name.endsWith(ContentPage.EXTENSION))
        .flatMap(name -> lab.folder().text(name, problems))
        .map(text -> FrontMatter.of(file, text, lab.settings().dateOrder(), problems))
        .filter(front -> !front.draft());
  }

  private static List<String> files(Lab lab, Problems problems) {
    return lab.folder().list("content", problems).stream()
        .filter(file -> AssetCopier.hasPlainName(file, problems))
        .toList();
  }

  private static String nameOf(String file) {
    return file.substring(ContentPage.FOLDER.length());
  }
}
