package costlab.engine;

import costlab.input.InvalidInputException;
import costlab.input.LabFiles;
import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.keys.GroupType;
import costlab.keys.Reading;
import costlab.keys.Values;
import costlab.report.Embeds;
import costlab.report.Heading;
import costlab.report.Redenomination;
import costlab.report.Report;
import costlab.report.Rounding;
import costlab.report.Text;
import costlab.scenario.Actual;
import costlab.scenario.CommonKeys;
import costlab.scenario.Context;
import costlab.scenario.Kind;
import costlab.scenario.NamedFiles;
import costlab.scenario.Scenario;
import costlab.scenario.Supplied;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Works scenarios out, in a build and in the browser alike.
 *
 * @param rankingRows like {@code embeds}, the lab's own, for a scenario that does not say
 */
public record Estimator(
    Context context, int rankingRows, Embeds embeds, Scenarios scenarios, LabFiles files) {
  /** A plan of plans is two deep. */
  private static final int DEEPEST_USE = 8;

  /** Where the scenarios that another uses come from. */
  @FunctionalInterface
  public interface Scenarios {
    /** Empty where there is none, which is recorded as an error at the place of use. */
    Optional<Definition> used(String id, Location at, Problems problems);
  }

  /** A scenario's keys as they were read, and what they came to. */
  public record Estimate(Kind kind, Values values, Report report) {}

  /** Empty where the scenario has errors, which are recorded. */
  public Optional<Report> report(Definition definition, Problems problems) {
    return estimate(definition, problems).map(Estimate::report);
  }

  public Optional<Estimate> estimate(Definition definition, Problems problems) {
    Redenomination shown = new Redenomination(context.policy().money());
    return estimate(definition, List.of(), problems)
        .map(
            each -> new Estimate(each.kind(), each.values(), Rounding.of(shown.of(each.report()))));
  }

  /** The title that the scenario's keys alone would give it; empty where they have errors. */
  public Optional<String> title(Definition definition) {
    Problems ignored = new Problems();
    return Kinds.of(definition.keys(), ignored)
        .flatMap(kind -> values(supplied(definition, ignored), kind, ignored).map(kind::title));
  }

  /** The scenario's keys, with those that come from the files that it names. */
  public Supplied supplied(Definition definition, Problems problems) {
    Kind kind = Kinds.of(definition.keys(), problems).orElse(null);
    if (kind == null) {
      return Supplied.none(definition.keys());
    }
    NamedFiles named = new NamedFiles(definition.id(), context, files, problems);
    Supplied job = new MeasuredJob(kind, named).supplied(definition);
    Node.Mapping written = definition.beforeChanges();
    return written == null ? job : kind.changedFrom(Supplied.none(written), job);
  }

  private Optional<Values> values(Supplied supplied, Kind kind, Problems problems) {
    return new GroupType(CommonKeys.and(kind)).read(supplied.keys(), Reading.of(context, problems));
  }

  private Optional<Estimate> estimate(Definition definition, List<String> users, Problems all) {
    Problems problems = new Problems();
    try {
      Supplied supplied = supplied(definition, problems);
      // The keys that a broken file would have given are not reported as missing too.
      problems.throwIfErrors();
      Kind kind = Kinds.of(definition.keys(), problems).orElseThrow();
      return values(supplied, kind, problems)
          .map(values -> workOut(scenario(definition, kind, values, supplied, users, problems)))
          .filter(estimate -> !problems.hasErrors());
    } catch (InvalidInputException e) {
      e.problems().forEach(problems::add);
      return Optional.empty();
    } catch (ArithmeticException e) {
      problems.error(
          definition.keys().location(),
          e.getMessage() + "; check the sizes in this file and the prices that it uses");
      return Optional.empty();
    } finally {
      // Its slips are in its answer, which a scenario that uses it may repeat.
      problems.all().forEach(all::add);
    }
  }

  private Estimate workOut(Scenario scenario) {
    Report report = Actual.addTo(scenario.kind().report(scenario), scenario.values(), context);
    List<Text> slips =
        scenario.problems().slips().stream().map(slip -> Text.of("{}", slip).asSlip()).toList();
    return new Estimate(
        scenario.kind(), scenario.values(), slips.isEmpty() ? report : report.warnedBy(slips));
  }

  private Scenario scenario(
      Definition definition,
      Kind kind,
      Values values,
      Supplied supplied,
      List<String> users,
      Problems problems) {
    if (definition.cell() != null && values.isStated(Actual.KEY)) {
      problems.error(
          values.location(Actual.KEY),
          "a bill is for one scenario, and a matrix makes many; move actual to a file of its own");
    }
    Heading heading =
        new Heading(
            definition.id(),
            kind.id(),
            kind.period(),
            values.find(CommonKeys.TITLE).orElse(definition.id()),
            values.text(CommonKeys.DESCRIPTION),
            context.policy().asOf(),
            context.policy().maxPriceAgeDays(),
            values.get(CommonKeys.ILLUSTRATIVE),
            values.find(CommonKeys.RANKING_ROWS).map(Double::intValue).orElse(rankingRows),
            values.find(CommonKeys.EMBEDS).map(Embeds::of).orElse(embeds));
    List<String> chain = Stream.concat(users.stream(), Stream.of(definition.id())).toList();
    Map<String, Optional<Report>> used = new HashMap<>();
    return new Scenario(
        kind,
        heading,
        values,
        supplied,
        context,
        files,
        problems,
        (id, at) -> used.computeIfAbsent(id, unused -> used(id, at, chain, problems)));
  }

  private Optional<Report> used(String id, Location at, List<String> chain, Problems problems) {
    if (chain.contains(id)) {
      problems.error(
          at,
          "these scenarios use each other in a cycle: "
              + String.join(" → ", chain)
              + " → "
              + id
              + "; remove one of the uses");
      return Optional.empty();
    }
    if (chain.size() > DEEPEST_USE) {
      problems.error(
          at,
          "scenarios use each other "
              + Limits.passed(DEEPEST_USE, "levels")
              + " deep; use "
              + Problem.quote(id)
              + " more directly");
      return Optional.empty();
    }
    return scenarios
        .used(id, at, problems)
        .flatMap(found -> estimate(found, chain, problems))
        .map(Estimate::report);
  }
}
