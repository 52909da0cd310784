package costlab.catalog;

import costlab.input.CsvRow;
import costlab.input.CsvTable;
import costlab.input.DateOrder;
import costlab.input.LabFiles;
import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.Names;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Suggestions;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads the catalog's files and checks them against each other. */
final class CatalogReader {
  private static final int SEPARATE_WARNINGS = 3;

  private final LabFiles lab;
  private final DateOrder dateOrder;
  private final Problems problems;
  private final Map<Offer, Location> lines = new HashMap<>();
  private final Map<Offer, Machine> statedMachines = new LinkedHashMap<>();
  private int rowsRead;
  private long charactersRead;

  CatalogReader(LabFiles lab, DateOrder dateOrder, Problems problems) {
    this.lab = lab;
    this.dateOrder = dateOrder;
    this.problems = problems;
  }

  /** Where each price that was read stands, under its names as typed. */
  Map<Offer, Location> lines() {
    return lines;
  }

  Catalog read(boolean needsPrices, boolean withHistory) {
    ExchangeRates rates = ExchangeRates.read(lab, dateOrder, problems);
    List<String> priceFiles = PriceFiles.list(lab, Catalog.PRICES, problems);
    if (needsPrices && priceFiles.isEmpty()) {
      problems.error(
          Location.of(Catalog.PRICES),
          "there is no price file; add a .csv file here with the columns "
              + "provider, gpu, gpu_count, pricing, usd_per_hour, observed_on"
              + ", or run \"costlab import\"");
    }
    List<Alias> aliases =
        ifPresent(Catalog.ALIASES, path -> rows(path, Alias.REQUIRED_COLUMNS, Alias::read));
    Catalog catalog =
        new Catalog(
            new CatalogRows(
                named(Catalog.GPUS, Gpu.REQUIRED_COLUMNS, Gpu::read),
                ifPresent(Catalog.MODELS, path -> named(path, Model.REQUIRED_COLUMNS, Model::read)),
                providers(),
                offers(priceFiles, rates),
                withHistory
                    ? offers(PriceFiles.list(lab, Catalog.PRICE_HISTORY, problems), rates)
                    : List.of(),
                ifPresent(
                    Catalog.PACKAGES,
                    path -> rows(path, FlatPackage.REQUIRED_COLUMNS, FlatPackage::read)),
                aliases,
                ifPresent(
                    Catalog.CREDITS, path -> named(path, Credit.REQUIRED_COLUMNS, Credit::read)),
                Regions.read(lab, problems)),
            new Machines(
                ifPresent(
                    Catalog.MACHINES,
                    path -> rows(path, Machines.REQUIRED_COLUMNS, Machines::read)),
                statedMachines));
    checkAliases(aliases, catalog);
    warnOfUnlistedProviders(catalog);
    Catalog current = keepNewest(catalog);
    if (current.offers().size() <= Limits.CURRENT_PRICES) {
      return current;
    }
    problems.error(
        Location.of(Catalog.PRICES),
        "the lab has "
            + Limits.passed(Limits.CURRENT_PRICES, "current prices")
            + "; keep fewer regions or machine sizes");
    // Working so many out could fill the heap before the error is shown.
    return current.withOffers(current.offers().subList(0, Limits.CURRENT_PRICES));
  }

  private <T> List<T> ifPresent(String path, Function<String, List<T>> reader) {
    return lab.exists(path) ? reader.apply(path) : List.of();
  }

  /** A new lab has no tie declared, and a warning for each provider would bury every other. */
  private List<Provider> providers() {
    List<CsvRow> blank = new ArrayList<>();
    List<Provider> providers =
        named(
            Catalog.PROVIDERS,
            Provider.REQUIRED_COLUMNS,
            row -> {
              if (row.text("tie").isEmpty() && !row.text("name").isEmpty()) {
                blank.add(row);
              }
              return Provider.read(row);
            });
    if (blank.size() > SEPARATE_WARNINGS) {
      blank
          .get(0)
          .warning(
              "the ties to "
                  + Problem.quote(blank.get(0).text("name"))
                  + " and "
                  + (blank.size() - 1)
                  + " more providers are blank, and are shown as \"not declared\"; for each, "
                  + Provider.DECLARE_TIE);
    } else {
      blank.forEach(
          row ->
              row.warning(
                  "the tie to "
                      + Problem.quote(row.text("name"))
                      + " is blank, and is shown as \"not declared\"; "
                      + Provider.DECLARE_TIE));
    }
    return providers;
  }

  private List<Offer> offers(List<String> files, ExchangeRates rates) {
    List<Offer> offers = new ArrayList<>();
    for (String file : files) {
      lab.table(file, Offer.REQUIRED_COLUMNS, dateOrder, problems)
          .filter(table -> PriceFiles.hasPrices(table, problems))
          .ifPresent(
              table ->
                  forEachRow(
                      table,
                      row ->
                          offer(row, rates)
                              .ifPresent(
                                  offer -> {
                                    offers.add(offer);
                                    lines.putIfAbsent(offer, row.location());
                                  })));
    }
    return offers;
  }

  private Optional<Offer> offer(CsvRow row, ExchangeRates rates) {
    Optional<Offer> offer = Offer.read(row, rates);
    Machine machine = Machine.read(row);
    if (!machine.equals(Machine.UNKNOWN)) {
      offer.ifPresent(read -> statedMachines.put(read, machine));
    }
    return offer;
  }

  /**
   * Rows whose first required column is a unique name. One with a bad cell is kept with that figure
   * unknown, so that one mistake does not make its name unknown everywhere else.
   */
  private <T> List<T> named(String path, List<String> columns, Function<CsvRow, T> reader) {
    Map<String, Location> seen = new HashMap<>();
    List<T> values = new ArrayList<>();
    forEachRow(
        path,
        columns,
        row -> {
          T value = reader.apply(row);
          String name = row.text(columns.get(0));
          if (name.isEmpty()) {
            return;
          }
          if (Names.key(name).isEmpty() || Names.key(name).matches("(grand|sub)?totals?")) {
            row.error(Problem.quote(name) + " is not a name; remove this row from the table");
            return;
          }
          Location first = seen.putIfAbsent(Names.key(name), row.location());
          if (first == null) {
            values.add(value);
          } else {
            row.error(
                Problem.quote(name)
                    + " is already on line "
                    + first.line()
                    + "; remove or rename one of them");
          }
        });
    return values;
  }

  private <T> List<T> rows(
      String path, List<String> columns, Function<CsvRow, Optional<T>> reader) {
    List<T> values = new ArrayList<>();
    forEachRow(
        path,
        columns,
        row -> reader.apply(row).filter(unused -> row.isValid()).ifPresent(values::add));
    return values;
  }

  private void forEachRow(String path, List<String> columns, Consumer<CsvRow> action) {
    lab.table(path, columns, dateOrder, problems).ifPresent(table -> forEachRow(table, action));
  }

  private void forEachRow(CsvTable table, Consumer<CsvRow> action) {
    if (!fits(table)) {
      return;
    }
    table.forEach(
        row -> {
          if (++rowsRead <= Limits.CATALOG_ROWS) {
            action.accept(row);
          } else if (rowsRead == Limits.CATALOG_ROWS + 1) {
            row.error(
                "the catalog has "
                    + Limits.passed(Limits.CATALOG_ROWS, "rows")
                    + "; remove old price history");
          }
        });
    table.questionNearMisses();
  }

  private boolean fits(CsvTable table) {
    charactersRead += table.characters();
    if (charactersRead > Limits.CATALOG_CHARACTERS) {
      problems.error(
          Location.of(table.location().file()),
          "with this file the catalog has "
              + Limits.passed(Limits.CATALOG_CHARACTERS, "characters")
              + "; remove old price history");
    }
    return charactersRead <= Limits.CATALOG_CHARACTERS;
  }

  private void checkAliases(List<Alias> aliases, Catalog catalog) {
    Map<List<String>, Alias> meanings = new HashMap<>();
    for (Alias alias : aliases) {
      String quoted = Problem.quote(alias.alias());
      Alias first =
          meanings.putIfAbsent(
              List.of(alias.kind().name(), Names.key(alias.alias()), Names.key(alias.provider())),
              alias);
      boolean mayBeFamily = alias.kind() == Alias.Kind.GPU && alias.provider().isEmpty();
      if (!mayBeFamily
          && first != null
          && !Names.key(first.name()).equals(Names.key(alias.name()))) {
        problems.error(
            alias.location(),
            quoted
                + " already means "
                + Problem.quote(first.name())
                + " on line "
                + first.location().line()
                + "; remove one of them");
      } else if (alias.kind() == Alias.Kind.MODEL && catalog.model(alias.name()).isEmpty()) {
        problems.error(
            alias.location(),
            "unknown model "
                + Problem.quote(alias.name())
                + "; "
                + Suggestions.hint(
                    alias.name(), catalog.models().stream().map(Model::name).toList()));
      } else if ((mayBeFamily && catalog.gpuName(alias.alias()).isEmpty())
          || (alias.kind() == Alias.Kind.PROVIDER
              && catalog.providerName(alias.alias()).isEmpty())) {
        problems.error(
            alias.location(), quoted + " leads round a loop of aliases; point it at the real name");
      } else if (mayBeFamily
          && isFamily(alias, catalog)
          && catalog.variants(alias.name()).size() != 1) {
        problems.warning(
            alias.location(),
            "the family "
                + quoted
                + " leaves out "
                + Problem.quote(alias.name())
                + ", which has no row in gpus.csv; "
                + Suggestions.hint(alias.name(), catalog.gpus().stream().map(Gpu::name).toList()));
      }
    }
  }

  /** A family keeps its own name, where a spelling gives way to the name that it stands for. */
  private static boolean isFamily(Alias alias, Catalog catalog) {
    Optional<String> name = catalog.gpuName(alias.alias());
    return !name.equals(catalog.gpuName(alias.name()))
        && catalog.gpus().stream().noneMatch(gpu -> name.equals(Optional.of(gpu.name())));
  }

  private void warnOfUnlistedProviders(Catalog catalog) {
    Set<String> listed =
        catalog.providers().stream().map(Provider::name).collect(Collectors.toSet());
    catalog.providerNames().stream()
        .filter(name -> !listed.contains(name))
        .limit(Limits.PROBLEMS_PER_FILE + 1L)
        .forEach(
            name ->
                problems.warning(
                    Location.of(Catalog.PROVIDERS),
                    Problem.quote(name)
                        + " has prices but no row here, so its tie is shown as \"not declared\"; "
                        + Suggestions.nearest(name, listed)
                            .map(near -> "if it is not \"" + near + "\", ")
                            .orElse("")
                        + "add a row and "
                        + Provider.DECLARE_TIE));
  }

  /** Where the price files hold one offer on several days, the earlier ones are history. */
  private static Catalog keepNewest(Catalog catalog) {
    Map<List<Object>, LocalDate> newest =
        catalog.offers().stream()
            .collect(
                Collectors.toMap(
                    Offer::identity,
                    Offer::observedOn,
                    BinaryOperator.maxBy(Comparator.<LocalDate>naturalOrder())));
    List<Offer> current = new ArrayList<>();
    List<Offer> history = new ArrayList<>(catalog.history());
    for (Offer offer : catalog.offers()) {
      (offer.observedOn().equals(newest.get(offer.identity())) ? current : history).add(offer);
    }
    return current.size() == catalog.offers().size()
        ? catalog
        : catalog.withPrices(current, history);
  }
}
