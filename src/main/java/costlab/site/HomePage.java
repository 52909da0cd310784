package costlab.site;

import costlab.catalog.Model;
import costlab.catalog.Offer;
import costlab.formula.Unit;
import costlab.lab.Lab;
import costlab.lab.Settings;
import costlab.page.Html;
import costlab.page.PagePaths;
import costlab.report.Disclosure;
import costlab.report.Figure;
import costlab.report.Value;
import costlab.site.catalog.ModelPaths;
import costlab.site.content.Content;
import costlab.site.content.ContentPage;
import costlab.site.job.CommonJob;
import costlab.site.job.JobCalculators;
import costlab.site.view.Page;
import costlab.site.view.Summary;
import costlab.site.view.Views;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The home page: featured answers, a matrix at a glance, every kind of scenario, and the guides.
 */
final class HomePage {
  private static final int DEFAULT_FEATURED = 6;
  private static final int MOST_GRID_CELLS = 36;
  private static final int MOST_GRIDS = 3;

  /** The size of the model that the form starts with. */
  private static final double USUAL_PARAMETERS = 8e9;

  private static final String DESCRIPTION =
      "Estimates from listed prices, with the arithmetic shown and a date and a source for every"
          + " figure.";

  private HomePage() {}

  static Page of(
      Lab lab,
      List<Summary> summaries,
      List<MatrixAnswers> matrices,
      IndexPages index,
      Content content) {
    Views views = new Views("");
    Map<String, Object> values = new HashMap<>();
    values.put(
        "heading", content.home().map(ContentPage::title).orElse("What will your GPU job cost?"));
    values.put("body", content.home().map(ContentPage::body).orElse(Html.EMPTY));
    values.put("tally", tally(lab));
    List<Summary> featured = featured(lab.settings(), summaries);
    values.put("featured", featured.stream().map(views::summary).toList());
    ownJob(lab).ifPresent(form -> values.put("ownJob", form));
    values.put("kinds", index.kinds());
    values.put("guides", content.links(Frame.GUIDES, PagePaths.INDEX));
    matrices.stream()
        .max(Comparator.comparingInt(matrix -> matrix.scenarios().size()))
        .ifPresent(matrix -> values.put("matrix", glance(matrix, featured, views)));
    String description =
        Stream.of(
                content.home().map(ContentPage::description).orElse(""),
                lab.settings().description())
            .filter(text -> !text.isEmpty())
            .findFirst()
            .orElse(DESCRIPTION);
    return new Page(PagePaths.INDEX, "home.ftlh", lab.settings().title(), description, values);
  }

  /** The form for a reader's own job: a model, what to do with it, and how much. */
  private static Optional<Map<String, Object>> ownJob(Lab lab) {
    List<Model> models = lab.catalog().models();
    List<CommonJob> jobs = JobCalculators.of(lab).among(CommonJob.OFFERED);
    return models.stream()
        .min(
            Comparator.<Model>comparingDouble(
                    model -> Math.abs(model.totalParams() - USUAL_PARAMETERS))
                .thenComparing(Model::name, Comparator.reverseOrder()))
        .filter(usual -> !jobs.isEmpty())
        .map(
            usual ->
                Map.of(
                    "models",
                        models.stream()
                            .map(Model::name)
                            .sorted(String.CASE_INSENSITIVE_ORDER)
                            .toList(),
                    "usual", usual.name(),
                    "index", ModelPaths.of(lab).index(),
                    "jobs", jobs.stream().map(HomePage::choice).toList()));
  }

  private static Map<String, String> choice(CommonJob job) {
    CommonJob.WorkKey amount = job.calculator().amount();
    return Map.of(
        "title",
        job.action(),
        "href",
        job.calculator().link(job.settings()),
        "key",
        amount.key(),
        "label",
        amount.label(),
        "usual",
        amount.usual());
  }

  private static String tally(Lab lab) {
    List<Offer> offers = lab.catalog().offers();
    long providers = offers.stream().map(Offer::provider).distinct().count();
    return new Figure(offers.size(), Unit.count("price", "prices")).plain()
        + " from "
        + new Figure((double) providers, Unit.count("provider", "providers")).plain()
        + ", seen "
        + Value.Day.span(offers.stream().map(Offer::observedOn))
        + ". Estimates, not quotes.";
  }

  /** Those that the lab names, or else the first of each kind and then the first of the rest. */
  private static List<Summary> featured(Settings settings, List<Summary> summaries) {
    if (!settings.featured().isEmpty()) {
      return settings.featured().stream()
          .flatMap(id -> summaries.stream().filter(each -> each.id().equals(id)))
          .toList();
    }
    Map<String, Summary> firstOfKind = new LinkedHashMap<>();
    summaries.forEach(each -> firstOfKind.putIfAbsent(each.kind(), each));
    return Stream.concat(firstOfKind.values().stream(), summaries.stream())
        .distinct()
        .limit(DEFAULT_FEATURED)
        .toList();
  }

  private static Map<String, Object> glance(
      MatrixAnswers matrix, List<Summary> featured, Views views) {
    List<Summary> cells =
        GridPages.byGrid(matrix, matrix.scenarios()).values().stream()
            .limit(MOST_GRIDS)
            .flatMap(grid -> grid.stream().limit(MOST_GRID_CELLS))
            .toList();
    return Map.of(
        "title", matrix.title(),
        "caption", matrix.caption(),
        "href", matrix.path(),
        "count", matrix.scenarios().size(),
        "ties", views.html(Disclosure.of(cells.stream().map(Summary::where)).reminder()),
        "grids", GridPages.grids(matrix, cells, featured, views));
  }
}
