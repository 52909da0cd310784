package costlab.catalog;

import costlab.input.CsvRow;
import costlab.input.DateOrder;
import costlab.input.LabFiles;
import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.Problems;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the catalog's files and checks them against each other. */
final class CatalogReader {
  private static final List<String> OPTIONAL_TABLES =
      List.of(Catalog.API_PRICES, Catalog.TUNING_PRICES, Catalog.PACKAGES, Catalog.MACHINES);

  private final LabFiles lab;
  private final DateOrder dateOrder;
  private final Problems problems;
  private final CatalogTables tables;
  private final Map<Offer, Location> lines = new HashMap<>();
  private final Map<Offer, Machine> statedMachines = new LinkedHashMap<>();
  private final Map<FlatPackage, Location> packageLines = new LinkedHashMap<>();
  private final Map<ApiPrice, Location> apiLines = new LinkedHashMap<>();
  private final Map<TuningPrice, Location> tuningLines = new LinkedHashMap<>();

  CatalogReader(LabFiles lab, DateOrder dateOrder, Problems problems) {
    this.lab = lab;
    this.dateOrder = dateOrder;
    this.problems = problems;
    tables = new CatalogTables(lab, dateOrder, problems);
  }

  /** With the typed prices that look like slips flagged, and no warning. */
  Catalog flagDoubts(Catalog catalog) {
    return new PriceAudit(catalog, lines, problems).withDoubtsFlagged();
  }

  /** As {@link #flagDoubts}, and warns of all that looks like a slip. */
  Catalog audit(Catalog catalog) {
    questionMisnamedFiles();
    PriceAudit prices = new PriceAudit(catalog, lines, problems);
    prices.run();
    packageLines.forEach(
        (lot, at) ->
            prices.questionGpu(
                catalog.gpuName(lot.gpu(), lot.provider()).orElse(lot.gpu()), at, "add the GPU"));
    TokenPriceAudit audit = new TokenPriceAudit(catalog, problems);
    apiLines.forEach(audit::check);
    tuningLines.forEach(audit::check);
    return prices.withDoubtsFlagged();
  }

  /** A table that a lab need not have is not missed when it is saved under a near name. */
  private void questionMisnamedFiles() {
    String beside = Catalog.PRICES + ".csv";
    if (lab.exists(beside)) {
      problems.warning(
          Location.of(beside), "this file is not read; move it into " + Catalog.PRICES + "/");
    }
    for (String path : OPTIONAL_TABLES) {
      Stream.of(
              path.replace('-', '_'),
              path.replace('-', ' '),
              path.replace("s.csv", ".csv"),
              path + ".txt",
              path.replace(".csv", ".txt"),
              path.replace(".csv", ".xlsx"))
          .filter(near -> !lab.exists(path) && lab.exists(near))
          .forEach(
              near ->
                  problems.warning(Location.of(near), "this file is not read; save it as " + path));
    }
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
    List<Alias> aliases = tables.rows(Catalog.ALIASES, Alias.REQUIRED_COLUMNS, Alias::read);
    MissingTies ties = new MissingTies();
    Catalog catalog =
        new Catalog(
            new CatalogRows(
                tables.named(Catalog.GPUS, Gpu.REQUIRED_COLUMNS, Gpu::read),
                tables.namedIfPresent(Catalog.MODELS, Model.REQUIRED_COLUMNS, Model::read),
                tables.named(Catalog.PROVIDERS, Provider.REQUIRED_COLUMNS, ties::read),
                offers(priceFiles, rates),
                withHistory
                    ? offers(PriceFiles.list(lab, Catalog.PRICE_HISTORY, problems), rates)
                    : List.of(),
                tables.rows(
                    Catalog.PACKAGES,
                    FlatPackage.REQUIRED_COLUMNS,
                    row -> noted(FlatPackage.read(row), packageLines, row)),
                tokenPrices(),
                aliases,
                tables.namedIfPresent(Catalog.CREDITS, Credit.REQUIRED_COLUMNS, Credit::read),
                Regions.read(lab, problems)),
            new Machines(
                tables.rows(Catalog.MACHINES, Machines.REQUIRED_COLUMNS, Machines::read),
                statedMachines));
    if (problems.hasErrors()) {
      LaterTables.pointToUpdate(lab, dateOrder, problems);
    }
    AliasCheck.run(aliases, catalog, problems);
    ties.warn(catalog, problems);
    Catalog current = keepNewest(catalog);
    if (current.offers().size() > Limits.CURRENT_PRICES) {
      problems.error(
          Location.of(Catalog.PRICES),
          "the lab has "
              + Limits.passed(Limits.CURRENT_PRICES, "current prices")
              + "; keep fewer regions or machine sizes");
      // Working so many out could fill the heap before the error is shown.
      problems.throwIfErrors();
    }
    return current;
  }

  private TokenPrices tokenPrices() {
    return new TokenPrices(
        tables.rows(
            Catalog.API_PRICES,
            ApiPrice.REQUIRED_COLUMNS,
            row -> noted(ApiPrice.read(row), apiLines, row)),
        tables.rows(
            Catalog.TUNING_PRICES,
            TuningPrice.REQUIRED_COLUMNS,
            row -> noted(TuningPrice.read(row), tuningLines, row)));
  }

  private static <T> Optional<T> noted(Optional<T> price, Map<T, Location> lines, CsvRow row) {
    price.ifPresent(read -> lines.putIfAbsent(read, row.location()));
    return price;
  }

  private List<Offer> offers(List<String> files, ExchangeRates rates) {
    List<Offer> offers = new ArrayList<>();
    for (String file : files) {
      lab.table(file, Offer.REQUIRED_COLUMNS, dateOrder, problems)
          .filter(table -> PriceFiles.hasPrices(table, problems))
          .ifPresent(
              table -> tables.forEachRow(table, row -> offer(row, rates).ifPresent(offers::add)));
    }
    return offers;
  }

  private Optional<Offer> offer(CsvRow row, ExchangeRates rates) {
    Optional<Offer> offer = noted(Offer.read(row, rates), lines, row);
    Machine machine = Machine.read(row);
    if (!machine.equals(Machine.UNKNOWN)) {
      offer.ifPresent(read -> statedMachines.put(read, machine));
    }
    return offer;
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
