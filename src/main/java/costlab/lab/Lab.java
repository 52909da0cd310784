package costlab.lab;

import costlab.catalog.Catalog;
import costlab.input.Folder;
import costlab.input.InvalidInputException;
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
import costlab.report.Report;
import costlab.report.Vendor;
import costlab.scenario.Calibration;
import costlab.scenario.CommonKeys;
import costlab.scenario.Context;
import costlab.scenario.Kind;
import costlab.scenario.Scenario;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A lab folder, opened. It keeps no report, and is safe to share between threads. */
public final class Lab {
  /** A plan of plans is two deep. */
  private static final int DEEPEST_USE = 8;

  private final Settings settings;
  private final Context context;
  private final ScenarioFiles files;

  private Lab(Settings settings, Context context, ScenarioFiles files) {
    this.settings = settings;
    this.context = context;
    this.files = files;
  }

  /**
   * Reads the settings, the catalog and the calibration, and carries on past what is wrong in them
   * so that one run finds every problem.
   *
   * @param asOf overrides the lab's own date
   * @throws InvalidInputException where the folder is no lab that this release can read
   */
  public static Lab open(Folder folder, @Nullable LocalDate asOf, Problems problems) {
    Settings settings = Settings.read(folder, problems);
    Catalog catalog = Catalog.read(folder, settings.dateOrder(), problems);
    // A catalog with no date has no price, which is already an error.
    LocalDate date =
        Optional.ofNullable(asOf)
            .or(settings::asOf)
            .or(catalog::newestObservation)
            .orElse(LocalDate.EPOCH);
    if (asOf != null) {
      warnIfStale(catalog, asOf, settings, problems);
    }
    Context context =
        new Context(folder, catalog, Calibration.read(folder, problems), settings.policy(date));
    return new Lab(settings, context, new ScenarioFiles(folder));
  }

  /** A few old prices are usual, and are passed over. A majority means that nobody refreshes. */
  private static void warnIfStale(
      Catalog catalog, LocalDate asOf, Settings settings, Problems problems) {
    LocalDate oldest = asOf.minusDays(settings.maxPriceAgeDays());
    long stale =
        catalog.offers().stream().filter(offer -> offer.observedOn().isBefore(oldest)).count();
    if (2 * stale > catalog.offers().size()) {
      problems.warning(
          Location.of(Catalog.PRICES),
          stale
              + " of "
              + catalog.offers().size()
              + " prices are over "
              + settings.maxPriceAgeDays()
              + " days old on "
              + asOf
              + "; refresh them with \"costlab import\"");
    }
  }

  /** The same scenario files against another catalog, calibration, policy or data folder. */
  public Lab with(Context other) {
    return new Lab(settings, other, files);
  }

  /** The same after these scenario files were saved, added or removed, and no other file was. */
  public Lab rereading(Set<String> scenarioFiles) {
    return new Lab(settings, context, files.rereading(scenarioFiles));
  }

  /** The same under another address than its {@code base_url}, such as a preview's. */
  public Lab publishedAt(String baseUrl, Problems problems) {
    return new Lab(
        settings.publishedAt(new Node.Scalar(baseUrl, Location.of("--base-url")), problems),
        context,
        files);
  }

  public Context context() {
    return context;
  }

  public Folder folder() {
    return context.folder();
  }

  public Settings settings() {
    return settings;
  }

  public Catalog catalog() {
    return context.catalog();
  }

  public Calibration calibration() {
    return context.calibration();
  }

  public LocalDate asOf() {
    return context.policy().asOf();
  }

  public Vendor vendor(String provider) {
    return context.vendor(provider);
  }

  public List<Kind> kinds() {
    return Kinds.ALL;
  }

  /** Every scenario, with matrices expanded, in order of id. Checks that those named exist. */
  public List<Definition> definitions(Problems problems) {
    List<Definition> all = files.all(problems);
    Set<String> ids = all.stream().map(Definition::id).collect(Collectors.toSet());
    BiConsumer<String, Location> check =
        (id, at) -> {
          if (!ids.contains(id)) {
            reportMissing(id, at, problems);
          }
        };
    settings.featured().forEach(id -> check.accept(id, settings.location("featured")));
    Reading quietly = Reading.of(context, new Problems());
    for (Definition definition : all) {
      definition
          .keys()
          .get(CommonKeys.RELATED.name())
          .ifPresent(
              node ->
                  CommonKeys.RELATED
                      .type()
                      .read(node, quietly)
                      .orElse(List.of())
                      .forEach(id -> check.accept(id, node.location())));
    }
    return all;
  }

  /** Reads only the file that defines it. Empty, with no problem, where there is none. */
  public Optional<Definition> definition(String id, Problems problems) {
    return files.find(id, problems);
  }

  /** The scenarios of one file of the lab. */
  public List<Definition> definitionsIn(String file, Problems problems) {
    return files.read(file, problems);
  }

  /** Whether a path in a lab is that of a scenario file. */
  public static boolean isScenarioFile(String file) {
    return ScenarioFiles.isScenario(file);
  }

  /** The scenarios of a file anywhere. */
  public static List<Definition> definitionsIn(Folder folder, String file, Problems problems) {
    return ScenarioFiles.read(folder, file, problems);
  }

  /** The message for an id that names no scenario, with the way out. */
  public String unknownScenario(String id) {
    return "unknown scenario " + Problem.quote(id) + "; " + files.hint(id);
  }

  /** Records that an id names no scenario, unless its file is there with errors of its own. */
  private void reportMissing(String id, Location at, Problems problems) {
    if (!files.isUnreadable(id)) {
      problems.error(at, unknownScenario(id));
    }
  }

  /** Works a scenario out. Empty where it has errors, which are recorded. */
  public Optional<Report> report(Definition definition, Problems problems) {
    return report(definition, List.of(), problems);
  }

  private Optional<Report> report(Definition definition, List<String> users, Problems all) {
    Problems problems = new Problems();
    try {
      return Kinds.of(definition.keys(), problems)
          .flatMap(
              kind ->
                  new GroupType(CommonKeys.and(kind))
                      .read(definition.keys(), Reading.of(context, problems))
                      .map(
                          values ->
                              kind.report(scenario(definition, kind, values, users, problems))))
          .filter(report -> !problems.hasErrors());
    } catch (InvalidInputException e) {
      e.problems().forEach(problems::add);
      return Optional.empty();
    } catch (ArithmeticException e) {
      problems.error(
          definition.keys().location(),
          e.getMessage() + "; check the sizes in this file and the prices that it uses");
      return Optional.empty();
    } finally {
      all.addAll(problems);
    }
  }

  private Scenario scenario(
      Definition definition, Kind kind, Values values, List<String> users, Problems problems) {
    Heading heading =
        new Heading(
            definition.id(),
            kind.id(),
            kind.period(),
            values.find(CommonKeys.TITLE).orElse(definition.id()),
            values.text(CommonKeys.DESCRIPTION),
            asOf(),
            values.get(CommonKeys.ILLUSTRATIVE),
            values
                .find(CommonKeys.RANKING_ROWS)
                .map(Double::intValue)
                .orElse(settings.rankingRows()),
            Embeds.valueOf(
                values.find(CommonKeys.EMBEDS).orElse(settings.embeds()).toUpperCase(Locale.ROOT)));
    List<String> chain = Stream.concat(users.stream(), Stream.of(definition.id())).toList();
    Map<String, Optional<Report>> used = new HashMap<>();
    return new Scenario(
        heading,
        values,
        context,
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
    Optional<Definition> definition = definition(id, problems);
    if (definition.isEmpty()) {
      reportMissing(id, at, problems);
    }
    return definition.flatMap(found -> report(found, chain, problems));
  }
}
