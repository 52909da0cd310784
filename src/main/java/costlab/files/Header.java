package costlab.files;

import costlab.input.InvalidInputException;
import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;

/**
 * A table's row of column names.
 *
 * @param offset where in the text its line starts
 */
record Header(Location location, int offset, char delimiter, List<String> names) {
  private static final String DELIMITERS = ",;\t";

  /** Of the first lines, split in each way, the earliest that has the most required columns. */
  static Optional<Header> find(String text, String path, List<String> required) {
    List<Header> candidates = new ArrayList<>();
    int tried = 0;
    for (int offset = 0, line = 1;
        offset < text.length() && tried <= Limits.LINES_ABOVE_HEADER;
        line++) {
      int newline = text.indexOf('\n', offset);
      int end = newline < 0 ? text.length() : newline;
      if (end > offset) {
        tried++;
        for (Header split : splits(text.substring(offset, end), new Location(path, line), offset)) {
          if (split.missing(required).isEmpty() && split.hasSeveralNames()) {
            return Optional.of(split);
          }
          candidates.add(split);
        }
      }
      offset = end + 1;
    }
    Comparator<Header> fit =
        Comparator.<Header>comparingInt(header -> -header.missing(required).size())
            .thenComparing(Header::hasSeveralNames);
    return candidates.stream().reduce(BinaryOperator.maxBy(fit));
  }

  private static List<Header> splits(String line, Location location, int offset) {
    List<Header> splits = new ArrayList<>();
    for (int i = 0; i < DELIMITERS.length(); i++) {
      char delimiter = DELIMITERS.charAt(i);
      try {
        CsvRecords.forEach(
            line,
            delimiter,
            location,
            (unused, cells) -> splits.add(new Header(location, offset, delimiter, cells)));
      } catch (InvalidInputException e) {
        // A line that cannot be split this way is not the header; another way may fit.
      }
    }
    return splits;
  }

  private boolean hasSeveralNames() {
    return names.stream().filter(name -> !name.isEmpty()).count() > 1;
  }

  List<String> missing(List<String> required) {
    Set<String> keys = names.stream().map(Names::key).collect(Collectors.toSet());
    return required.stream().filter(column -> !keys.contains(Names.key(column))).toList();
  }
}
