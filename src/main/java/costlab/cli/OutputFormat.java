package costlab.cli;

import costlab.export.Format;
import costlab.input.Problem;
import java.util.Iterator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/**
 * What {@code --format} names.
 *
 * @param text null for the workbook, which is no text and is not written in the browser
 */
record OutputFormat(@Nullable Format text) {
  private static final String WORKBOOK = "xlsx";

  /** Whether it is for programs, and so always in dollars. */
  boolean isData() {
    return text == Format.JSON || text == Format.CSV;
  }

  /** The names, for help and completion, and their reading. */
  static final class FormatNames implements Iterable<String>, ITypeConverter<OutputFormat> {
    @Override
    public Iterator<String> iterator() {
      return Stream.concat(Stream.of(Format.values()).map(Format::toString), Stream.of(WORKBOOK))
          .iterator();
    }

    @Override
    public OutputFormat convert(String typed) {
      if (typed.equalsIgnoreCase(WORKBOOK)) {
        return new OutputFormat(null);
      }
      return Stream.of(Format.values())
          .filter(format -> format.toString().equalsIgnoreCase(typed))
          .findFirst()
          .map(OutputFormat::new)
          .orElseThrow(
              () ->
                  new TypeConversionException(
                      Problem.quote(typed) + " is not one of " + String.join(", ", this)));
    }
  }
}
