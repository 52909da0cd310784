package costlab.calculator;

import costlab.engine.Definition;
import costlab.engine.Estimator;
import costlab.export.Csv;
import costlab.export.Json;
import costlab.export.JsonText;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Problems;
import costlab.keys.Key;
import costlab.page.Downloads;
import costlab.page.ReportLinks;
import costlab.report.Report;
import costlab.scenario.Actual;
import costlab.scenario.CommonKeys;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A page's scenario, worked out again for a reader's changes as {@code estimate --set} does. */
public final class LiveScenario {
  public static final String SCENARIO_FILE = "scenario.yaml";

  private static final Change ALL_ROWS = new Change(CommonKeys.RANKING_ROWS.name(), "100000");

  private final Estimator estimator;
  private final Definition published;
  private final ReportLinks links;

  public LiveScenario(Estimator estimator, Definition published, ReportLinks links) {
    this.estimator = estimator;
    this.published =
        new Definition(
            published.id(),
            published.file(),
            (Node.Mapping) locatedByKey(published.keys(), ""),
            null);
    this.links = links;
  }

  /**
   * The page for some changes, as JSON: see {@link Redrawing}.
   *
   * @param root the way from the page to the site's root
   */
  public String redraw(List<Change> changes, boolean showsAllRows, String root) {
    Problems problems = new Problems();
    Definition definition = changed(changes);
    Optional<Report> report =
        estimator.report(showsAllRows ? with(definition, ALL_ROWS) : definition, problems);
    return JsonText.of(new Redrawing(root, links).of(report, problems));
  }

  /** {@link #SCENARIO_FILE}, or one of the page's {@link Downloads}; empty where there is none. */
  public String file(List<Change> changes, String name) {
    Definition definition = changed(changes);
    return estimator
        .report(definition, new Problems())
        .map(report -> file(definition, report, name))
        .orElse("");
  }

  private String file(Definition definition, Report report, String name) {
    if (name.equals(SCENARIO_FILE)) {
      return ScenarioFile.of(estimator.supplied(definition, new Problems()).standingAlone());
    }
    if (name.equals(Downloads.JSON)) {
      return Json.write(report);
    }
    return report.tables().stream()
        .filter(table -> Downloads.file(table).equals(name))
        .map(table -> Csv.write(report.heading(), table))
        .findFirst()
        .orElse("");
  }

  /**
   * The author's title and description are about other inputs, so the reader's job gets its own.
   * Where they say what was measured, which no key does, they stay.
   */
  private Definition changed(List<Change> changes) {
    if (changes.isEmpty()) {
      return published;
    }
    // The bill was for the published job.
    Definition definition = with(published, new Change(Actual.KEY.name(), ""));
    for (Change change : changes) {
      definition = with(definition, change);
    }
    String title = estimator.title(definition).orElse("");
    String description =
        "Your own inputs ("
            + changes.stream().map(Change::inWords).collect(Collectors.joining("; "))
            + "). The rest is as published. "
            + (title.equals(publishedText(CommonKeys.TITLE))
                ? publishedText(CommonKeys.DESCRIPTION)
                : "");
    return with(
        with(definition, new Change(CommonKeys.TITLE.name(), title)),
        new Change(CommonKeys.DESCRIPTION.name(), description));
  }

  private String publishedText(Key<String> key) {
    return published.keys().get(key.name()).orElse(null) instanceof Node.Scalar words
        ? words.text()
        : "";
  }

  private static Definition with(Definition definition, Change change) {
    return definition.changing(change.key(), change.value());
  }

  /** A reader has no file, so a problem's place is the key whose field should show it. */
  private static Node locatedByKey(Node node, String path) {
    Location at = Location.of(path);
    String prefix = path.isEmpty() ? "" : path + ".";
    if (node instanceof Node.Mapping mapping) {
      Map<String, Node.Entry> entries = new LinkedHashMap<>();
      mapping
          .entries()
          .forEach(
              (name, entry) ->
                  entries.put(
                      name,
                      new Node.Entry(
                          Location.of(prefix + name), locatedByKey(entry.value(), prefix + name))));
      return new Node.Mapping(entries, at);
    }
    if (node instanceof Node.Sequence list) {
      List<Node> items = new ArrayList<>();
      list.items()
          .forEach(
              item ->
                  items.add(
                      locatedByKey(
                          item,
                          item instanceof Node.Mapping ? prefix + (items.size() + 1) : path)));
      return new Node.Sequence(items, at);
    }
    return node instanceof Node.Scalar scalar
        ? new Node.Scalar(scalar.text(), at)
        : new Node.Empty(at);
  }
}
