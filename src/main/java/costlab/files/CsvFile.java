package costlab.files;

import costlab.input.Conventions;
import costlab.input.CsvTable;
import costlab.input.DateOrder;
import costlab.input.InvalidInputException;
import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.Names;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Suggestions;
import java.util.List;
import java.util.Optional;

/**
 * The one reader of tables, for CSV as spreadsheets save it: commas, semicolons or tabs, a title
 * above the header, and blank rows. The table that it gives holds only the file's text.
 */
final class CsvFile {
  private CsvFile() {}

  /**
   * @param unreadable takes the reason why there is no table
   * @param problems takes those of its rows
   */
  static Optional<CsvTable> parse(
      String text,
      String path,
      List<String> required,
      DateOrder order,
      Problems unreadable,
      Problems problems) {
    try {
      return header(text, path, required, unreadable)
          .map(header -> table(text, header, required, order, problems));
    } catch (InvalidInputException e) {
      e.problems().forEach(unreadable::add);
      return Optional.empty();
    }
  }

  private static CsvTable table(
      String file, Header header, List<String> required, DateOrder order, Problems problems) {
    String text = file.substring(header.offset());
    CsvTable.Records records =
        action ->
            CsvRecords.forEach(
                text,
                header.delimiter(),
                header.location(),
                (location, cells) -> {
                  if (location.line() > header.location().line()) {
                    action.accept(location, cells);
                  }
                });
    Conventions conventions = new Conventions(header.delimiter(), order);
    TableSlips slips = new TableSlips(header, required, problems);
    slips.checkTitle(file.substring(0, header.offset()));
    records.forEach(
        (at, cells) -> {
          conventions.learnFrom(cells);
          slips.checkRow(at, cells);
        });
    return new CsvTable(
        header.location(), header.names(), conventions, records, text.length(), problems);
  }

  private static Optional<Header> header(
      String text, String path, List<String> required, Problems problems) {
    Optional<Header> header = Header.find(text, path, required);
    if (header.isEmpty()
        || (required.size() > 1 && header.get().missing(required).equals(required))) {
      problems.error(
          Location.of(path),
          (text.isBlank()
                  ? "this file is empty"
                  : "no header row was found within the limits of "
                      + Limits.LINES_ABOVE_HEADER
                      + " lines above it and 1,000 columns")
              + "; start the table with the columns "
              + String.join(", ", required));
      return Optional.empty();
    }
    List<String> spare =
        header.get().names().stream()
            .filter(
                name ->
                    required.stream()
                        .noneMatch(column -> Names.key(column).equals(Names.key(name))))
            .toList();
    List<String> missing = header.get().missing(required);
    for (String column : missing) {
      problems.error(
          header.get().location(),
          "missing column \""
              + column
              + "\"; "
              + Suggestions.nearest(column, spare)
                  .map(name -> "rename " + Problem.quote(name) + " if that is it, or add it")
                  .orElse("add it to the header"));
    }
    return missing.isEmpty() ? header : Optional.empty();
  }
}
