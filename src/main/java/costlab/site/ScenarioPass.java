package costlab.site;

import costlab.engine.Definition;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.site.output.Recorder;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Works out and renders a lab's scenarios, or only those that differ from an earlier build. */
final class ScenarioPass {
  private final Lab lab;
  private final Pages pages;
  private final Recorder recorder;
  private final Progress progress;
  private final Problems problems;

  private final Set<String> rendered = new HashSet<>();
  private int done;

  ScenarioPass(Lab lab, Pages pages, Recorder recorder, Progress progress, Problems problems) {
    this.lab = lab;
    this.pages = pages;
    this.recorder = recorder;
    this.progress = progress;
    this.problems = problems;
  }

  /**
   * Every scenario that has no errors, by id. It renders those that are new or edited, then those
   * that use or link to any of these, and goes on outwards for as long as files come out different.
   */
  SortedMap<String, Build.BuiltScenario> run(
      Map<String, Build.BuiltScenario> earlier, Workers workers) {
    SortedMap<String, Build.BuiltScenario> built = new TreeMap<>();
    List<Definition> wave = new ArrayList<>();
    for (Definition definition : lab.definitions(problems)) {
      Build.BuiltScenario before = earlier.get(definition.id());
      if (before != null && before.definition().equals(definition)) {
        built.put(definition.id(), before);
      } else {
        wave.add(definition);
      }
    }
    do {
      renderInto(built, wave, workers);
      wave =
          built.values().stream()
              .filter(each -> !rendered.contains(each.definition().id()))
              .filter(
                  each ->
                      each.summary().related().stream()
                          .anyMatch(id -> !Objects.equals(earlier.get(id), built.get(id))))
              .map(Build.BuiltScenario::definition)
              .toList();
    } while (!wave.isEmpty());
    return built;
  }

  Set<String> rendered() {
    return rendered;
  }

  private void renderInto(
      Map<String, Build.BuiltScenario> built, List<Definition> wave, Workers workers) {
    for (Definition definition : wave) {
      built.remove(definition.id());
      rendered.add(definition.id());
    }
    int total = rendered.size();
    List<Supplier<Optional<Build.BuiltScenario>>> jobs =
        wave.stream().map(definition -> workers.start(() -> render(definition, total))).toList();
    jobs.forEach(
        job -> job.get().ifPresent(scenario -> built.put(scenario.definition().id(), scenario)));
  }

  private Optional<Build.BuiltScenario> render(Definition definition, int total) {
    try {
      Recorder.Recording part = recorder.newPart();
      return pages
          .renderScenario(definition, part.from(definition.file()))
          .map(summary -> new Build.BuiltScenario(definition, summary, part.files()));
    } catch (UncheckedIOException e) {
      throw e;
    } catch (RuntimeException e) {
      throw new IllegalStateException("on " + definition.file() + ": " + e, e);
    } finally {
      count(total);
    }
  }

  private synchronized void count(int total) {
    progress.rendered(++done, total);
  }
}
