package costlab.site;

import costlab.catalog.Offer;
import costlab.lab.Lab;
import costlab.lab.Settings;
import costlab.page.PagePaths;
import costlab.report.Value;
import costlab.scenario.Calibration;
import costlab.site.catalog.CatalogPaths;
import costlab.site.catalog.ModelPaths;
import costlab.site.content.Content;
import costlab.site.jbake.PageRenderer;
import costlab.site.output.Recorder;
import costlab.site.output.SiteFiles;
import costlab.site.template.Templates;
import costlab.site.view.Page;
import costlab.site.view.PageWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What every page of one site shares: its templates, its {@code site} variable and its address. */
final class Frame {
  static final String GUIDES = "guides/";
  private static final int LINKS_ACROSS_A_PHONE = 6;

  private static final Pattern EXTERNAL = Pattern.compile("(?i)(https?|mailto):.*");

  private final Templates templates;
  private final String baseUrl;
  private final Map<String, Object> site;

  Frame(Lab lab, Templates templates) {
    Settings settings = lab.settings();
    this.templates = templates;
    baseUrl = settings.baseUrl();
    List<Settings.NavigationLink> links =
        settings.navigation().isEmpty() ? defaultNavigation(lab) : settings.navigation();
    site =
        Map.of(
            "title",
            settings.title(),
            "publisher",
            settings.publisher(),
            "disclosure",
            settings.disclosure(),
            "asOf",
            new Value.Day(lab.asOf()).plain(),
            "currency",
            lab.money().words(),
            "priceDates",
            Value.Day.span(lab.catalog().offers().stream().map(Offer::observedOn)),
            "logo",
            Assets.logoPath(settings),
            "navigation",
            links.stream().map(Frame::link).toList());
  }

  Map<String, Object> site() {
    return site;
  }

  PageWriter into(SiteFiles files) {
    return page -> write(page, page.root(), files);
  }

  /**
   * A host shows this page at any depth, so it links from the top of the host where that is known.
   */
  void writeNotFound(SiteFiles files) {
    Page page =
        new Page(
            PagePaths.NOT_FOUND,
            "404.ftlh",
            "Page not found",
            "Nothing is at this address. The scenario may have been renamed or removed.",
            Map.of());
    write(page, Recorder.basePath(baseUrl), files);
  }

  private void write(Page page, String root, SiteFiles files) {
    boolean hasAddress = !baseUrl.isEmpty() && !page.path().equals(PagePaths.NOT_FOUND);
    Map<String, Object> values = new HashMap<>(page.values());
    values.put("site", site);
    values.put("root", root);
    values.put(
        "page",
        Map.of(
            "title", page.title(),
            "description", page.description(),
            "path", page.path(),
            "url", hasAddress ? PagePaths.canonical(baseUrl, page.path()) : ""));
    PageRenderer.render(templates, page.template(), values)
        .ifPresent(html -> files.write(page.path(), html));
  }

  private static List<Settings.NavigationLink> defaultNavigation(Lab lab) {
    List<Settings.NavigationLink> links = new ArrayList<>();
    if (!lab.catalog().models().isEmpty()) {
      links.add(new Settings.NavigationLink("Models", ModelPaths.of(lab).index()));
    }
    links.add(new Settings.NavigationLink("Scenarios", PagePaths.SCENARIOS));
    links.add(new Settings.NavigationLink("GPUs", CatalogPaths.GPUS));
    links.add(new Settings.NavigationLink("Prices", CatalogPaths.PRICES));
    if (Content.hasPages(lab, GUIDES)) {
      links.add(new Settings.NavigationLink("Guides", GUIDES + PagePaths.INDEX));
    }
    if (lab.folder().exists(Calibration.MEASUREMENTS)) {
      links.add(new Settings.NavigationLink("Accuracy", AccuracyPage.PATH));
    }
    // The footer has it too.
    if (links.size() < LINKS_ACROSS_A_PHONE) {
      links.add(new Settings.NavigationLink("Method", PagePaths.METHOD));
    }
    return links;
  }

  private static Map<String, Object> link(Settings.NavigationLink link) {
    boolean external = EXTERNAL.matcher(link.href()).matches();
    String href =
        external
            ? link.href()
            : link.href().replaceFirst("^/+", "").replaceFirst("(^|/)$", "$1" + PagePaths.INDEX);
    return Map.of("title", link.title(), "href", href, "external", external);
  }
}
