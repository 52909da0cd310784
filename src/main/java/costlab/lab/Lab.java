package costlab.lab;

import costlab.catalog.Catalog;
import costlab.catalog.ExchangeRates;
import costlab.engine.Definition;
import costlab.engine.Estimator;
import costlab.engine.Kinds;
import costlab.files.Folder;
import costlab.formula.Money;
import costlab.input.InvalidInputException;
import costlab.input.LabFiles;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.UnreadableValueException;
import costlab.keys.Reading;
import costlab.report.Embeds;
import costlab.report.Report;
import costlab.report.Value;
import costlab.report.Vendor;
import costlab.scenario.Calibration;
import costlab.scenario.CommonKeys;
import costlab.scenario.Context;
import costlab.scenario.Kind;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ForkJoinTask;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A lab folder, opened. It keeps no report, and is safe to share between threads. */
public final class Lab implements Estimator.Scenarios {
  private final Folder folder;
  private final Settings settings;
  private final Context context;
  private final ScenarioFiles files;

  private Lab(Folder folder, Settings settings, Context context, ScenarioFiles files) {
    this.folder = folder;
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
    Lab whole = openWithQuotes(folder, asOf, problems);
    return whole.withoutPrivateQuotes(asOf).orElse(whole);
  }

  /** Like {@link #open}, for where its problems are published too: none is of a private quote. */
  public static Lab openInPublic(Folder folder, Problems problems) {
    Problems ofSettings = new Problems();
    Settings settings = Settings.read(folder, ofSettings);
    boolean hides =
        settings.keepsQuotesPrivate()
            || (ofSettings.hasErrors() && Settings.mayAskForPrivacy(folder));
    return openWithQuotes(
        hides ? new WithoutQuotes(folder, settings.dateOrder()) : folder, null, problems);
  }

  /**
   * Like {@link #open}, with the quotes that the lab keeps private. Nothing from it may be
   * published.
   */
  public static Lab openWithQuotes(Folder folder, @Nullable LocalDate asOf, Problems problems) {
    Settings settings = Settings.read(folder, problems);
    // A short run is mostly reading, which would leave the second core idle.
    ForkJoinTask<Calibration> fits = ForkJoinTask.adapt(() -> calibration(folder, problems)).fork();
    Catalog catalog = Catalog.read(folder, settings.dateOrder(), problems);
    // A catalog with no date has no price, which is already an error.
    LocalDate date =
        Optional.ofNullable(asOf)
            .or(settings::asOf)
            .or(catalog::newestObservation)
            .orElse(LocalDate.EPOCH);
    Context context = new Context(catalog, fits.join(), settings.policy(date));
    Lab lab = new Lab(folder, settings, context, new ScenarioFiles(folder));
    if (asOf != null) {
      MovedDate.mostlyStale(lab)
          .ifPresent(words -> problems.warning(Location.of(Catalog.PRICES), words));
    }
    return lab.shownIn(settings.currency(), problems);
  }

  /** Most labs hold a copy of the built-in file, which then need not be parsed twice. */
  private static Calibration calibration(Folder folder, Problems problems) {
    Problems unheard = new Problems();
    boolean isCopy =
        Arrays.equals(
            folder.read(Calibration.FILE, unheard).orElse(null),
            Folder.builtIn().read(Calibration.FILE, unheard).orElseThrow());
    return Calibration.read(isCopy ? Folder.of(Map.of()) : folder, problems);
  }

  /** The lab as its site sees it, where that is without its quotes. */
  public Optional<Lab> withoutPrivateQuotes(@Nullable LocalDate asOf) {
    return settings.keepsQuotesPrivate()
        // Its problems have all been found in the whole lab.
        ? Optional.of(
            openWithQuotes(new WithoutQuotes(folder, settings.dateOrder()), asOf, new Problems()))
        : Optional.empty();
  }

  /** The same with its amounts shown in a currency. One with no rate is an error. */
  public Lab shownIn(Node.Scalar currency, Problems problems) {
    Money money = Money.DOLLARS;
    try {
      if (!currency.text().equalsIgnoreCase(money.code())) {
        ExchangeRates.Rate rate =
            ExchangeRates.read(folder, settings.dateOrder(), problems).of(currency.text());
        money =
            new Money(rate.currency(), 1 / rate.usd(), new Value.Day(rate.observedOn()).plain());
      }
    } catch (UnreadableValueException e) {
      problems.error(currency.location(), "currency: " + e.getMessage());
    }
    return with(new Context(catalog(), calibration(), context.policy().shownIn(money)));
  }

  public Money money() {
    return context.policy().money();
  }

  /** The same scenario files against another catalog, calibration or policy. */
  public Lab with(Context other) {
    return new Lab(folder, settings, other, files);
  }

  /** The same with the files that scenarios name taken from another folder. */
  public Lab reading(Folder other) {
    return new Lab(other, settings, context, files);
  }

  /** The same after these scenario files were saved, added or removed, and no other file was. */
  public Lab rereading(Set<String> scenarioFiles) {
    return new Lab(folder, settings, context, files.rereading(scenarioFiles));
  }

  /** The same under another address than its {@code base_url}, such as a preview's. */
  public Lab publishedAt(String baseUrl, Problems problems) {
    return new Lab(
        folder,
        settings.publishedAt(new Node.Scalar(baseUrl, Location.of("--base-url")), problems),
        context,
        files);
  }

  public Context context() {
    return context;
  }

  public Folder folder() {
    return folder;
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

  /** As {@link #definition}, in a lab that is not open. */
  public static Optional<Definition> definitionIn(Folder folder, String id, Problems problems) {
    return new ScenarioFiles(folder).find(id, problems);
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
    return estimator(this, folder).report(definition, problems);
  }

  /** Finds a scenario that another uses. */
  @Override
  public Optional<Definition> used(String id, Location at, Problems problems) {
    Optional<Definition> definition = definition(id, problems);
    if (definition.isEmpty()) {
      reportMissing(id, at, problems);
    }
    return definition;
  }

  /** This lab's estimator, with the scenarios and files that it reads taken from these. */
  public Estimator estimator(Estimator.Scenarios scenarios, LabFiles dataFiles) {
    return new Estimator(
        context, settings.rankingRows(), Embeds.of(settings.embeds()), scenarios, dataFiles);
  }
}
