package costlab.catalog;

import costlab.input.CsvRow;
import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Suggestions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Warns of providers whose tie is not declared. One that only sells tokens is let off, since an
 * update brings those unasked; its rows still say "not declared".
 */
final class MissingTies {
  private static final int SEPARATE_WARNINGS = 3;

  private final List<CsvRow> blank = new ArrayList<>();

  /** Reads a provider, and notes a blank tie. */
  Provider read(CsvRow row) {
    if (row.text("tie").isEmpty() && !row.text("name").isEmpty()) {
      blank.add(row);
    }
    return Provider.read(row);
  }

  void warn(Catalog catalog, Problems problems) {
    Set<String> letOff = catalog.tokenOnlyProviders();
    warnOfBlanks(blank.stream().filter(row -> !letOff.contains(row.text("name"))).toList());
    warnOfUnlisted(catalog, letOff, problems);
  }

  /** A new lab has no tie declared, and a warning for each provider would bury every other. */
  private static void warnOfBlanks(List<CsvRow> rows) {
    if (rows.size() > SEPARATE_WARNINGS) {
      rows.get(0)
          .warning(
              "the ties to "
                  + Problem.quote(rows.get(0).text("name"))
                  + " and "
                  + (rows.size() - 1)
                  + " more providers are blank, and are shown as \"not declared\"; for each, "
                  + Provider.DECLARE_TIE);
    } else {
      rows.forEach(
          row ->
              row.warning(
                  "the tie to "
                      + Problem.quote(row.text("name"))
                      + " is blank, and is shown as \"not declared\"; "
                      + Provider.DECLARE_TIE));
    }
  }

  private static void warnOfUnlisted(Catalog catalog, Set<String> letOff, Problems problems) {
    Set<String> listed =
        catalog.providers().stream().map(Provider::name).collect(Collectors.toSet());
    catalog.providerNames().stream()
        .filter(name -> !listed.contains(name) && !letOff.contains(name))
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
}
