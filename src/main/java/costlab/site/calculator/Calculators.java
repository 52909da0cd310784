package costlab.site.calculator;

import costlab.calculator.Control;
import costlab.calculator.Form;
import costlab.calculator.PublishedLab;
import costlab.calculator.Redrawing;
import costlab.engine.Definition;
import costlab.engine.Estimator;
import costlab.engine.Estimator.Estimate;
import costlab.export.JsonText;
import costlab.input.Booleans;
import costlab.input.Node;
import costlab.input.Packed;
import costlab.input.Problems;
import costlab.input.RecordingFiles;
import costlab.lab.Lab;
import costlab.page.Downloads;
import costlab.page.Html;
import costlab.report.Report;
import costlab.scenario.CommonKeys;
import costlab.site.catalog.CatalogPaths;
import costlab.site.view.SharedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Works a lab's scenarios out for their pages, noting what the browser needs to do it again. Safe
 * to share between threads.
 */
public final class Calculators {
  /**
   * One page's calculator.
   *
   * @param data the page's own JSON
   * @param files the scripts that it shares with other pages, its form first
   */
  public record OnPage(Html data, List<SharedFile> files) {
    static final OnPage NONE = new OnPage(Html.EMPTY, List.of());

    public boolean exists() {
      return !files.isEmpty();
    }

    /** The {@code calculator} variable of a template. Only the form is loaded with the page. */
    public Map<String, Object> view() {
      return Map.of(
          "data", data, "scripts", files.stream().limit(1).map(SharedFile::path).toList());
    }
  }

  public record Published(Report report, OnPage calculator) {}

  private record LabScript() {}

  private final Lab lab;
  private final DataScripts scripts = new DataScripts();

  public Calculators(Lab lab) {
    this.lab = lab;
  }

  /**
   * Empty where the scenario has errors, which are recorded.
   *
   * @param axes the key that each row of links to neighbouring scenarios varies
   */
  public Optional<Published> publish(Definition definition, List<String> axes, Problems problems) {
    Map<String, Node> scenarios = new TreeMap<>(Map.of(definition.id(), definition.keys()));
    RecordingFiles files = new RecordingFiles(lab.folder());
    Estimator.Scenarios noting =
        (id, at, found) -> {
          Optional<Definition> used = lab.used(id, at, found);
          used.ifPresent(each -> scenarios.put(id, each.keys()));
          return used;
        };
    return lab.estimator(noting, files)
        .estimate(definition, problems)
        .map(
            estimate ->
                new Published(
                    estimate.report(),
                    scenarios.values().stream().allMatch(Calculators::isOn)
                        ? onPage(estimate, scenarios, files, axes)
                        : OnPage.NONE));
  }

  /** A scenario that keeps its keys to itself is not given away by a plan that uses it. */
  private static boolean isOn(Node keys) {
    return ((Node.Mapping) keys)
        .get(CommonKeys.CALCULATOR.name())
        .map(flag -> Booleans.parse(Packed.text(flag)))
        .orElse(true);
  }

  private OnPage onPage(
      Estimate estimate, Map<String, Node> scenarios, RecordingFiles read, List<String> axes) {
    Report report = estimate.report();
    Form form = Form.of(estimate, lab.context());
    SharedFile controls =
        scripts.of(form.controls(), () -> form.controls().stream().map(Control::json).toList());
    SharedFile catalog = lab.context().shared(new LabScript(), this::labScript);
    List<SharedFile> files = new ArrayList<>();
    read.recorded()
        .forEach(
            (name, content) -> {
              Node named = Packed.map(Map.of(name, content));
              files.add(scripts.of(named, () -> DataScripts.json(named)));
            });
    Map<String, String> assumed = Form.assumed(report);
    form.controls().stream()
        .filter(control -> !control.byDefault().isEmpty())
        .forEach(control -> assumed.remove(control.key()));
    Object data =
        JsonText.object(
            "id",
            report.heading().id(),
            "form",
            controls.path(),
            "stated",
            form.stated(),
            "assumed",
            assumed,
            "first",
            form.first(),
            "axes",
            axes,
            "parts",
            Redrawing.partIds(report),
            "mainCsv",
            report.mainTable().map(Downloads::file).orElse(""),
            "engine",
            CalculatorScripts.ENGINE_PATH,
            "lab",
            catalog.path(),
            "files",
            files.stream().map(SharedFile::path).toList(),
            "scenarios",
            DataScripts.json(Packed.map(scenarios)));
    files.addAll(0, List.of(controls, catalog));
    return new OnPage(new Html(JsonText.inScript(data)), List.copyOf(files));
  }

  private SharedFile labScript() {
    PublishedLab published =
        new PublishedLab(
            lab.context(), lab.settings().rankingRows(), CatalogPaths.fromReports(lab));
    return DataScripts.script(JsonText.of(DataScripts.json(published.pack(lab.folder()))));
  }
}
