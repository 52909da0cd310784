package costlab.importer;

import costlab.catalog.ApiPrice;
import costlab.catalog.Catalog;
import costlab.files.Folder;
import costlab.files.LabEdit;
import costlab.files.Proposal;
import costlab.files.TableEditor;
import costlab.input.CsvRow;
import costlab.input.DateOrder;
import costlab.input.InvalidInputException;
import costlab.input.Location;
import costlab.input.Names;
import costlab.input.Problem;
import costlab.input.Problems;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Imports a list of prices by the token into {@code api-prices.csv}. */
public final class ApiPriceImport {
  private static final List<String> COLUMNS =
      List.of(
          "provider",
          "model",
          "usd_per_million_input",
          "usd_per_million_cached_input",
          "usd_per_million_output",
          "observed_on",
          "their_model_id",
          "variant",
          "precision",
          "context_tokens",
          "flags",
          "source",
          "via");

  /** What becomes of a listed price. */
  private enum Fate {
    NEW("new"),
    RENEWED("in place of the lab's"),
    KNOWN("already in the lab"),
    OLDER("older than the lab's, so left out"),
    FLAGGED("flagged implausible"),
    REFUSED("implausible, so the lab's own stays");

    private final String words;

    Fate(String words) {
      this.words = words;
    }
  }

  private record Held(ApiPrice price, CsvRow row) {}

  private final Path lab;
  private final DateOrder order;
  private final Problems warnings;
  private final Catalog catalog;
  private final TableEditor editor;
  private final Map<List<String>, List<Held>> held = new HashMap<>();
  private final Map<Fate, Integer> fates = new EnumMap<>(Fate.class);
  private final Set<String> newProviders = new TreeSet<>();

  /**
   * @param warnings receives the prices that are doubted
   * @throws InvalidInputException if the lab's catalog has errors
   */
  public ApiPriceImport(Path lab, DateOrder order, Problems warnings) {
    this.lab = lab;
    this.order = order;
    this.warnings = warnings;
    catalog = SoundCatalog.of(Folder.of(lab), order);
    editor =
        TableEditor.open(
            Folder.of(lab), Catalog.API_PRICES, ApiPrice.REQUIRED_COLUMNS, COLUMNS, order);
    for (CsvRow row : editor.table().rows()) {
      ApiPrice price = catalog.canonical(ApiPrice.read(row).orElseThrow());
      held.computeIfAbsent(ApiListings.offer(price), unused -> new ArrayList<>())
          .add(new Held(price, row));
    }
  }

  /**
   * Works out the changes to the lab's files. Importing the same list again makes none.
   *
   * @param provider the only one to take
   * @param observedOn without it, the file's date in UTC
   */
  public Proposal of(
      ApiPriceFormat format, Path file, Optional<String> provider, Optional<LocalDate> observedOn)
      throws IOException {
    ImportedFile download = ImportedFile.of(file);
    LocalDate date = observedOn.isPresent() ? observedOn.get() : ImportedFile.dateOf(file);
    ApiListings listings =
        new ApiListings(catalog, format.read(download), provider, date, format.via());
    if (listings.listed().isEmpty()) {
      throw new InvalidInputException(
          Location.of(download.name()),
          "no price could be taken; check the file, its format and --provider"
              + ImportSummary.reasons(listings.skipped()));
    }
    for (ApiListings.Listed listed : listings.listed()) {
      fates.merge(take(listed, listings.doubt(listed.price())), 1, Integer::sum);
    }
    LabEdit edit = new LabEdit(lab, files());
    SoundCatalog.of(edit.result(), order);
    return new Proposal(edit, summary(listings, date));
  }

  private Fate take(ApiListings.Listed listed, Optional<String> doubt) {
    ApiPrice price = listed.price();
    List<Held> rows = held.getOrDefault(ApiListings.offer(price), List.of());
    Optional<Held> last =
        rows.stream().max(Comparator.comparing(each -> each.price().observedOn()));
    Optional<ApiPrice> own = last.map(Held::price);
    if (own.filter(was -> was.observedOn().isAfter(price.observedOn())).isPresent()) {
      return Fate.OLDER;
    }
    Optional<ApiPrice> same = own.filter(price::hasRatesOf);
    if (same.filter(was -> was.observedOn().equals(price.observedOn())).isPresent()) {
      return Fate.KNOWN;
    }
    // Whatever was decided of the same rates holds.
    boolean isDoubted = doubt.isPresent() && same.isEmpty();
    if (isDoubted) {
      boolean hasSound = own.filter(was -> !was.isDoubted()).isPresent();
      warnings.warning(
          listed.location(),
          Problem.quote(price.hosting().id())
              + " at $"
              + number(price.usdPerMillionInput())
              + " and $"
              + number(price.usdPerMillionOutput())
              + " for a million tokens is implausible: "
              + doubt.orElseThrow()
              + (hasSound
                  ? "; the lab's own price stays"
                  : "; check it, then remove the flag or the row"));
      if (hasSound) {
        return Fate.REFUSED;
      }
    }
    rows.forEach(each -> editor.remove(each.row()));
    Map<String, Object> cells = new LinkedHashMap<>();
    // The owner's own columns go with the offer.
    last.ifPresent(
        each ->
            editor.table().columns().stream()
                .filter(
                    column ->
                        !column.isEmpty()
                            && COLUMNS.stream()
                                .noneMatch(ours -> Names.key(ours).equals(Names.key(column))))
                .forEach(column -> cells.put(column, each.row().text(column))));
    cells.putAll(
        cells(price, isDoubted ? List.of(ApiPrice.Flag.IMPLAUSIBLE) : same.orElse(price).flags()));
    editor.add(cells);
    if (!catalog.providers().contains(catalog.provider(price.provider()))) {
      newProviders.add(price.provider());
    }
    return isDoubted ? Fate.FLAGGED : own.isPresent() ? Fate.RENEWED : Fate.NEW;
  }

  private static Map<String, Object> cells(ApiPrice price, List<ApiPrice.Flag> flags) {
    List<Object> values =
        List.of(
            price.provider(),
            price.model(),
            number(price.usdPerMillionInput()),
            number(price.usdPerMillionCachedInput()),
            number(price.usdPerMillionOutput()),
            price.observedOn(),
            price.hosting().id(),
            price.hosting().variant(),
            price.hosting().precision(),
            number(price.hosting().contextTokens()),
            flags.stream().map(ApiPrice.Flag::id).collect(Collectors.joining(" ")),
            price.source(),
            price.via());
    Map<String, Object> cells = new LinkedHashMap<>();
    for (int i = 0; i < COLUMNS.size(); i++) {
      cells.put(COLUMNS.get(i), values.get(i));
    }
    return cells;
  }

  /** A blank for an unknown. */
  private static Object number(double value) {
    return Double.isNaN(value)
        ? ""
        : new BigDecimal(BigDecimal.valueOf(value).stripTrailingZeros().toPlainString());
  }

  private Map<String, byte[]> files() {
    Map<String, byte[]> files = new TreeMap<>();
    if (editor.isChanged()) {
      files.put(Catalog.API_PRICES, editor.bytes());
    }
    if (!newProviders.isEmpty()) {
      TableEditor providers =
          TableEditor.open(
              Folder.of(lab), Catalog.PROVIDERS, List.of("name"), List.of("name", "tie"), order);
      newProviders.forEach(name -> providers.add(Map.of("name", name)));
      files.put(Catalog.PROVIDERS, providers.bytes());
    }
    return files;
  }

  private String summary(ApiListings listings, LocalDate date) {
    List<String> lines = new ArrayList<>(ImportSummary.skipped(listings.skipped()));
    lines.add("Prices: " + listings.listed().size() + ", observed " + date);
    fates.forEach((fate, count) -> lines.add(ImportSummary.count(count, fate.words)));
    lines.addAll(ImportSummary.newProviders(newProviders.stream()));
    return ImportSummary.ended(lines, files().keySet());
  }
}
