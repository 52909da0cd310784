package costlab.scenario;

import costlab.formula.Units;
import costlab.input.Extract;
import costlab.input.Node;
import costlab.input.ToolFormat;
import costlab.report.Figure;
import costlab.report.Text;

/** Fills a scenario's measured entries in from the results of serving benchmarks. */
public final class BenchmarkFiles {
  private static final String MODEL = Shape.MODEL.name();

  private BenchmarkFiles() {}

  public static Supplied fill(Node.Mapping keys, NamedFiles files) {
    Supplied job = Supplied.none(keys);
    for (String entry : NamedFiles.items(job, MeasuredRates.KEY)) {
      job = measured(job, entry, files);
    }
    return job;
  }

  private static Supplied measured(Supplied written, String entry, NamedFiles files) {
    String pointer = entry + "." + MeasuredRates.MEASURED_FILE.name();
    Extract result = files.read(written, pointer, ToolFormat.SERVING_BENCHMARK).orElse(null);
    if (result == null) {
      return written;
    }
    Text gpus =
        files
            .value(
                written,
                entry + "." + MeasuredRates.MEASURED_GPUS.name(),
                MeasuredRates.MEASURED_GPUS)
            .map(count -> Text.of("{}", new Figure(count, Units.GPUS)))
            .orElse(Text.of("1 GPU (assumed, since the entry has no gpus_per_replica)"));
    Supplied job = written.saying(summary(result, gpus)).having(pointer, result);
    for (Extract.Setting setting : result.settings()) {
      if (!setting.key().equals(MODEL)) {
        job = job.with(entry + "." + setting.key(), setting);
      } else if (!files
          .value(job, MODEL, Shape.MODEL)
          .orElse(setting.text())
          .equals(setting.text())) {
        files
            .problems()
            .warning(
                written.at(pointer).orElseThrow().location(),
                "this benchmark ran "
                    + setting.text()
                    + ", and another model's rate makes an estimate worse; measure the scenario's model, or remove the entry");
        job =
            job.saying(
                Text.of(
                        "The benchmark ran another model, {}, so its rate may not hold for this one.",
                        setting.text())
                    .asSlip());
      }
    }
    return job;
  }

  private static Text summary(Extract result, Text gpus) {
    double concurrency = result.number("concurrency");
    return Text.of(
        "The benchmark gave {} on {}, with {} of input and {} of output in a request{}.",
        new Figure(
            result.number(MeasuredRates.MEASURED_RATE.name()),
            MeasuredRates.MEASURED_RATE.input().unit()),
        gpus,
        new Figure(result.number("input_tokens"), Units.TOKENS),
        new Figure(result.number("output_tokens"), Units.TOKENS),
        concurrency > 0 ? Text.of(", {} at once", Figure.number(concurrency)) : Text.EMPTY);
  }
}
