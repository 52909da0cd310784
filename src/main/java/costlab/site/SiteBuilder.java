package costlab.site;

import costlab.accuracy.OwnRecord;
import costlab.input.InvalidInputException;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.site.output.Changes;
import costlab.site.output.Destination;
import costlab.site.output.LinkCheck;
import costlab.site.output.PathCheck;
import costlab.site.output.Recorder;
import costlab.site.output.RenderedFile;
import costlab.site.view.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds a lab's site: renders on many threads, checks paths and links, and only then lets the
 * destination finish. It carries on past errors, so that one run finds them all.
 *
 * @param labs opens the lab afresh
 * @param strict whether a warning fails the build
 */
public record SiteBuilder(
    Function<Problems, Lab> labs, boolean strict, int threads, Progress progress) {

  /** Works on every core. */
  public SiteBuilder(Function<Problems, Lab> labs, boolean strict, Progress progress) {
    this(labs, strict, Runtime.getRuntime().availableProcessors(), progress);
  }

  /** Empty where the build failed, for reasons that are recorded. */
  public Optional<Build> build(Supplier<Destination> opener, Problems problems) {
    return rebuild(null, Set.of(), opener, problems);
  }

  /**
   * Gives the same site as {@link #build}, but renders again only what scenarios affect.
   *
   * @param last null to render everything
   * @param changed the lab's files that were saved, added or removed since that build
   */
  public Optional<Build> rebuild(
      @Nullable Build last, Set<String> changed, Supplier<Destination> opener, Problems problems) {
    try {
      Optional<Build> reusable =
          Optional.ofNullable(last).filter(build -> changed.stream().allMatch(Lab::isScenarioFile));
      Lab lab =
          reusable
              .map(build -> build.lab().rereading(changed))
              .orElseGet(() -> labs.apply(problems));
      try (Destination destination = opener.get();
          Workers workers = new Workers(threads)) {
        // Another process may have built here since.
        Optional<Build> earlier = reusable.filter(build -> destination.lastHeld(build.files()));
        return render(lab, earlier, destination, workers, problems);
      }
    } catch (InvalidInputException e) {
      e.problems().forEach(problems::add);
      return Optional.empty();
    }
  }

  private Optional<Build> render(
      Lab lab,
      Optional<Build> earlier,
      Destination destination,
      Workers workers,
      Problems problems) {
    Pages pages = new Pages(lab, problems);
    Recorder recorder =
        new Recorder(
            destination, lab.settings().baseUrl(), earlier.map(Build::files).orElse(List.of()));
    Supplier<List<RenderedFile>> fixed =
        workers.start(
            () ->
                earlier
                    .filter(build -> !keepsRecord(build, lab))
                    .map(Build::fixed)
                    .orElseGet(() -> recorder.record(pages::renderStatic)));
    ScenarioPass pass = new ScenarioPass(lab, pages, recorder, progress, problems);
    Map<String, Build.BuiltScenario> scenarios =
        pass.run(earlier.map(Build::scenarios).orElse(Map.of()), workers);
    List<Summary> summaries =
        scenarios.values().stream().map(Build.BuiltScenario::summary).toList();

    List<RenderedFile> files =
        new ArrayList<>(recorder.record(part -> pages.renderShared(summaries, part)));
    files.addAll(fixed.get());
    scenarios.values().forEach(scenario -> files.addAll(scenario.files()));
    Predicate<String> excused = lostToErrors(problems);
    PathCheck.run(files, problems);
    new LinkCheck(files, lab.folder()).run(excused, problems);
    if (problems.hasErrors() || (strict && !problems.all().isEmpty())) {
      return Optional.empty();
    }
    Changes changes = destination.finish(files, problems);
    return problems.hasErrors()
        ? Optional.empty()
        : Optional.of(new Build(lab, scenarios, fixed.get(), files, pass.rendered(), changes));
  }

  /** The accuracy page rests on scenarios too, once one of them has a bill. */
  private static boolean keepsRecord(Build earlier, Lab lab) {
    return Stream.concat(
            earlier.scenarios().values().stream().map(Build.BuiltScenario::definition),
            lab.definitions(new Problems()).stream())
        .anyMatch(OwnRecord::hasBill);
  }

  /** The paths that the errors so far may have kept out of the site. A link to one is no news. */
  private static Predicate<String> lostToErrors(Problems problems) {
    Set<String> faulty =
        problems.errors().map(problem -> problem.location().file()).collect(Collectors.toSet());
    boolean inTheme = faulty.stream().anyMatch(file -> file.startsWith("templates/"));
    boolean inData = faulty.stream().anyMatch(file -> file.startsWith("data/"));
    return path ->
        inTheme
            || (inData && path.matches("(scenarios|kinds|grids|gpus|providers)/.*"))
            || faulty.contains("content/" + path.replaceFirst("\\.html$", ".md"));
  }
}
