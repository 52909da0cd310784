package costlab.calculator;

import costlab.catalog.Catalog;
import costlab.engine.Definition;
import costlab.engine.Estimator;
import costlab.formula.Money;
import costlab.input.DateOrder;
import costlab.input.LabFiles;
import costlab.input.Node;
import costlab.input.Packed;
import costlab.input.Problems;
import costlab.input.RecordedFiles;
import costlab.input.RecordingFiles;
import costlab.page.ReportLinks;
import costlab.report.Embeds;
import costlab.scenario.Calibration;
import costlab.scenario.Context;
import costlab.scenario.Policy;
import java.time.LocalDate;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** What the browser has of a lab: enough to work out any scenario whose keys it is given. */
public record PublishedLab(Context context, int rankingRows, ReportLinks links) {
  /** Reads the catalog and the calibration again, to record them. Their problems are known. */
  public Node pack(LabFiles lab) {
    RecordingFiles files = new RecordingFiles(lab);
    Policy policy = context.policy();
    Catalog.readCurrent(files, policy.dateOrder(), new Problems());
    Calibration.read(files, new Problems());
    return Packed.list(
        Packed.of(policy.asOf().toString()),
        Packed.of(Boolean.toString(policy.makerDenseOnly())),
        Packed.of(policy.maxPriceAgeDays()),
        Packed.of(policy.hoursPerMonth()),
        Packed.of(policy.dateOrder().name()),
        Packed.of(policy.money().code()),
        Packed.of(policy.money().perUsd()),
        Packed.of(policy.money().ratedOn()),
        Packed.map(files.recorded()),
        Packed.of(rankingRows),
        Packed.map(links.pathsByGpu(), Packed::of),
        Packed.of(links.formulasFolder()));
  }

  public static PublishedLab unpack(Node packed) {
    Iterator<Node> parts = Packed.items(packed).iterator();
    Policy policy =
        new Policy(
            LocalDate.parse(Packed.text(parts.next())),
            Boolean.parseBoolean(Packed.text(parts.next())),
            Packed.number(parts.next()),
            Packed.number(parts.next()),
            DateOrder.valueOf(Packed.text(parts.next())),
            new Money(
                Packed.text(parts.next()), Packed.number(parts.next()), Packed.text(parts.next())));
    LabFiles files = new RecordedFiles(Packed.entries(parts.next(), Function.identity()));
    Problems known = new Problems();
    return new PublishedLab(
        new Context(
            Catalog.readCurrent(files, policy.dateOrder(), known),
            Calibration.read(files, known),
            policy),
        (int) Packed.number(parts.next()),
        new ReportLinks(Packed.entries(parts.next(), Packed::text), Packed.text(parts.next())));
  }

  /**
   * A page's scenario, ready for changes.
   *
   * @param scenarios by id, the keys of the page's own scenario and of those that it uses
   * @param files by name, what they read
   */
  public LiveScenario open(String id, Map<String, Node> scenarios, Map<String, Node> files) {
    Function<String, Definition> find =
        name ->
            new Definition(
                name, name, (Node.Mapping) Objects.requireNonNull(scenarios.get(name)), null);
    Estimator estimator =
        new Estimator(
            context,
            rankingRows,
            Embeds.NONE,
            (used, at, problems) -> Optional.of(find.apply(used)),
            new RecordedFiles(files));
    return new LiveScenario(estimator, find.apply(id), links);
  }
}
