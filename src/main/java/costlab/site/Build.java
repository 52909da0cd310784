package costlab.site;

import costlab.engine.Definition;
import costlab.lab.Lab;
import costlab.site.output.Changes;
import costlab.site.output.OutputFolder;
import costlab.site.output.RenderedFile;
import costlab.site.view.Summary;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A good build: what it did, and the little that a partial rebuild needs to start from it.
 *
 * @param scenarios by id
 * @param fixed the files that depend on no scenario
 * @param files every file of the site
 * @param rendered ids of the scenarios that were worked out; the others were carried over
 */
public record Build(
    Lab lab,
    Map<String, BuiltScenario> scenarios,
    List<RenderedFile> fixed,
    List<RenderedFile> files,
    Set<String> rendered,
    Changes changes) {

  /** Four fifths of the gigabyte that GitHub Pages holds. */
  private static final long LARGE_BYTES = 800_000_000;

  /** What is left of a scenario once its report has been let go. */
  public record BuiltScenario(Definition definition, Summary summary, List<RenderedFile> files) {}

  /** One line for the terminal. */
  public String describe(OutputFolder folder) {
    return String.format(
        Locale.ROOT,
        "Built %,d scenario%s into %s: %,d of %,d files written, %,d removed.",
        rendered.size(),
        rendered.size() == 1 ? "" : "s",
        folder.name(),
        changes.written(),
        files.size(),
        changes.removed());
  }

  /** Said of a site that nears what hosts allow. It is no warning, since nothing in it is wrong. */
  public Optional<String> sizeNotice() {
    long bytes = files.stream().mapToLong(RenderedFile::bytes).sum();
    if (bytes < LARGE_BYTES) {
      return Optional.empty();
    }
    return Optional.of(
        String.format(
            Locale.ROOT,
            "notice: the site is %,d MB, and GitHub Pages holds 1,000 MB; %s",
            bytes / 1_000_000,
            lab.settings().abridgesDownloads()
                ? "lower ranking_rows in data/lab.yaml, or split the lab"
                : "\"downloads: shown\" in data/lab.yaml makes it far smaller"));
  }
}
