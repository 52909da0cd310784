package costlab.importer;

import costlab.catalog.Catalog;
import costlab.catalog.Offer;
import costlab.catalog.Plausibility;
import costlab.input.Location;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Severity;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What an import of prices tells its user at the end. */
record ImportSummary(CatalogDraft draft, Listings listings, PriceChanges changes) {
  static final String CONFIRM = "; check it, then change the flag to confirmed or remove the row";
  private static final String RESTORE =
      " and move back from " + Catalog.PRICE_HISTORY + " any that it replaced";

  static Problem noPrice(ImportedFile file, Map<Skip, Integer> skipped) {
    String reasons =
        skipped.entrySet().stream()
            .map(skip -> " (" + skip.getValue() + " skipped: " + skip.getKey().reason() + ")")
            .collect(Collectors.joining());
    return new Problem(
        Severity.ERROR,
        Location.of(file.name()),
        "no price could be taken; check the file, its format and --provider" + reasons);
  }

  static String farAhead(LocalDate date, String fix) {
    return date + " is long after the lab's newest GPU price; if the year is wrong, " + fix;
  }

  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    changes
        .doubts()
        .forEach(
            (offer, why) ->
                warnings.add(
                    offer.describe() + " is flagged implausible: " + why + CONFIRM + RESTORE));
    changes.current().stream()
        .map(Offer::observedOn)
        .max(Comparator.naturalOrder())
        .ifPresent(day -> warnings.addAll(onItsDate(day)));
    return warnings;
  }

  private List<String> onItsDate(LocalDate day) {
    List<String> warnings = new ArrayList<>();
    if (Plausibility.isFarAhead(day, draft.before)) {
      warnings.add(
          farAhead(
              day,
              "restore data/ from version control, as an earlier date will not replace these prices"));
    }
    for (Offer offer : changes.superseded().stream().sorted(Offer.ORDER).toList()) {
      LocalDate lastDay = offer.validUntil();
      if (lastDay != null && !offer.endsBefore(day)) {
        warnings.add(
            offer.describe()
                + " holds until "
                + lastDay
                + ", and has been replaced as a list price; if it is your own, move it back from "
                + Catalog.PRICE_HISTORY
                + " and add the flag quote");
      }
    }
    return warnings;
  }

  @Override
  public String toString() {
    List<Offer> offers = listings.offers();
    List<String> lines = new ArrayList<>();
    lines.add("Rows taken: " + listings.rowsTaken());
    lines.addAll(skipped(listings.skipped()));
    List<LocalDate> dates = offers.stream().map(Offer::observedOn).distinct().sorted().toList();
    lines.add(
        "Prices: "
            + offers.size()
            + ", observed "
            + dates.get(0)
            + (dates.size() > 1 ? " to " + dates.get(dates.size() - 1) : ""));
    lines.add(
        count(
            changes.current().size(),
            "now current, moving " + changes.superseded().size() + " to the history"));
    lines.add(count(changes.older().size(), "older than the lab's, so put in the history"));
    lines.add(count(changes.unchanged(), "already in the lab"));
    lines.add("Flagged implausible: " + changes.doubts().size());
    lines.addAll(
        names(
            "Unknown GPUs, priced but not estimated (add them to gpus.csv or aliases.csv)",
            offers.stream().map(Offer::gpu).filter(gpu -> draft.before.variants(gpu).isEmpty())));
    lines.addAll(newProviders(draft.newProviders()));
    lines.addAll(draft.newWarnings());
    return ended(lines, draft.files().keySet());
  }

  static List<String> skipped(Map<Skip, Integer> skipped) {
    List<String> lines = new ArrayList<>();
    lines.add("Rows skipped: " + skipped.values().stream().mapToInt(Integer::intValue).sum());
    skipped.forEach((skip, rows) -> lines.add(count(rows, skip.reason())));
    return lines;
  }

  static List<String> newProviders(List<String> providers) {
    return names(
        "New providers, added to providers.csv with a blank tie (declare each tie there)",
        providers.stream());
  }

  static List<String> newWarnings(Problems before, Problems after) {
    int more = after.all().size() - before.all().size();
    return more > 0
        ? List.of("New warnings in the catalog: " + more + "; \"costlab check\" lists them")
        : List.of();
  }

  /** The lines, and last the files that were written. */
  static String ended(List<String> start, Set<String> files) {
    List<String> lines = new ArrayList<>(start);
    lines.add(files.isEmpty() ? "No file changed." : "Wrote " + String.join(", ", files));
    return lines.stream()
        .map(line -> line.replaceAll("\\p{Cc}", " ") + "\n")
        .collect(Collectors.joining());
  }

  static String count(int count, String what) {
    return String.format(Locale.ROOT, "%7d  %s", count, what);
  }

  private static List<String> names(String heading, Stream<String> names) {
    List<String> sorted = names.distinct().sorted().toList();
    return sorted.isEmpty() ? List.of() : List.of(heading + ": " + String.join(", ", sorted));
  }
}
