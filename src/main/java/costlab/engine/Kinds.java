package costlab.engine;

import costlab.input.Node;
import costlab.input.Problems;
import costlab.keys.ChoiceType;
import costlab.keys.Reading;
import costlab.keys.Vocabulary;
import costlab.scenario.CommonKeys;
import costlab.scenario.Kind;
import costlab.scenario.batch.BatchKind;
import costlab.scenario.benchmark.BenchmarkKind;
import costlab.scenario.fleet.FleetKind;
import costlab.scenario.ownership.OwnershipKind;
import costlab.scenario.plan.PlanKind;
import costlab.scenario.serving.ServingKind;
import costlab.scenario.training.TrainingKind;
import costlab.scenario.trial.TrialKind;
import java.util.List;
import java.util.Optional;

/** Every kind of scenario. A new one is added here and nowhere else. */
public final class Kinds {
  public static final List<Kind> ALL =
      List.of(
          new TrainingKind(),
          new ServingKind(),
          new BatchKind(),
          new BenchmarkKind(),
          new PlanKind(),
          new OwnershipKind(),
          new FleetKind(),
          new TrialKind());

  private static final List<String> IDS = ALL.stream().map(Kind::id).toList();

  private Kinds() {}

  /** The kind that a scenario file names. */
  public static Optional<Kind> of(Node.Mapping keys, Problems problems) {
    Optional<Node> named = keys.get(CommonKeys.KIND.name());
    if (named.isEmpty()) {
      boolean isConfig =
          keys.get("base_model").or(() -> keys.get("model_name_or_path")).isPresent();
      problems.error(
          keys.location(),
          isConfig
              ? "this seems to be a trainer's config, not a scenario; keep it outside data/scenarios, and name it as config in a scenario with \"kind: training\" and tokens"
              : "kind is missing; add it as one of " + String.join(", ", IDS));
    }
    Reading reading = Reading.of(Vocabulary.NONE, problems).into(CommonKeys.KIND.name());
    return named
        .flatMap(node -> new ChoiceType(IDS).read(node, reading))
        .map(id -> ALL.get(IDS.indexOf(id)));
  }
}
