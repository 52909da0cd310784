package costlab.importer;

import costlab.catalog.ApiPrice;
import costlab.catalog.Catalog;
import costlab.catalog.Plausibility;
import costlab.files.Proposal;
import costlab.files.TableEditor;
import costlab.input.CsvRow;
import costlab.input.DateOrder;
import costlab.input.InvalidInputException;
import costlab.input.Location;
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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Imports a list of prices by the token into {@code api-prices.csv}. */
public final class ApiPriceImport {
  private static final RowFormat<ApiPrice> ROW =
      new RowFormat<ApiPrice>()
          .text("provider", ApiPrice::provider)
          .text("model", ApiPrice::model)
          .number("usd_per_million_input", ApiPrice::usdPerMillionInput)
          .number("usd_per_million_cached_input", ApiPrice::usdPerMillionCachedInput)
          .number("usd_per_million_output", ApiPrice::usdPerMillionOutput)
          .text("observed_on", ApiPrice::observedOn)
          .text("their_model_id", price -> price.hosting().id())
          .text("variant", price -> price.hosting().variant())
          .text("precision", price -> price.hosting().precision())
          .number("context_tokens", price -> price.hosting().contextTokens())
          .text("flags", ApiPriceImport::flags)
          .text("source", ApiPrice::source)
          .text("via", ApiPrice::via);

  /** What becomes of a listed price. */
  private enum Fate {
    NEW("new"),
    RENEWED("in place of the lab's"),
    KNOWN("already in the lab"),
    OLDER("no newer than the lab's, so left out"),
    FLAGGED("flagged implausible"),
    REFUSED("implausible, so the lab's own stays"),
    WITHDRAWN("of the lab's withdrawn, and so removed");

    private final String words;

    Fate(String words) {
      this.words = words;
    }
  }

  private record Held(ApiPrice price, CsvRow row) {
    /** These prices have no history to move to, so such a row stays. */
    boolean isOwners() {
      return price.via().isEmpty() || ROW.isAnnotated(row);
    }
  }

  private final Problems warnings;
  private final CatalogDraft draft;
  private final TableEditor editor;
  private final Map<List<String>, List<Held>> held = new HashMap<>();
  private final Map<Fate, Integer> fates = new EnumMap<>(Fate.class);
  private final List<String> providers = new ArrayList<>();

  /**
   * @param warnings receives the prices that are doubted
   * @throws InvalidInputException if the lab's catalog has errors
   */
  public ApiPriceImport(Path lab, DateOrder order, Problems warnings) {
    this.warnings = warnings;
    draft = new CatalogDraft(lab, order);
    editor = draft.table(Catalog.API_PRICES, ApiPrice.REQUIRED_COLUMNS, ROW.columns());
    for (CsvRow row : editor.table().rows()) {
      ApiPrice price = draft.before.canonical(ApiPrice.read(row).orElseThrow());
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
    LocalDate date = ImportedFile.dateOf(file, observedOn);
    ApiListings listings =
        new ApiListings(draft.before, format.read(download), provider, date, format.via());
    if (listings.listed().isEmpty() && listings.withdrawn().isEmpty()) {
      throw new InvalidInputException(List.of(ImportSummary.noPrice(download, listings.skipped())));
    }
    if (Plausibility.isFarAhead(date, draft.before)) {
      warnings.warning(
          Location.of(download.name()),
          ImportSummary.farAhead(date, "import again with the right --observed-on"));
    }
    for (ApiListings.Listed listed : listings.listed()) {
      fates.merge(take(listed, listings.doubt(listed.price())), 1, Integer::sum);
    }
    listings.withdrawn().forEach(this::withdraw);
    draft.addProviders(providers.stream());
    draft.after();

    List<String> lines = new ArrayList<>(ImportSummary.skipped(listings.skipped()));
    lines.add("Prices: " + listings.listed().size() + ", observed " + date);
    fates.forEach((fate, count) -> lines.add(ImportSummary.count(count, fate.words)));
    lines.addAll(ImportSummary.newProviders(draft.newProviders()));
    lines.addAll(draft.newWarnings());
    return new Proposal(draft.edit(), ImportSummary.ended(lines, draft.files().keySet()));
  }

  private Fate take(ApiListings.Listed listed, Optional<String> doubt) {
    ApiPrice price = listed.price();
    List<Held> rows = held.getOrDefault(ApiListings.offer(price), List.of());
    // A list that was imported with the wrong year must not keep out the same with the right one.
    Optional<ApiPrice> own =
        rows.stream()
            .filter(each -> each.isOwners() || !isFarAhead(each.price()) || isFarAhead(price))
            .map(Held::price)
            .max(Comparator.comparing(ApiPrice::observedOn));
    if (own.filter(was -> was.observedOn().isAfter(price.observedOn())).isPresent()) {
      return Fate.OLDER;
    }
    Optional<ApiPrice> same = own.filter(price::hasRatesOf);
    if (same.filter(was -> was.observedOn().equals(price.observedOn()))
        .filter(
            was -> !(Math.abs(was.hosting().contextTokens() - price.hosting().contextTokens()) > 0))
        .isPresent()) {
      return Fate.KNOWN;
    }
    if (rows.stream()
        .anyMatch(
            each -> each.isOwners() && each.price().observedOn().equals(price.observedOn()))) {
      return Fate.OLDER;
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
              + (hasSound ? "; the lab's own price stays" : ImportSummary.CONFIRM));
      if (hasSound) {
        return Fate.REFUSED;
      }
    }
    rows.stream().filter(each -> !each.isOwners()).forEach(each -> editor.remove(each.row()));
    Map<String, Object> cells = ROW.cells(price);
    cells.put("flags", isDoubted ? ApiPrice.Caution.IMPLAUSIBLE.id() : flags(same.orElse(price)));
    // A list that is silent on the limit has not lifted it.
    own.map(was -> was.hosting().contextTokens())
        .filter(limit -> limit > 0 && Double.isNaN(price.hosting().contextTokens()))
        .ifPresent(limit -> cells.put("context_tokens", BigDecimal.valueOf(limit)));
    editor.add(cells);
    providers.add(price.provider());
    return isDoubted ? Fate.FLAGGED : own.isPresent() ? Fate.RENEWED : Fate.NEW;
  }

  /** An old price by the token is still quoted, so one that is known to be gone must go. */
  private void withdraw(ApiPrice gone) {
    for (Held each : held.getOrDefault(ApiListings.offer(gone), List.of())) {
      if (!each.isOwners() && !each.price().observedOn().isAfter(gone.observedOn())) {
        editor.remove(each.row());
        fates.merge(Fate.WITHDRAWN, 1, Integer::sum);
      }
    }
  }

  private static String flags(ApiPrice price) {
    return price.flags().stream().map(ApiPrice.Caution::id).collect(Collectors.joining(" "));
  }

  private boolean isFarAhead(ApiPrice price) {
    return Plausibility.isFarAhead(price.observedOn(), draft.before);
  }

  private static String number(double value) {
    return RowFormat.shown(BigDecimal.valueOf(value));
  }
}
