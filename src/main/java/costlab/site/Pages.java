package costlab.site;

import costlab.engine.Definition;
import costlab.input.Location;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.page.PagePaths;
import costlab.report.Report;
import costlab.site.calculator.CalculatorScripts;
import costlab.site.calculator.Calculators;
import costlab.site.catalog.CatalogPages;
import costlab.site.catalog.ModelPages;
import costlab.site.catalog.ModelPaths;
import costlab.site.content.Content;
import costlab.site.embed.EmbedFiles;
import costlab.site.job.CommonJob;
import costlab.site.job.JobCalculators;
import costlab.site.output.SiteFiles;
import costlab.site.template.Templates;
import costlab.site.template.Theme;
import costlab.site.view.Page;
import costlab.site.view.PageWriter;
import costlab.site.view.Summary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Every file of a lab's site, in three groups by what they depend on, so that a rebuild can redo
 * only some. Each may be rendered in any order, again, and from any thread. Templates are read
 * once, so a changed lab needs a new instance.
 */
public final class Pages {
  private final Lab lab;
  private final Problems problems;
  private final Theme theme;
  private final Templates templates;
  private final Frame frame;
  private final ReportPage reportPage;
  private final Wayfinding wayfinding;
  private final Calculators calculators;

  public Pages(Lab lab, Problems problems) {
    this.lab = lab;
    this.problems = problems;
    theme = new Theme(lab.folder(), problems);
    templates = new Templates(theme, problems);
    frame = new Frame(lab, templates);
    reportPage = new ReportPage(lab, frame);
    wayfinding = new Wayfinding(lab);
    calculators = new Calculators(lab);
  }

  /**
   * Everything under {@code scenarios/ID/}. Empty where the scenario has errors, which are
   * recorded.
   */
  public Optional<Summary> renderScenario(Definition definition, SiteFiles files) {
    return calculators
        .publish(definition, Wayfinding.axes(definition), problems)
        .map(each -> render(definition, each.report(), each.calculator(), files));
  }

  private Summary render(
      Definition definition, Report report, Calculators.OnPage live, SiteFiles files) {
    String folder = PagePaths.scenarioFolder(definition.id());
    String root = PagePaths.rootOf(folder);

    EmbedFiles embeds = new EmbedFiles(report, live, lab);
    embeds.write(frame.into(files), files);
    Map<String, Object> surroundings =
        Map.of(
            "calculator",
            live.view(),
            "embedding",
            embeds.control(),
            "trail",
            wayfinding.trail(report, root),
            "neighbours",
            wayfinding.neighbours(definition, root),
            "related",
            wayfinding.related(definition, report, root));
    reportPage.write(report, live.exists(), folder, surroundings, files);
    return Summary.of(report, definition, live.files());
  }

  /** What depends on no scenario. */
  public void renderStatic(SiteFiles files) {
    Assets.write(lab, theme, files, problems);
    questionOlderTableTemplate();
    CalculatorScripts.write(files);
    frame.writeNotFound(files);
    new FormulaPages(lab).write(frame.into(files));
    AccuracyPage.write(lab, reportPage, frame, files, problems);
    renderListings(files);
    JobCalculators.of(lab)
        .published()
        .forEach((calculator, page) -> renderCalculator(calculator, page, files));
    new ModelPages(lab).write(frame.into(files));
  }

  private void renderCalculator(
      CommonJob.Calculator calculator, Calculators.Published page, SiteFiles files) {
    Map<String, Object> surroundings = Map.of("calculator", page.calculator().view());
    reportPage.write(
        page.report(), page.calculator().exists(), calculator.folder(), surroundings, files);
  }

  /** The part of that which lists the catalog. */
  public void renderListings(SiteFiles files) {
    CatalogPages.of(lab).writeListings(frame.into(files), files, problems);
  }

  /** What lists or quotes scenarios. */
  public void renderShared(List<Summary> scenarios, SiteFiles files) {
    List<Summary> summaries = scenarios.stream().sorted(Comparator.comparing(Summary::id)).toList();
    List<String> paths =
        new ArrayList<>(summaries.stream().map(Summary::id).map(PagePaths::scenario).toList());
    paths.add(AccuracyPage.PATH);
    paths.addAll(CatalogPages.LISTINGS);
    paths.addAll(new FormulaPages(lab).paths());
    paths.addAll(ModelPaths.of(lab).all());
    Map<CommonJob.Calculator, Calculators.Published> builtIn = JobCalculators.of(lab).published();
    builtIn.keySet().forEach(calculator -> paths.add(calculator.path()));
    PageWriter pages = noting(paths, files);

    Content content = new Content(lab, theme, templates, frame.site(), problems);
    content.write(source -> noting(paths, files.from(source)));
    List<MatrixAnswers> matrices = MatrixAnswers.among(summaries);
    matrices.forEach(matrix -> GridPages.write(matrix, pages));
    IndexPages index = new IndexPages(lab, summaries, matrices);
    index.write(pages);
    new SearchIndex(lab, summaries, content).write(files);
    pages.write(HomePage.of(lab, summaries, matrices, index, content));
    CatalogPages.of(lab).writeSubjects(summaries, pages);
    Stream.concat(
            summaries.stream().map(Summary::sharedFiles),
            builtIn.values().stream().map(page -> page.calculator().files()))
        .flatMap(List::stream)
        .distinct()
        .forEach(file -> files.write(file.path(), file.text()));
    Sitemap.write(lab.settings().baseUrl(), paths, files);
  }

  /** A writer that adds each page to the paths for the sitemap. */
  private PageWriter noting(List<String> paths, SiteFiles files) {
    return new PageWriter() {
      @Override
      public void write(Page page) {
        paths.add(page.path());
        frame.into(files).write(page);
      }

      @Override
      public void write(String path, List<?> shown, Supplier<Page> page) {
        if (files.keeps(path, shown)) {
          paths.add(path);
        } else {
          write(page.get());
        }
      }
    };
  }

  /** The first release's offers every row as CSV, whatever the file holds. */
  private void questionOlderTableTemplate() {
    String name = "parts/table.ftlh";
    if (lab.settings().abridgesDownloads()
        && theme.text(name).filter(text -> !text.contains("abridged")).isPresent()) {
      problems.warning(
          Location.of(Theme.FOLDER + name),
          "with \"downloads: shown\" a CSV holds only the rows shown; do not offer it as all of them where abridged is true, or remove this copy");
    }
  }
}
