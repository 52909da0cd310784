package costlab.site;

import costlab.catalog.Catalog;
import costlab.catalog.Gpu;
import costlab.catalog.Model;
import costlab.export.JsonText;
import costlab.lab.Lab;
import costlab.page.PagePaths;
import costlab.site.catalog.CatalogPaths;
import costlab.site.catalog.ModelPaths;
import costlab.site.content.Content;
import costlab.site.job.JobCalculators;
import costlab.site.output.SiteFiles;
import costlab.site.view.Summary;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What {@code search.js} looks through. Where two entries match as well, the earlier leads. */
record SearchIndex(Lab lab, List<Summary> scenarios, Content content) {
  /** The keys whose values say what a scenario is about. */
  private static final List<String> TELLING =
      List.of(
          "model",
          "parameters",
          "method",
          "objective",
          "tokens",
          "gpu",
          "precision",
          "description");

  /** A lab's own copy of the script may know only the first list, and its first six fields. */
  void write(SiteFiles files) {
    files.write(
        "assets/js/scenarios.js",
        list("costlabScenarios", scenarioEntries()) + list("costlabPages", pageEntries()));
  }

  private static String list(String name, Stream<List<Object>> entries) {
    return entries
        .map(JsonText::inScript)
        .collect(Collectors.joining(",\n", "window." + name + " = [\n", "\n];\n"));
  }

  private Stream<List<Object>> scenarioEntries() {
    Set<String> featured = Set.copyOf(lab.settings().featured());
    return scenarios.stream()
        .sorted(
            Comparator.<Summary, Boolean>comparing(each -> !featured.contains(each.id()))
                .thenComparing(each -> each.cell() != null))
        .map(
            each ->
                List.of(
                    each.id(),
                    each.title(),
                    (each.traits().verdict().isEmpty() ? "" : each.traits().verdict() + ": ")
                        + each.figure().plain(),
                    each.caption(),
                    where(each),
                    each.illustrative(),
                    words(each)));
  }

  private static String where(Summary scenario) {
    List<String> cautions = scenario.traits().cautions();
    return scenario.where().plain()
        + (cautions.isEmpty() ? "" : " (" + String.join("; ", cautions) + ")");
  }

  /** A matrix's description is left out, since every one of its scenarios would repeat it. */
  private static String words(Summary scenario) {
    return TELLING.stream()
        .filter(key -> scenario.cell() == null || !key.equals("description"))
        .map(scenario::input)
        .filter(value -> !value.isEmpty())
        .collect(Collectors.joining(" ", scenario.kind() + " ", ""));
  }

  private Stream<List<Object>> pageEntries() {
    Catalog catalog = lab.catalog();
    CatalogPaths paths = new CatalogPaths(catalog);
    Map<String, List<String>> spellings = catalog.spellings();
    Function<String, String> spelt =
        name -> String.join(" ", spellings.getOrDefault(name, List.of()));
    Set<String> kinds = scenarios.stream().map(Summary::kind).collect(Collectors.toSet());
    return Stream.of(
            lab.kinds().stream()
                .filter(kind -> kinds.contains(kind.id()))
                .map(
                    kind ->
                        entry(
                            PagePaths.kind(kind.id()),
                            kind.name(),
                            "Scenarios",
                            kind.question(),
                            kind.id())),
            JobCalculators.of(lab).published().keySet().stream()
                .map(
                    each ->
                        entry(
                            each.path(),
                            each.title(),
                            "Calculator",
                            "For any model, with your own numbers.",
                            each.kind())),
            catalog.models().stream().map(model -> entry(model, spelt.apply(model.name()))),
            catalog.gpuNames().stream()
                .map(
                    gpu ->
                        entry(
                            paths.gpu(gpu),
                            gpu,
                            "GPU",
                            "Prices by provider, and specifications.",
                            "rent " + makerOf(gpu) + " " + spelt.apply(gpu))),
            catalog.providerNames().stream()
                .map(
                    name ->
                        entry(
                            paths.provider(name),
                            lab.vendor(name).plain(),
                            "Provider",
                            "Prices and billing terms.",
                            spelt.apply(name))),
            Stream.of(
                entry(
                    AccuracyPage.PATH,
                    "Accuracy",
                    "Page",
                    "Estimates against measured runs.",
                    "error range calibration")),
            content.pages().stream()
                .filter(page -> !page.path().equals(PagePaths.INDEX))
                .map(
                    page ->
                        entry(
                            page.path(),
                            page.title(),
                            page.path().startsWith(Frame.GUIDES) ? "Guide" : "Page",
                            page.description(),
                            String.join(" ", page.tags()))))
        .flatMap(entries -> entries);
  }

  private List<Object> entry(Model model, String spellings) {
    double billions = model.totalParams() / 1e9;
    return entry(
        ModelPaths.of(lab).of(model.name()),
        model.name(),
        "Model",
        "What it costs to fine-tune and to serve, and the GPUs that it fits on.",
        "LoRA QLoRA full training API memory VRAM " + Math.round(billions) + "B " + spellings);
  }

  private static List<Object> entry(
      String path, String title, String type, String about, String words) {
    return List.of(path, title, type, about, words.strip());
  }

  private String makerOf(String gpu) {
    return lab.catalog().variants(gpu).stream().map(Gpu::vendor).findFirst().orElse("");
  }
}
