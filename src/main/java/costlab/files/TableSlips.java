package costlab.files;

import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.Names;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Quantities;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Warns of rows that are sound CSV, and yet are unlikely to be read as they were meant. */
final class TableSlips {
  /** #12 is a number of the owner's, and no comment. */
  private static final Pattern COMMENT = Pattern.compile("#(?!\\d+$).*", Pattern.DOTALL);

  private static final Pattern WHOLE = Pattern.compile("\\$?\\d+");
  private static final Pattern WITH_A_POINT = Pattern.compile("\\$?\\d*\\.\\d+");

  /** With fewer cells, a line of a title or a note could pass for a row. */
  private static final int FEWEST_CELLS = 3;

  private final Header header;
  private final List<Integer> required;
  private final Problems problems;
  private boolean hasWarnedOfCommas;

  TableSlips(Header header, List<String> requiredNames, Problems problems) {
    List<String> keys = header.names().stream().map(Names::key).toList();
    this.header = header;
    this.required = requiredNames.stream().map(name -> keys.indexOf(Names.key(name))).toList();
    this.problems = problems;
  }

  /** Sorting a spreadsheet can put a row where a title would stand. */
  void checkTitle(String textAbove) {
    List<String> lines = textAbove.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      if (isLikeARow(lines.get(i))) {
        problems.warning(
            new Location(header.location().file(), i + 1),
            "this looks like a row, but is above the header and is not read; move it below");
      }
    }
  }

  void checkRow(Location at, List<String> cells) {
    if (required.contains(0) && COMMENT.matcher(cells.get(0)).matches()) {
      problems.warning(
          at, "a table has no comments, so this row is read; remove the row, or else its #");
    }
    if (cells.size() > header.names().size() && header.delimiter() == ',' && !hasWarnedOfCommas) {
      checkDecimalCommas(at, cells);
    }
    for (String cell : cells) {
      if (cell.indexOf(header.delimiter()) >= 0 && cell.lines().anyMatch(this::isLikeARow)) {
        problems.warning(
            at,
            "a quoted cell here runs on over other rows, which are not read; close its quote or, if it is a ditto mark, write the text out");
      }
    }
  }

  /** Where the cell that is pushed past the header is not blank, the table refuses the row. */
  private void checkDecimalCommas(Location at, List<String> cells) {
    if (cells.stream().skip(header.names().size()).anyMatch(cell -> !cell.isEmpty())
        || cells.stream().anyMatch(WITH_A_POINT.asMatchPredicate())) {
      return;
    }
    List<String> pairs =
        IntStream.range(1, cells.size())
            .filter(i -> cells.subList(i - 1, i + 1).stream().allMatch(WHOLE.asMatchPredicate()))
            .mapToObj(i -> Problem.quote(cells.get(i - 1) + "," + cells.get(i)))
            .toList();
    if (!pairs.isEmpty()) {
      hasWarnedOfCommas = true;
      problems.warning(
          at,
          "this row has more cells than the header; if "
              + String.join(" or ", pairs)
              + " is one number, put quotes round it, and if not, remove the commas at the end");
    }
  }

  private boolean isLikeARow(String line) {
    List<String> cells = List.of(line.split(String.valueOf(header.delimiter()), -1));
    return cells.size() == header.names().size()
        && cells.stream().filter(cell -> !cell.isBlank()).count() >= FEWEST_CELLS
        && required.stream().noneMatch(position -> cells.get(position).isBlank())
        // Prose has a space after its commas.
        && cells.stream().noneMatch(cell -> cell.startsWith(" "))
        && cells.stream()
            .anyMatch(
                cell -> cell.length() <= Limits.VALUE_CHARACTERS && Quantities.isNumber(cell));
  }
}
