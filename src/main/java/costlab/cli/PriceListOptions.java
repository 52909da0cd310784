package costlab.cli;

import costlab.input.DateOrder;
import costlab.input.Dates;
import costlab.input.UnreadableValueException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What every importer of prices has in common. */
class PriceListOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Parameters(paramLabel = "FILE", description = "The downloaded price list.")
  private Path file;

  @Option(
      names = "--provider",
      paramLabel = "NAME",
      converter = ImportOptions.NonBlank.class,
      description = "Whose prices a CSV file holds, or the only provider to take from a snapshot.")
  private @Nullable String provider;

  @Option(
      names = "--observed-on",
      paramLabel = "DATE",
      description = "When prices with no date of their own were seen (default: the file's date).")
  private @Nullable String observedOn;

  Path file() {
    return file;
  }

  Optional<String> provider() {
    return Optional.ofNullable(provider);
  }

  Optional<LocalDate> observedOn(DateOrder order) {
    try {
      return Optional.ofNullable(observedOn).map(date -> Dates.parse(date, order));
    } catch (UnreadableValueException e) {
      throw new ParameterException(command.commandLine(), "--observed-on " + e.getMessage());
    }
  }
}
