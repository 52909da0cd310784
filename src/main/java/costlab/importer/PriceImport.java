package costlab.importer;

import costlab.catalog.Catalog;
import costlab.catalog.ExchangeRates;
import costlab.catalog.Offer;
import costlab.files.Proposal;
import costlab.input.DateOrder;
import costlab.input.InvalidInputException;
import costlab.input.Location;
import costlab.input.Names;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.UnreadableValueException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Imports a price list into a lab. Importing it again changes nothing, and nor does a failure.
 *
 * @param provider whose prices a CSV file holds, or the only one to take from a snapshot
 * @param observedOn for prices with no date of their own; without it, a CSV file's date in UTC
 * @param currency of the list's prices, where it is not the one that its provider is known to use
 * @param region the only region or area to take prices from
 */
public record PriceImport(
    PriceFormat format,
    Path file,
    Optional<String> provider,
    Optional<LocalDate> observedOn,
    Optional<String> currency,
    Optional<String> region) {
  /**
   * Works out the changes to the lab's files.
   *
   * @param warnings receives rows that could not be read, and prices that are doubted
   * @throws InvalidInputException if the lab or the file has errors, or the file gives no price
   */
  public Proposal into(Path lab, DateOrder dateOrder, Problems warnings) throws IOException {
    CatalogDraft draft = new CatalogDraft(lab, dateOrder);
    Catalog catalog = draft.before;
    ImportedFile download = ImportedFile.of(file).unzipped();
    Listings listings = read(download, catalog, warnings);
    if (listings.offers().isEmpty()) {
      List<Problem> problems = new ArrayList<>(warnings.all());
      problems.add(ImportSummary.noPrice(download, listings.skipped()));
      throw new InvalidInputException(problems);
    }
    ExchangeRates rates = ExchangeRates.read(draft.folder, dateOrder, new Problems());
    // A new name may be spelt in two ways, and the lab with the import in it settles on one.
    Catalog named =
        catalog.withOffers(
            Stream.concat(catalog.offers().stream(), listings.offers().stream()).toList());
    List<Offer> imported =
        listings.offers().stream()
            .map(named::canonical)
            .map(offer -> converted(offer, rates))
            .toList();
    PriceChanges changes = PriceChanges.of(catalog, imported, region.isPresent());
    new PriceWriter(draft, rates).write(changes, format.id() + ".csv");
    verify(catalog, changes, draft.after());
    ImportSummary summary = new ImportSummary(draft, listings, changes);
    summary.warnings().forEach(words -> warnings.warning(Location.of(download.name()), words));
    return new Proposal(draft.edit(), summary.toString());
  }

  /** SkyPilot's files name no currency, and Seeweb's is in euros. */
  private Offer converted(Offer offer, ExchangeRates rates) {
    boolean inEuros =
        format == PriceFormat.SKYPILOT && Names.key(offer.provider()).equals("seeweb");
    String code = currency.orElse(inEuros ? "EUR" : ExchangeRates.DOLLAR);
    try {
      return code.equalsIgnoreCase(ExchangeRates.DOLLAR) ? offer : offer.listedIn(rates.of(code));
    } catch (UnreadableValueException e) {
      throw new InvalidInputException(
          Location.of(ExchangeRates.FILE), "the list's currency " + e.getMessage());
    }
  }

  private Listings read(ImportedFile download, Catalog catalog, Problems warnings)
      throws IOException {
    Listings listings = new Listings(catalog, region);
    GpuNamer namer = new GpuNamer(catalog);
    Problems rowProblems = new Problems();
    LocalDate date = ImportedFile.dateOf(file, observedOn);
    Optional<String> named = provider.map(name -> catalog.provider(name.strip()).name());
    switch (format) {
      case SKYPILOT ->
          new SkyPilotReader(
                  named.orElseGet(() -> folderName(catalog, download)), date, namer, listings)
              .read(download, rowProblems);
      case GPUHUNT ->
          new GpuHuntReader(
                  named.orElseGet(() -> catalog.provider(download.stem()).name()),
                  date,
                  namer,
                  listings)
              .read(download, rowProblems);
      case GPURENTALPRICES ->
          new GpuRentalPricesReader(catalog, namer, listings)
              .read(download, named, observedOn, rowProblems);
    }
    // One bad row in someone else's list should not hold up the rest.
    for (Problem problem : rowProblems.all()) {
      String start = problem.isError() ? "row skipped: " : "";
      warnings.warning(problem.location(), start + problem.message());
    }
    return listings;
  }

  /** SkyPilot's files name no cloud, but are kept as CLOUD/vms.csv. */
  private String folderName(Catalog catalog, ImportedFile download) {
    return Optional.ofNullable(file.toAbsolutePath().normalize().getParent())
        .map(Path::getFileName)
        .flatMap(name -> catalog.providerName(name.toString()))
        .orElseThrow(
            () ->
                new InvalidInputException(
                    Location.of(download.name()),
                    "this file does not say whose prices it holds; add --provider NAME"));
  }

  /** Removing a row may remove what showed how to read the others, such as a date's order. */
  private static void verify(Catalog before, PriceChanges changes, Catalog after) {
    Stream<Offer> expected =
        Stream.concat(
            before.offers().stream().filter(offer -> !changes.superseded().contains(offer)),
            changes.current().stream());
    if (!PriceChanges.observations(expected.map(after::canonical))
        .equals(PriceChanges.observations(after.offers().stream()))) {
      throw new InvalidInputException(
          Location.of(Catalog.PRICES),
          "after this import some prices would read differently; write their dates like 2026-11-12"
              + " and their numbers like 1234.5, and run it again");
    }
  }
}
