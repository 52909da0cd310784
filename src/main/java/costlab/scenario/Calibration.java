package costlab.scenario;

import costlab.formula.Facts;
import costlab.formula.Range;
import costlab.formula.Units;
import costlab.input.LabFiles;
import costlab.input.Location;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Suggestions;
import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.MapType;
import costlab.keys.NumberType;
import costlab.keys.PlainType;
import costlab.keys.Reading;
import costlab.keys.Type;
import costlab.keys.Values;
import costlab.keys.Vocabulary;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The fitted models of {@code data/calibration.yaml}, by name. */
public record Calibration(Map<String, Fit> fits) {
  public static final String FILE = "data/calibration.yaml";

  /** The folder of runs that they are fitted to. */
  public static final String MEASUREMENTS = "data/measurements";

  private static final NumberType AMOUNT = new NumberType(Units.NUMBER, Range.NOT_NEGATIVE);
  private static final NumberType FACTOR = new NumberType(Units.NUMBER, Range.POSITIVE);
  private static final Key<Double> RUNS = Key.of("runs", AMOUNT, "How many runs were scored.");
  private static final Key<Double> MEDIAN_ERROR = Key.of("median_error", AMOUNT, "As a fraction.");
  private static final Key<Double> LOW =
      Key.of("low", FACTOR, "The low end of the 80% range, as a factor.");
  private static final Key<Double> HIGH =
      Key.of("high", FACTOR, "The high end of the 80% range, as a factor.");
  private static final Key<Double> SCALE =
      Key.of(
          "factor", FACTOR, "What estimates are multiplied by, on a chip that is not fitted to.");
  private static final Key<Map<String, Values>> HARDWARE =
      Key.of(
          "hardware",
          new MapType<>(
              PlainType.TEXT, GroupType.of(RUNS.required(), MEDIAN_ERROR, LOW, HIGH, SCALE)),
          "The runs on each GPU.");
  private static final Key<Map<String, Values>> KINDS =
      Key.of("kinds", HARDWARE.type(), "The runs of each kind.");
  private static final Key<Map<String, Double>> CONSTANTS =
      Key.of("constants", new MapType<>(PlainType.TEXT, FACTOR), "The fitted constants.")
          .required();
  private static final Key<Map<String, Map<String, Double>>> HELD_OUT =
      Key.of(
          "held_out",
          new MapType<>(PlainType.TEXT, CONSTANTS.type()),
          "The constants fitted without each organisation.");
  private static final Key<String> FINGERPRINT =
      Key.text("fingerprint", "Of the runs that were fitted to.");
  private static final Type<Map<String, Values>> FITS =
      new MapType<>(
          PlainType.TEXT,
          GroupType.of(
              CONSTANTS, RUNS, MEDIAN_ERROR, LOW, HIGH, HARDWARE, KINDS, HELD_OUT, FINGERPRINT));

  /** The lab's own fits, with the built-in ones for whatever it lacks. */
  public static Calibration read(LabFiles lab, Problems problems) {
    Map<String, Fit> fits = new LinkedHashMap<>();
    entries(lab.defaults(), problems).forEach((name, values) -> fits.put(name, fit(values, null)));
    if (lab.exists(FILE)) {
      entries(lab, problems)
          .forEach(
              (name, values) -> {
                Fit builtIn = fits.get(name);
                if (builtIn == null) {
                  refuse(name, fits.keySet(), values.location(), problems);
                  return;
                }
                Set<String> known = builtIn.constants().values().keySet();
                values.get(CONSTANTS).keySet().stream()
                    .filter(constant -> !known.contains(constant))
                    .forEach(
                        constant -> refuse(constant, known, values.location(CONSTANTS), problems));
                fits.put(name, fit(values, builtIn));
              });
    }
    return new Calibration(Collections.unmodifiableMap(fits));
  }

  public Fit fit(String name) {
    return Objects.requireNonNull(fits.get(name), name);
  }

  private static Map<String, Values> entries(LabFiles lab, Problems problems) {
    return lab.document(FILE, problems)
        .flatMap(node -> FITS.read(node, Reading.of(Vocabulary.NONE, problems)))
        .orElse(Map.of());
  }

  private static Fit fit(Values values, @Nullable Fit builtIn) {
    Map<String, Double> constants =
        new LinkedHashMap<>(builtIn == null ? Map.of() : builtIn.constants().values());
    constants.putAll(values.get(CONSTANTS));
    Map<String, Facts> heldOut = new LinkedHashMap<>();
    values
        .map(HELD_OUT)
        .forEach((organisation, without) -> heldOut.put(organisation, new Facts(without)));
    Fit fit =
        new Fit(
            new Facts(constants),
            values.number(RUNS),
            values.number(MEDIAN_ERROR),
            values.number(LOW),
            values.number(HIGH),
            groups(values.map(HARDWARE)),
            groups(values.map(KINDS)),
            heldOut,
            values.text(FINGERPRINT));
    // Constants keep their meaning from one edition to the next, but errors and ranges do not.
    return builtIn != null && fit.predates(builtIn.fingerprint())
        ? builtIn.fittedAs(fit.constants(), heldOut, fit.fingerprint())
        : fit;
  }

  private static Map<String, Fit.Group> groups(Map<String, Values> entries) {
    Map<String, Fit.Group> groups = new LinkedHashMap<>();
    entries.forEach(
        (name, runs) ->
            groups.put(
                name,
                new Fit.Group(
                    runs.get(RUNS),
                    runs.number(MEDIAN_ERROR),
                    runs.number(LOW),
                    runs.number(HIGH),
                    runs.number(SCALE))));
    return groups;
  }

  private static void refuse(String name, Set<String> known, Location at, Problems problems) {
    problems.error(at, "unknown key " + Problem.quote(name) + "; " + Suggestions.hint(name, known));
  }
}
