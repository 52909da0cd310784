package costlab.files.tools;

import costlab.input.Limits;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Splits the output of {@code sacct --parsable2}. It quotes nothing, so a job's name may hold a bar
 * or a line break, and no CSV library reads it.
 */
final class SacctRows {
  /** Columns whose text a user chooses. */
  private static final Set<String> FREE_TEXT =
      Set.of(
          "jobname",
          "comment",
          "admincomment",
          "systemcomment",
          "constraints",
          "extra",
          "submitline",
          "workdir");

  private static final String NO_TIME = "Unknown|None|";
  private static final Map<String, Pattern> SHAPES =
      Map.of(
          "jobid", Pattern.compile("\\d\\S*"),
          "start", Pattern.compile("\\d[-\\d:T ]{8,}.*|" + NO_TIME),
          "end", Pattern.compile("\\d[-\\d:T ]{8,}.*|" + NO_TIME),
          "state", Pattern.compile("[A-Z_]+( by \\d+)?"),
          "alloctres", Pattern.compile("(\\S+=\\S+)?"));

  private final ExportText text;
  private final String header;
  private final char separator;
  private final List<String> columns;
  private final Map<String, Integer> positions = new HashMap<>();
  private String[] cells = {};
  private int exports = 1;

  SacctRows(ExportText text) throws IOException {
    this.text = text;
    header = Objects.requireNonNullElse(text.nextLine(), "");
    separator = SplitLine.separator(header, '|');
    columns =
        Arrays.stream(SplitLine.split(header.toLowerCase(Locale.ROOT), separator))
            .map(SplitLine::bare)
            .toList();
    columns.forEach(column -> positions.putIfAbsent(column, columns.indexOf(column)));
  }

  boolean has(String column) {
    return positions.containsKey(column);
  }

  /** Of the first of these columns, in lower case, that the export has; or empty. */
  String cell(String... names) {
    for (String name : names) {
      Integer position = positions.get(name);
      if (position != null) {
        return SplitLine.bare(cells[position]);
      }
    }
    return "";
  }

  /** How many headers there have been, where exports are joined in one file. */
  int exports() {
    return exports;
  }

  /** Moves to the next row; false after the last. */
  boolean next() throws IOException {
    String open = "";
    for (String line = text.nextLine(); line != null; line = text.nextLine()) {
      if (line.equals(header)) {
        exports++;
        continue;
      }
      String row = open + line;
      cells = SplitLine.split(row, separator);
      if (cells.length >= columns.size()) {
        cells = cells.length == columns.size() ? cells : realigned();
        return true;
      }
      boolean continuesTheLastCell =
          open.isEmpty() && cells.length == 1 && isFree(columns.size() - 1);
      if (!continuesTheLastCell) {
        if (!isFree(cells.length - 1) || row.length() > Limits.CELL_CHARACTERS) {
          throw text.wrong(
              "this row has "
                  + cells.length
                  + " of the header's "
                  + columns.size()
                  + " fields; export the file again");
        }
        open = row + " ";
      }
    }
    if (!open.isEmpty()) {
      throw text.cutShort();
    }
    return false;
  }

  private boolean isFree(int column) {
    return FREE_TEXT.contains(columns.get(column));
  }

  /** Takes the surplus bars to be in the free text that leaves the other cells in shape. */
  private String[] realigned() {
    int surplus = cells.length - columns.size();
    for (int free = 0; free < columns.size(); free++) {
      String[] tried = Arrays.copyOf(cells, columns.size());
      System.arraycopy(cells, free + 1 + surplus, tried, free + 1, columns.size() - free - 1);
      if (isFree(free) && isInShape(tried)) {
        return tried;
      }
    }
    throw text.wrong(
        "this row has more fields than the header; leave JobName and other free text out of"
            + " --format");
  }

  private boolean isInShape(String[] row) {
    return SHAPES.entrySet().stream()
        .filter(shape -> has(shape.getKey()))
        .allMatch(
            shape ->
                shape
                    .getValue()
                    .matcher(SplitLine.bare(row[columns.indexOf(shape.getKey())]))
                    .matches());
  }
}
