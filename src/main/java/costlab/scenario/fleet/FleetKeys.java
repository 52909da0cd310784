package costlab.scenario.fleet;

import static costlab.formula.Units.GPUS;
import static costlab.formula.Units.HOURS;
import static costlab.formula.Units.USD_PER_GPU_HOUR;
import static costlab.scenario.fleet.Fleet.SHEET;

import costlab.catalog.Pricing;
import costlab.formula.Range;
import costlab.formula.Units;
import costlab.keys.ChoiceType;
import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.ListType;
import costlab.keys.NameType;
import costlab.keys.Values;
import costlab.scenario.Market;
import costlab.scenario.Scenario;
import java.util.List;
import java.util.stream.Stream;

/** The keys of a {@code fleet} scenario, apart from its levers. */
final class FleetKeys {
  /** More than any one fleet has, and small enough that sums of rows stay exact. */
  static final Range DEMANDED = Range.NOT_NEGATIVE.upTo(10_000_000);

  static final Key<String> GPU =
      Key.of("gpu", NameType.GPU, "The GPU that the demand is for.").required();
  static final Key<String> DEMAND =
      Key.text(
              "demand",
              "A file under data/: an export in demand_format, or a table with time and gpus, and"
                  + " optionally end, gpu, team, project, model, utilization and memory_used_gb.")
          .required()
          .insteadOf("profile");

  static final Key<String> FORMAT =
      Key.of(
              "demand_format",
              new ChoiceType(List.of("table", "sacct", "prometheus", "nvidia-smi")),
              "What wrote the demand: you, sacct --parsable2, a Prometheus range query of DCGM"
                  + " metrics, or nvidia-smi.")
          .byDefault("table");
  static final Key<String> TEAMS =
      Key.of(
          "demand_teams",
          new ChoiceType(List.of("account", "partition", "namespace", "pod", "none")),
          "What names a team in an export, and is published. If not given, sacct's account or"
              + " Prometheus's namespace.");
  static final Key<Double> BUSY_ABOVE =
      Key.number(
              "busy_above",
              "busy threshold",
              Units.SHARE,
              Range.SHARE_OR_ZERO,
              "Where only its utilisation is known, a GPU is demanded while that is above this.")
          .byDefault("5%");

  /** These say how the file is read, which only a build can do again. */
  static final List<Key<?>> READING = List.of(FORMAT, TEAMS, BUSY_ABOVE);

  static final Key<Double> LENGTH =
      Key.number("hours", "length", HOURS, Range.POSITIVE, "How long the stretch lasts.")
          .required();
  static final Key<Double> NEEDED =
      Key.number("gpus", "GPUs", GPUS, DEMANDED, "The GPUs in use.").required();
  static final Key<String> TEAM = Key.text("team", "Who uses them.");
  static final Key<String> PROJECT = Key.text("project", "What they are used for.");
  static final Key<String> MODEL = Key.text("model", "The model that they run.");
  static final Key<Double> UTILIZATION = SHEET.number("utilization");
  static final Key<Double> MEMORY = SHEET.number("memory_used_gb");
  static final Key<List<Values>> PROFILE =
      Key.of(
          "profile",
          new ListType<>(GroupType.of(LENGTH, NEEDED, TEAM, PROJECT, MODEL, UTILIZATION, MEMORY)),
          "A typical day or week, as stretches that follow one another.");

  static final List<Pricing> PRICINGS =
      List.of(Pricing.ON_DEMAND, Pricing.RESERVED_1Y, Pricing.RESERVED_3Y, Pricing.SPOT);
  static final Key<Values> PRICES =
      Key.of(
          "usd_per_gpu_hour",
          new GroupType(PRICINGS.stream().<Key<?>>map(FleetKeys::price).toList()),
          "Your own prices. The catalog fills in on-demand, and any other kind that pricing"
              + " lists.");

  static final Key<Double> INSTANCE_GPUS = SHEET.number("instance_gpus");
  static final Key<String> OWNED =
      Key.text(
          "owned",
          "The id of an ownership scenario. The fleet may own any number of its machines.");
  static final Key<Double> MAX_OWNED = SHEET.number("max_owned_gpus");

  static final Key<Double> SPOT_SHARE = SHEET.number("spot_share").named("share");
  static final Key<Double> SPOT_OVERHEAD = SHEET.number("overhead");
  static final Key<Values> SPOT =
      Key.of(
          "spot", GroupType.of(SPOT_SHARE, SPOT_OVERHEAD), "Lets part of the demand run on spot.");

  static final List<Key<?>> ALL =
      Stream.<Key<?>>concat(
              Stream.of(
                  GPU,
                  DEMAND,
                  FORMAT,
                  TEAMS,
                  BUSY_ABOVE,
                  PROFILE,
                  PRICES,
                  INSTANCE_GPUS,
                  OWNED,
                  MAX_OWNED,
                  SPOT,
                  LeverKeys.LEVERS),
              Market.OFFER_KEYS.stream())
          .toList();

  private FleetKeys() {}

  static void checkReading(Scenario scenario) {
    Values values = scenario.values();
    for (Key<?> key : READING) {
      if (values.isStated(key) && !values.isStated(DEMAND)) {
        scenario.error(
            key, key.name() + " is about a file; add demand in place of profile, or remove it");
      }
    }
    if (values.isStated(TEAMS) && values.get(FORMAT).equals("table")) {
      scenario.error(
          TEAMS,
          "a table's teams are in its team column; remove demand_teams, or add demand_format");
    }
  }

  static Key<Double> price(Pricing pricing) {
    return Key.number(
        pricing.id(),
        pricing.id() + " price",
        USD_PER_GPU_HOUR,
        Range.POSITIVE,
        "The " + pricing.id() + " price of one GPU for an hour.");
  }
}
