package costlab.catalog;

import costlab.input.LabFiles;
import costlab.input.Location;
import costlab.input.Problems;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the tables in a folder of prices. */
public final class PriceFiles {
  private static final Pattern TABLE = Pattern.compile("(?i).*\\.[ct]sv");
  private static final Pattern WORKBOOK = Pattern.compile("(?i).*\\.(xlsx?|ods|numbers)");

  private PriceFiles() {}

  /** The CSV and TSV files. A workbook with no such file beside it gets a warning. */
  public static List<String> list(LabFiles lab, String directory, Problems problems) {
    List<String> files = lab.list(directory, problems);
    List<String> tables = files.stream().filter(file -> TABLE.matcher(file).matches()).toList();
    files.stream()
        .filter(file -> WORKBOOK.matcher(file).matches())
        .filter(file -> !tables.contains(file.substring(0, file.lastIndexOf('.')) + ".csv"))
        .forEach(
            file ->
                problems.warning(
                    Location.of(file), "workbooks are not read; save this one as CSV beside it"));
    return tables;
  }
}
