package costlab.site.catalog;

import costlab.catalog.Offer;
import costlab.catalog.Provider;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.page.PagePaths;
import costlab.page.TableRows;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Redenomination;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
import costlab.scenario.Sources;
import costlab.site.output.SiteFiles;
import costlab.site.view.Page;
import costlab.site.view.PageWriter;
import costlab.site.view.Summary;
import costlab.site.view.Views;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes every page and download that comes from a lab's catalog. */
public final class CatalogPages {
  static final String TEMPLATE = "catalog/page.ftlh";

  /** A GPU may win thousands of scenarios, and the search is the place to read those. */
  private static final int MOST_WINS = 20;

  /** The pages that {@link #writeListings} writes. */
  public static final List<String> LISTINGS =
      List.of(
          CatalogPaths.GPUS,
          CatalogPaths.PROVIDERS,
          CatalogPaths.PRICES,
          CatalogPaths.COVERAGE,
          CatalogPaths.DATA);

  private final Lab lab;
  private final CatalogPaths paths;
  private final Inventory inventory;
  private final GpuArticles gpus;
  private final ProviderArticles providers;

  private CatalogPages(Lab lab) {
    this.lab = lab;
    paths = new CatalogPaths(lab.catalog());
    inventory = new Inventory(lab);
    PriceHistory history = new PriceHistory(inventory);
    gpus = new GpuArticles(inventory, history, paths);
    providers = new ProviderArticles(inventory, history, paths);
  }

  /** Made once for a catalog, however often its scenarios change. Safe to share between threads. */
  public static CatalogPages of(Lab lab) {
    record SharedCatalogPages() {}
    return lab.context().shared(new SharedCatalogPages(), () -> new CatalogPages(lab));
  }

  /** The lists and downloads, which show no scenario. */
  public void writeListings(PageWriter pages, SiteFiles files, Problems problems) {
    DataFiles data = new DataFiles(inventory).withEvidence(lab, problems);
    data.write(files);
    Stream.of(
            gpus.index(),
            providers.index(),
            prices(inventory),
            new CoverageArticle(inventory).article(),
            data.article())
        .forEach(article -> pages.write(page(article, TEMPLATE, this::linkOf, Map.of())));
  }

  /** A page for each GPU and provider, with the scenarios that it wins. */
  public void writeSubjects(List<Summary> summaries, PageWriter pages) {
    for (String gpu : inventory.gpuNames()) {
      List<String> names = inventory.namesWithin(gpu);
      List<Summary> wins = summaries.stream().filter(each -> names.contains(each.gpu())).toList();
      Subject subject = new Subject(gpu, "GPUs", CatalogPaths.GPUS, wins);
      pages.write(paths.gpu(gpu), wins, () -> page(gpus.page(gpu), subject));
    }
    for (Provider provider : inventory.providers()) {
      Vendor vendor = lab.vendor(provider.name());
      List<Summary> wins =
          summaries.stream().filter(each -> vendor.equals(each.provider())).toList();
      Subject subject = new Subject(vendor.name(), "Providers", CatalogPaths.PROVIDERS, wins);
      pages.write(
          paths.provider(provider.name()), wins, () -> page(providers.page(provider), subject));
    }
  }

  /** The GPU or provider that a page is about, its index, and the scenarios that it wins. */
  private record Subject(String name, String indexTitle, String indexPath, List<Summary> wins) {}

  private static Article prices(Inventory inventory) {
    PriceTables tables = new PriceTables(inventory);
    List<Offer> offers = inventory.offers();
    Table table = tables.offers().table("offers", "Hourly prices", PriceTables.ORDER, offers);
    return new Article(
        CatalogPaths.PRICES,
        "All GPU prices",
        Text.of(
            "Every current price that this site knows, {} in all, with its date and source.",
            Figure.number(offers.size())),
        List.of(table, tables.packages(lot -> true)),
        Article.vias(offers, List.of()),
        List.of(Download.PRICES, Download.HISTORY));
  }

  Inventory inventory() {
    return inventory;
  }

  CatalogPaths paths() {
    return paths;
  }

  private Page page(Article article, Subject subject) {
    String root = PagePaths.rootOf(article.path());
    Map<String, String> parent =
        Map.of("title", subject.indexTitle(), "href", root + subject.indexPath());
    return page(
        article,
        TEMPLATE,
        this::linkOf,
        Map.of("parent", parent, "wins", wins(subject, new Views(root), root)));
  }

  private @Nullable String linkOf(Column column, Value cell) {
    return column.id().equals("model")
        ? ModelPaths.of(lab).find(cell.plain())
        : paths.of(column, cell);
  }

  /** The variables in {@code more} are added to the article's own, or stand in their place. */
  Page page(Article article, String template, TableRows.CellLinks links, Map<String, Object> more) {
    String root = PagePaths.rootOf(article.path());
    Views views = new Views(root);
    Map<String, Object> values = new HashMap<>();
    Redenomination shown = new Redenomination(lab.money());
    Text lead = shown.of(article.lead());
    values.put("lead", views.html(lead));
    values.put(
        "exhibits",
        article.exhibits().stream()
            .map(shown::of)
            .map(each -> views.exhibit(each, all -> all, "usd_per_gpu_hour", links))
            .toList());
    values.put("disclosure", views.disclosure(article.disclosure()));
    values.put("sources", views.sources(Sources.credits(lab.catalog(), article.vias().stream())));
    values.put(
        "downloads",
        article.downloads().stream()
            .filter(file -> !file.isTakenIn(lab.folder()))
            .map(
                file ->
                    Map.of(
                        "title",
                        file.name(),
                        "href",
                        root + file.path(),
                        "description",
                        file.contents()))
            .toList());
    values.putAll(more);
    return new Page(article.path(), template, article.title(), lead.plain(), values);
  }

  /** Taken evenly from the whole list, so that one large matrix does not fill it. */
  private static Map<String, Object> wins(Subject subject, Views views, String root) {
    List<Summary> wins = subject.wins();
    int shown = Math.min(MOST_WINS, wins.size());
    String query = URLEncoder.encode(subject.name(), StandardCharsets.UTF_8);
    return Map.of(
        "count", wins.size(),
        "shown",
            IntStream.range(0, shown)
                .mapToObj(i -> views.summary(wins.get(i * wins.size() / shown)))
                .toList(),
        "rest", root + PagePaths.SCENARIOS + "?q=" + query);
  }
}
