package costlab.cli;

import costlab.importer.PriceFormat;
import costlab.importer.PriceImport;
import costlab.input.DateOrder;
import costlab.input.Dates;
import costlab.input.Names;
import costlab.input.UnreadableValueException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** What the importers of prices have in common. */
final class ImportOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Parameters(paramLabel = "FILE", description = "The downloaded price list.")
  private Path file;

  @Option(
      names = "--provider",
      paramLabel = "NAME",
      converter = Name.class,
      description = "Whose prices a CSV file holds, or the only provider to take from a snapshot.")
  private @Nullable String provider;

  @Option(
      names = "--observed-on",
      paramLabel = "DATE",
      description = "When prices with no date of their own were seen (default: the file's date).")
  private @Nullable String observedOn;

  @Option(
      names = "--currency",
      paramLabel = "CODE",
      description = "The currency of the list's prices, such as EUR (default: USD).")
  private @Nullable String currency;

  @Option(
      names = "--region",
      paramLabel = "NAME",
      converter = Name.class,
      description = "Take prices only from this region, or from an area such as EU.")
  private @Nullable String region;

  PriceImport priceImport(PriceFormat format, DateOrder order) {
    return new PriceImport(
        format,
        file,
        Optional.ofNullable(provider),
        date(command, observedOn, order),
        Optional.ofNullable(currency),
        Optional.ofNullable(region));
  }

  static Optional<LocalDate> date(CommandSpec command, @Nullable String typed, DateOrder order) {
    try {
      return Optional.ofNullable(typed).map(date -> Dates.parse(date, order));
    } catch (UnreadableValueException e) {
      throw new ParameterException(command.commandLine(), "--observed-on " + e.getMessage());
    }
  }

  /** Refuses a blank name, as an unset variable in a script gives. */
  static final class Name implements ITypeConverter<String> {
    @Override
    public String convert(String name) {
      if (Names.key(name).isEmpty()) {
        throw new TypeConversionException("a name needs a letter or a digit");
      }
      return name.strip().replaceAll("\\s+", " ");
    }
  }
}
