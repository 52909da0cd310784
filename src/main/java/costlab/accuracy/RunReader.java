package costlab.accuracy;

import costlab.catalog.Catalog;
import costlab.catalog.Gpu;
import costlab.catalog.Model;
import costlab.formula.Facts;
import costlab.input.CsvRow;
import costlab.input.Problem;
import costlab.input.Suggestions;
import costlab.keys.NameType;
import costlab.scenario.Context;
import costlab.scenario.Generation;
import costlab.scenario.Shape;
import costlab.scenario.Specs;
import costlab.scenario.training.RunKind;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns rows into runs, against one lab's catalog. For one thread at a time. */
final class RunReader {
  /** A GPU or a model of the catalog, with its figures as inputs. */
  record Known<T>(T item, Facts facts) {}

  /**
   * What a row says, apart from its model and GPU.
   *
   * @param refusal why the worksheet does not apply; empty where it does
   */
  record RunSetup(String group, double measured, Facts facts, String refusal) {}

  private final Context context;
  private final Measure measure;
  private final Map<String, Optional<Known<Gpu>>> gpus = new HashMap<>();
  private final Map<String, Optional<Known<Model>>> models = new HashMap<>();

  RunReader(Context context, Measure measure) {
    this.context = context;
    this.measure = measure;
  }

  Run read(CsvRow row) {
    RunRow cells = new RunRow(row);
    // An unknown name is reported once, however many rows have it.
    Optional<Known<Model>> model =
        models.computeIfAbsent(row.text("model"), name -> model(name, row));
    Optional<Known<Gpu>> gpu = gpus.computeIfAbsent(row.text("gpu"), name -> gpu(name, row));
    Facts shape = model.map(Known::facts).orElse(Facts.NONE);
    Facts specs = gpu.map(Known::facts).orElse(Facts.NONE);
    RunSetup settings =
        switch (measure) {
          case TRAINING -> TrainingRuns.timed(cells);
          case MEMORY -> TrainingRuns.sized(cells, shape, specs);
          case SERVING -> ServingRuns.served(cells);
          case RL -> RlRuns.stepped(cells, shape, specs, context.calibration());
        };
    String reason =
        model.isEmpty()
            ? "the model is not in models.csv"
            : gpu.isEmpty() ? "the GPU is not in gpus.csv" : settings.refusal();
    Run.Setup setup = null;
    if (reason.isEmpty()) {
      Known<Gpu> known = gpu.orElseThrow();
      Run.Standing standing =
          measure == Measure.SERVING ? ServingRuns.standing(cells, known) : Run.Standing.FITTED;
      setup = new Run.Setup(known.item(), List.of(shape, specs, settings.facts()), standing);
    }
    String organisation = cells.lowerCase("organisation", "organization");
    return new Run(
        row.location(),
        row.text("id").isEmpty() ? row.location().toString() : row.text("id"),
        organisation.isEmpty() ? "unnamed" : organisation,
        model.map(known -> known.item().name()).orElse(row.text("model")),
        gpu.map(known -> known.item().name()).orElse(row.text("gpu")),
        settings.group(),
        row.text("source"),
        settings.measured(),
        traits(cells, settings, model.map(Known::item)),
        setup,
        reason);
  }

  private Run.Features traits(RunRow cells, RunSetup settings, Optional<Model> model) {
    boolean experts = model.filter(Model::hasExperts).isPresent();
    if (measure != Measure.TRAINING && measure != Measure.RL) {
      return new Run.Features("", Double.NaN, experts, null);
    }
    String job =
        Stream.of("model", "method", "precision", "seq_len", "framework")
            .map(cells::lowerCase)
            .collect(Collectors.joining("\n"));
    return new Run.Features(
        job,
        cells.number("gpu_count", 1),
        experts,
        new RunKind(!settings.group().equals("full"), experts));
  }

  private Optional<Known<Model>> model(String name, CsvRow row) {
    Optional<Model> model = context.catalog().model(name);
    if (model.isEmpty()) {
      warnOfUnknown(row, "model", name, context.names(NameType.MODEL));
    }
    return model.map(known -> new Known<>(known, Shape.of(known)));
  }

  private Optional<Known<Gpu>> gpu(String name, CsvRow row) {
    Catalog catalog = context.catalog();
    boolean serving = measure == Measure.SERVING;
    Optional<Gpu> gpu =
        catalog
            .estimatedAs(
                name, serving ? Generation::hasFigures : variant -> variant.bf16Tflops() > 0)
            .or(() -> catalog.estimatedAs(name, any -> true));
    // Nothing is fitted to RL runs, so the reason in their rows is warning enough.
    if (gpu.isEmpty() && measure != Measure.RL) {
      warnOfUnknown(row, "GPU", name, catalog.gpus().stream().map(Gpu::name).toList());
    }
    return gpu.map(
        known -> {
          Facts specs = Specs.of(known, context.policy());
          return new Known<>(known, serving ? ServingRuns.withBandwidth(specs) : specs);
        });
  }

  private static void warnOfUnknown(
      CsvRow row, String noun, String name, Collection<String> known) {
    row.warning(
        "runs of the unknown "
            + noun
            + " "
            + Problem.quote(name)
            + " are not estimated; "
            + Suggestions.hint(name, known));
  }
}
