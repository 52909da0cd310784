package costlab.site;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.engine.Definition;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Severity;
import costlab.lab.Lab;
import costlab.site.view.Summary;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** A lab's pages in memory, with the errors that rendering them found. */
public record RenderedSite(Map<String, byte[]> files, List<Problem> problems) {
  /** On the reference lab it costs $112, on Vultr's MI355X. */
  public static final String JOB =
      """
      kind: training
      parameters: 34B
      method: lora
      tokens: 1B
      gpu_count: 8
      mfu: 35%
      billing: pro-rata
      """;

  /** The reference catalog with {@link #JOB} as the scenario {@code job}. */
  public static Labs oneJob() {
    return Labs.catalog().scenario("job", JOB + "title: A job\n");
  }

  public static RenderedSite of(Labs source) {
    Map<String, byte[]> files = new ConcurrentSkipListMap<>();
    Problems problems = new Problems();
    Lab lab = Lab.open(source.folder(), null, problems);
    Pages pages = new Pages(lab, problems);
    List<Summary> summaries = new ArrayList<>();
    for (Definition definition : lab.definitions(problems)) {
      pages.renderScenario(definition, files::put).ifPresent(summaries::add);
    }
    pages.renderStatic(files::put);
    pages.renderShared(summaries, files::put);
    return new RenderedSite(files, problems.all());
  }

  public List<String> errors() {
    return problems.stream()
        .filter(each -> each.severity() == Severity.ERROR)
        .map(Problem::toString)
        .toList();
  }

  public String text(String path) {
    assertThat(errors()).isEmpty();
    assertThat(files).containsKey(path);
    return new String(files.get(path), StandardCharsets.UTF_8);
  }

  public Document page(String path) {
    return Jsoup.parse(text(path));
  }
}
