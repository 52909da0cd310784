package costlab.accuracy;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import costlab.formula.Quantity;
import costlab.scenario.Fit;
import costlab.scenario.training.Training;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The text of {@code data/calibration.yaml}, which {@link Calibration} reads. */
final class CalibrationFile {
  private static final String PREAMBLE =
      """
      # Written by "costlab calibrate" from data/measurements/. Add runs there and run it again.
      #
      # constants     fitted to all the runs; scenarios use these
      # runs          how many runs they were fitted to
      # median_error  of those runs, each estimated with the held_out constants of its organisation
      # low, high     the 10th and 90th percentiles of measured / estimated: the 80% range
      # hardware      the same for the runs on each GPU; a factor scales estimates on one not fitted to
      # kinds         the same for each kind of run, which has a range of its own
      # held_out      the constants fitted without each organisation's runs
      # fingerprint   shows when the runs, or the catalog's figures for them, have changed
      """;

  private final StringBuilder text = new StringBuilder(PREAMBLE);

  void add(Measure measure, Fit fit) {
    Map<String, String> meanings = new HashMap<>();
    for (Quantity quantity : measure.prediction().worksheet().quantities()) {
      String unit = quantity.unit().plural();
      meanings.put(quantity.name(), quantity.words() + (unit.isEmpty() ? "" : ", in " + unit));
    }
    add(
        measure.id,
        measure.title + ". Errors and ranges are in " + measure.errorIn + ".",
        fit,
        meanings);
  }

  void addPilots(Fit fit) {
    add(
        Training.PILOT_FIT,
        "The 80% range of a training estimate that a pilot corrects, from pairs of runs of one job.",
        fit,
        Map.of());
  }

  void addWholeRuns(Fit fit) {
    add(
        WholeRuns.FIT,
        "The share of peak that whole projects, and benchmarks of full training, reached. Nothing is fitted.",
        fit,
        Map.of());
  }

  String text() {
    return text.toString();
  }

  private void add(String name, String comment, Fit fit, Map<String, String> meanings) {
    text.append("\n# ").append(comment).append('\n').append(name).append(":\n  constants:\n");
    fit.constants()
        .values()
        .forEach(
            (constant, value) -> {
              String remark = meanings.containsKey(constant) ? "  # " + meanings.get(constant) : "";
              pair(constant, value).forEach(pair -> text.append("    " + pair + remark + "\n"));
            });
    errors(new Fit.Group(fit.runs(), fit.medianError(), fit.low(), fit.high()))
        .forEach(pair -> text.append("  ").append(pair).append('\n'));
    addEach("hardware", fit.hardware(), CalibrationFile::errors);
    addEach("kinds", fit.kinds(), CalibrationFile::errors);
    addEach(
        "held_out",
        fit.heldOut(),
        constants ->
            constants.values().entrySet().stream()
                .flatMap(each -> pair(each.getKey(), each.getValue())));
    if (!fit.fingerprint().isEmpty()) {
      text.append("  fingerprint: ").append(quote(fit.fingerprint())).append('\n');
    }
  }

  private <T> void addEach(String key, Map<String, T> entries, Function<T, Stream<String>> pairs) {
    if (!entries.isEmpty()) {
      text.append("  ").append(key).append(":\n");
    }
    entries.forEach(
        (name, entry) ->
            text.append("    ")
                .append(quote(name))
                .append(pairs.apply(entry).collect(Collectors.joining(", ", ": {", "}\n"))));
  }

  private static Stream<String> errors(Fit.Group group) {
    return Stream.of(
            Stream.of("runs: " + (long) group.runs()).filter(unused -> !Double.isNaN(group.runs())),
            pair("median_error", group.medianError()),
            pair("low", group.low()),
            pair("high", group.high()),
            pair("factor", group.factor()))
        .flatMap(Function.identity());
  }

  /** Nothing for an unknown value. */
  private static Stream<String> pair(String key, double value) {
    return Double.isNaN(value)
        ? Stream.empty()
        : Stream.of(key + ": " + Fitter.stored(value).toPlainString());
  }

  private static String quote(String name) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(name)) + '"';
  }
}
