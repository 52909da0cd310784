package costlab.scenario.trial;

import static costlab.scenario.trial.TrialModel.SHEET;

import costlab.catalog.Pricing;
import costlab.input.Quantities;
import costlab.keys.ChoiceType;
import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.ListType;
import costlab.keys.MapType;
import costlab.keys.NameType;
import costlab.keys.PlainType;
import costlab.keys.Values;
import java.util.List;
import java.util.Map;

/** The keys of a {@code trial} scenario. */
final class TrialKeys {
  static final String PACKAGE = "package";

  /** Kept as typed, since reading it takes the lab's order of day and month. */
  private static final PlainType<String> TIME = new PlainType<>("a date and time", text -> text);

  static final Key<String> RUNS =
      Key.text("runs", "A CSV file under data/ with every run, failures included.").required();
  static final Key<Double> WINDOW = SHEET.number("window_hours");
  static final Key<String> START =
      Key.of(
          "start", TIME, "When the rental begins, start-up included; UTC unless it has an offset.");
  static final Key<String> END = Key.of("end", TIME, "When the rental ends.");
  static final Key<Boolean> RENEWALS = TrialModel.PACKAGE.flag("renewals");
  static final Key<Double> MIN_QUALITY =
      Key.of(
          "min_quality",
          new PlainType<>("a number or a percentage", Quantities::parse),
          "The least that a valid run may have in its quality column.");
  static final Key<Double> DEADLINE = SHEET.number("deadline_seconds");
  static final Key<Map<String, String>> MANIFEST =
      Key.of(
          "manifest",
          new MapType<>(PlainType.TEXT, PlainType.TEXT),
          "What was run, under names of your choice: corpus fingerprint, revisions, precision. A variant's entries override the trial's.");

  static final Key<String> NAME =
      Key.text("name", "Its name in the variant column of the runs.").required();
  static final Key<String> PROVIDER =
      Key.of("provider", NameType.PROVIDER, "Who it is rented from.").required();
  static final Key<String> GPU = Key.of("gpu", NameType.GPU, "The GPU that it ran on.").required();
  static final Key<String> PRICING =
      Key.of(
              "pricing",
              new ChoiceType(
                  List.of(
                      PACKAGE,
                      Pricing.ON_DEMAND.id(),
                      Pricing.SPOT.id(),
                      Pricing.COMMUNITY.id(),
                      Pricing.SERVERLESS.id())),
              "package takes a flat price from packages.csv; the others are billed by the hour from the catalog.")
          .byDefault(PACKAGE);
  static final Key<Double> LOTS = SHEET.number("lots");
  static final Key<Double> GPUS_PER_LOT = SHEET.number("gpus_per_lot");
  static final Key<Double> GPU_COUNT = SHEET.number("needed_gpus").named("gpu_count");
  static final Key<Double> ACCEPTED = SHEET.number("accepted_results");
  static final Key<List<Values>> VARIANTS =
      Key.of(
              "variants",
              new ListType<>(
                  GroupType.of(
                      NAME,
                      PROVIDER,
                      GPU,
                      PRICING,
                      LOTS,
                      GPUS_PER_LOT,
                      GPU_COUNT,
                      ACCEPTED,
                      MANIFEST)),
              "The configurations that were tried.")
          .required();

  static final List<Key<?>> ALL =
      List.of(RUNS, VARIANTS, WINDOW, START, END, RENEWALS, MIN_QUALITY, DEADLINE, MANIFEST);

  private TrialKeys() {}
}
