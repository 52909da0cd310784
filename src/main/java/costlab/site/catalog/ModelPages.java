package costlab.site.catalog;

import costlab.catalog.ApiPrice;
import costlab.catalog.Gpu;
import costlab.catalog.Model;
import costlab.catalog.Offer;
import costlab.catalog.Pricing;
import costlab.lab.Lab;
import costlab.page.PagePaths;
import costlab.ranking.Option;
import costlab.report.Cautions;
import costlab.report.Disclosure;
import costlab.report.Figure;
import costlab.report.Listing;
import costlab.report.Table;
import costlab.report.Tag;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Sources;
import costlab.site.job.CommonJob;
import costlab.site.job.JobCalculators;
import costlab.site.job.JobCost;
import costlab.site.view.Page;
import costlab.site.view.PageWriter;
import costlab.site.view.Views;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** A page for each model, with what the {@link CommonJob}s cost for it, and their index. */
public final class ModelPages {
  /** That a model is tried on, to say what it fits. */
  private static final int MOST_GPUS = 10;

  private static final String JOBS =
      "Fine-tuning is one pass over 100 million tokens. Serving is a month at one request a second,"
          + " with 800 tokens in and 200 out.";

  private final Lab lab;
  private final CatalogPages catalog;
  private final ModelPaths paths;
  private final List<CommonJob> jobs;
  private final List<Gpu> gpus;

  public ModelPages(Lab lab) {
    this.lab = lab;
    catalog = CatalogPages.of(lab);
    paths = ModelPaths.of(lab);
    jobs = JobCalculators.of(lab).among(CommonJob.PRICED);
    gpus = mostRented(catalog.inventory());
  }

  /** Of each size of memory, the GPU that the most providers rent; the smallest first. */
  private static List<Gpu> mostRented(Inventory inventory) {
    ToLongFunction<Gpu> providers =
        gpu ->
            inventory.offersNamed(gpu.name()).stream()
                .filter(offer -> offer.pricing() == Pricing.ON_DEMAND)
                .map(Offer::provider)
                .distinct()
                .count();
    Set<Double> sizes = new HashSet<>();
    return inventory.catalog().gpus().stream()
        .filter(
            gpu ->
                gpu.bf16Tflops() > 0
                    && inventory.whyNotEstimated(gpu.name()).isEmpty()
                    && providers.applyAsLong(gpu) > 0)
        .sorted(Comparator.comparingLong(providers).reversed())
        .filter(gpu -> sizes.add(gpu.vramGb()))
        .limit(MOST_GPUS)
        .sorted(Comparator.comparingDouble(Gpu::vramGb))
        .toList();
  }

  public void write(PageWriter pages) {
    Lab brief = lab.with(lab.context().brief());
    List<String> names = gpus.stream().map(Gpu::name).toList();
    List<PricedModel> all =
        lab.catalog().models().parallelStream()
            .map(
                model ->
                    new PricedModel(
                        model,
                        jobs.stream().map(job -> JobCost.of(job, model, brief, names)).toList()))
            .toList();
    all.forEach(each -> pages.write(page(each)));
    if (!all.isEmpty()) {
      pages.write(index(all));
    }
  }

  private Page page(PricedModel priced) {
    Model model = priced.model();
    ModelTables tables =
        new ModelTables(catalog.inventory(), catalog.paths(), model, priced.costs());
    Article article =
        new Article(
            paths.of(model.name()),
            model.name() + ": cost to fine-tune and serve",
            priced.lead(lab),
            List.of(tables.fits(gpus), tables.api(), tables.shape()),
            vias(List.of(priced)),
            List.of(Download.MODELS, Download.API_PRICES));
    String root = PagePaths.rootOf(article.path());
    Views views = new Views(root);
    Map<String, Object> values = new HashMap<>();
    values.put("parent", Map.of("title", "Models", "href", root + paths.index()));
    values.put(
        "assumed",
        JOBS
            + " Each is the cheapest on-demand offer that you could rent as listed, or else has its warning."
            + " These are estimates, not quotes.");
    values.put("jobs", priced.costs().stream().map(cost -> card(cost, views, root)).toList());
    values.put("disclosure", views.disclosure(disclosure(article, List.of(priced))));
    values.put(
        "sources",
        views.sources(
            Stream.concat(
                    Stream.of(Sources.cite(model.name(), model.source())),
                    Sources.credits(lab.catalog(), article.vias().stream()).stream())
                .toList()));
    return catalog.page(article, "catalog/model.ftlh", tables, values);
  }

  private static Map<String, Object> card(JobCost cost, Views views, String root) {
    Text range =
        cost.cell("cost_low_usd") instanceof Figure low
                && cost.cell("cost_high_usd") instanceof Figure high
                && low.value() < high.value()
            ? Text.of("80% range: {} to {}.", low.rounded(), high.rounded())
            : Text.EMPTY;
    Text time =
        cost.cell("wall_hours") instanceof Figure hours
            ? Text.of("It takes {}.", hours)
            : Text.EMPTY;
    return Map.of(
        "title", cost.job().heading(),
        "href", root + cost.link(),
        "figure", cost.figure().bare(),
        "caption", cost.job().calculator().amount().words(),
        "sentence", views.html(cost.where().then(time).then(range)),
        "warnings",
            Cautions.tags(cost.row()).stream().filter(Tag::setsApart).map(Tag::words).toList());
  }

  private Page index(List<PricedModel> all) {
    IdentityHashMap<Value, String> links = new IdentityHashMap<>();
    Listing<PricedModel> listing =
        new Listing<PricedModel>()
            .words("model", "Model", each -> each.model().name())
            .number("billions", "Size (B)", each -> each.model().totalParams() / 1e9);
    for (CommonJob job : jobs) {
      listing.value(
          job.id(),
          job.heading(),
          each -> {
            JobCost cost = each.costs().get(jobs.indexOf(job));
            Value figure =
                new Value.Words(cost.figure().bare() + (PricedModel.isInDoubt(cost) ? "*" : ""));
            links.put(figure, cost.link());
            return figure;
          });
    }
    Table table =
        listing
            .value(
                "api",
                "API, 1M out",
                each ->
                    each.cheapestHosted(lab)
                        .<Value>map(price -> Figure.usd(price.usdPerMillionOutput()))
                        .orElse(Value.BLANK))
            .table(
                "models",
                "The lowest cost of each",
                Text.of(
                        JOBS
                            + " The API price is for a million output tokens, and blank where none is"
                            + " recorded. A model's page has each provider and date, and says which jobs need several machines or are not on CUDA.")
                    .then(oldestApiPrice(all))
                    .then(
                        all.stream()
                                .flatMap(each -> each.costs().stream())
                                .anyMatch(PricedModel::isInDoubt)
                            ? Text.of(
                                "A figure marked * rests on a quote, or on an offer with a warning, such as an old price.")
                            : Text.EMPTY),
                all);
    Article article =
        new Article(
            paths.index(),
            "Models",
            Text.of(
                "What each model costs to fine-tune, to serve on rented GPUs, and by API."
                    + " Estimates, not quotes."),
            List.of(table),
            vias(all),
            List.of(Download.MODELS, Download.API_PRICES));
    Views views = new Views(PagePaths.rootOf(article.path()));
    return catalog.page(
        article,
        CatalogPages.TEMPLATE,
        (column, cell) -> column.id().equals("model") ? paths.of(cell.plain()) : links.get(cell),
        Map.of("disclosure", views.disclosure(disclosure(article, all))));
  }

  private Text oldestApiPrice(List<PricedModel> all) {
    return all.stream()
        .flatMap(each -> each.cheapestHosted(lab).stream())
        .map(ApiPrice::observedOn)
        .min(Comparator.naturalOrder())
        .map(day -> Text.of("The oldest API price is of {}.", new Value.Day(day)))
        .orElse(Text.EMPTY);
  }

  /** The ties behind the figures, whether or not a table names their providers. */
  private Disclosure disclosure(Article article, List<PricedModel> shown) {
    return Disclosure.of(
        Stream.concat(
            article.disclosure().vendors().stream(),
            shown.stream()
                .flatMap(
                    each ->
                        Stream.concat(
                            Stream.of(each.lead(lab)),
                            each.costs().stream().map(cost -> cost.where())))));
  }

  private List<String> vias(List<PricedModel> shown) {
    return shown.stream()
        .flatMap(
            each ->
                Stream.concat(
                    each.costs().stream().map(cost -> cost.cell(Option.VIA.name()).plain()),
                    ModelTables.hosted(lab.catalog(), each.model()).stream().map(ApiPrice::via)))
        .toList();
  }
}
