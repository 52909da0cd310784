package costlab.files;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import costlab.input.InvalidInputException;
import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.TypedText;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Splits delimited text into records, and counts the lines that they start on. */
final class CsvRecords {
  /** Allows spaces before a quoted cell. */
  private static final CsvFactory TRIMMING =
      CsvFactory.builder().enable(CsvParser.Feature.TRIM_SPACES).build();

  /** For tabs, which trimming would take for spaces. */
  private static final CsvFactory EXACT = new CsvFactory();

  private CsvRecords() {}

  /**
   * Hands over the stripped cells of each record that is not blank.
   *
   * @param start where the text begins
   * @throws InvalidInputException at broken quoting, or past a limit
   */
  static void forEach(
      String text, char delimiter, Location start, BiConsumer<Location, List<String>> action) {
    int line = start.line();
    int records = 0;
    try (CsvParser parser =
        (delimiter == '\t' ? EXACT : TRIMMING).createParser(new StringReader(text))) {
      parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(delimiter));
      while (parser.nextToken() == JsonToken.START_ARRAY) {
        Location location = new Location(start.file(), line);
        List<String> cells = new ArrayList<>();
        int lines = 1;
        boolean blank = true;
        while (parser.nextToken() == JsonToken.VALUE_STRING) {
          String raw = parser.getText();
          if (raw.length() > Limits.CELL_CHARACTERS) {
            throw cellTooLong(location);
          }
          for (int i = raw.indexOf('\n'); i >= 0; i = raw.indexOf('\n', i + 1)) {
            lines++;
          }
          String cell = TypedText.strip(raw);
          blank &= cell.isEmpty();
          cells.add(cell);
          if (cells.size() > Limits.TABLE_COLUMNS) {
            throw new InvalidInputException(
                location,
                "this row has "
                    + Limits.passed(Limits.TABLE_COLUMNS, "columns")
                    + "; remove those not needed");
          }
        }
        line += lines;
        if (line > Limits.TABLE_LINES) {
          throw new InvalidInputException(
              location,
              "this file has "
                  + Limits.passed(Limits.TABLE_LINES, "lines")
                  + "; remove the blank ones");
        }
        if (!blank) {
          // The first record is the header.
          if (records++ > Limits.TABLE_ROWS) {
            throw new InvalidInputException(
                location,
                "this table has " + Limits.passed(Limits.TABLE_ROWS, "rows") + "; split it");
          }
          action.accept(location, cells);
        }
      }
    } catch (StreamConstraintsException e) {
      throw cellTooLong(new Location(start.file(), line));
    } catch (IOException e) {
      throw new InvalidInputException(
          new Location(start.file(), line),
          "a quoted cell is not closed, or has text after its closing quote; put quotes round the"
              + " whole cell and double those inside it");
    }
  }

  private static InvalidInputException cellTooLong(Location location) {
    return new InvalidInputException(
        location,
        "a cell has "
            + Limits.passed(Limits.CELL_CHARACTERS, "characters")
            + "; shorten it, or close its quotes");
  }
}
