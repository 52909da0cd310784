package costlab.site.content;

import costlab.engine.Definition;
import costlab.input.Location;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.page.Html;
import costlab.page.PagePaths;
import costlab.report.Column;
import costlab.report.Disclosure;
import costlab.report.Report;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
import costlab.site.catalog.CatalogPaths;
import costlab.site.content.Reference.WrongException;
import costlab.site.jbake.AssetCopier;
import costlab.site.jbake.ContentCrawler;
import costlab.site.template.Templates;
import costlab.site.template.Theme;
import costlab.site.view.Page;
import costlab.site.view.PageWriter;
import costlab.site.view.Views;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/** The pages and downloads of {@code content/}, with built-in method and disclosure pages. */
public final class Content {
  private static final String FALLBACKS = "fallback/";

  private final Lab lab;
  private final List<ContentPage> pages;
  private final Map<String, Optional<Report>> reports = new HashMap<>();

  public Content(
      Lab lab, Theme theme, Templates templates, Map<String, Object> site, Problems problems) {
    this.lab = lab;
    Map<String, String> texts = new TreeMap<>();
    for (String name : theme.names(FALLBACKS)) {
      theme.text(name).ifPresent(text -> texts.put(name.substring(FALLBACKS.length()), text));
    }
    for (String file : files(lab, problems)) {
      if (file.endsWith(ContentPage.EXTENSION)) {
        lab.folder().text(file, problems).ifPresent(text -> texts.put(nameOf(file), text));
      }
    }
    MarkdownReader markdown =
        new MarkdownReader(
            lab.settings().allowHtml(),
            root -> new QuoteFiller(id -> report(id, problems), templates, site, root, problems),
            problems);
    pages = withIndexes(ContentCrawler.crawl(texts, markdown::parse, ContentPage.class));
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
        lab.folder().read(file, problems).ifPresent(bytes -> downloads.put(nameOf(file), bytes));
      }
    }
    return downloads;
  }

  /** The lab's own words for its home page. */
  public Optional<ContentPage> home() {
    return pages.stream().filter(page -> page.path().equals(PagePaths.INDEX)).findFirst();
  }

  /** Links to the pages of a folder, from the page at {@code from}, which is left out. */
  public List<Map<String, String>> links(String folder, String from) {
    return pages.stream()
        .filter(
            page -> page.folder().equals(folder) && !page.isIndex() && !page.path().equals(from))
        .sorted(Comparator.comparingInt(ContentPage::order))
        .map(
            page ->
                Map.of(
                    "title", page.title(),
                    "description", page.description(),
                    "href", PagePaths.rootOf(from) + page.path()))
        .toList();
  }

  /** Writes every page but the home page, each through the writer for its source file. */
  public void write(Function<String, PageWriter> writers) {
    for (ContentPage page : pages) {
      if (!page.path().equals(PagePaths.INDEX)) {
        Map<String, Object> values = new HashMap<>();
        values.put("body", page.body());
        values.put("summary", page.description());
        values.put(
            "pages", page.folder().isEmpty() ? List.of() : links(page.folder(), page.path()));
        if (page.path().equals(PagePaths.DISCLOSURE)) {
          values.put("ties", new Views("").table(ties(), new CatalogPaths(lab.catalog())::of));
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
    List<Column> columns =
        List.of(
            new Column("provider", "Provider and tie"), new Column("note", "The publisher's note"));
    return new Table(
        "declared-ties",
        "Ties to providers",
        intro,
        columns,
        tied.stream()
            .map(vendor -> List.<Value>of(vendor, new Value.Words(vendor.note())))
            .toList());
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
            name -> new ContentPage(name, StringUtils.capitalize(words), "", 0, Html.EMPTY));
      }
    }
    return List.copyOf(byName.values());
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
